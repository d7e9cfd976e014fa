#include "core/level/PowerUp.h"

namespace carom {
namespace {

PropertyInfo amount(const char* label, ValueType type, double value, Interval range, Interval usual,
                    const char* unit = "")
{
    return {"amount", label, CAROM_TR("How strong the effect is."), unit, type, value,
            range,    usual};
}

std::span<const EffectInfo> effects()
{
    using enum ValueType;
    const PropertyInfo unused = amount(CAROM_TR("Amount"), Number, 0, {-1e9, 1e9}, {});
    // clang-format off
    static const std::vector<EffectInfo> all{
        {{"points", CAROM_TR("Points")}, CAROM_TR("Adds the amount to the score."),
            false, true, amount(CAROM_TR("Points"), Integer, 100, {-1e9, 1e9}, {0, 1000})},
        {{"life", CAROM_TR("Life")}, CAROM_TR("Adds so many lives. A negative amount never takes the last one."),
            false, true, amount(CAROM_TR("Lives"), Integer, 1, {-1000, 1000}, {-3, 3})},
        {{"paddleWidth", CAROM_TR("Paddle width")}, CAROM_TR("Multiplies the paddle's width by the amount."),
            true, true, amount(CAROM_TR("Factor"), Number, 1.5, {0.01, 100}, {0.25, 3}, "×")},
        {{"ballSpeed", CAROM_TR("Ball speed")}, CAROM_TR("Multiplies the speed of every ball by the amount."),
            true, true, amount(CAROM_TR("Factor"), Number, 0.7, {0.01, 100}, {0.25, 3}, "×")},
        {{"extraBall", CAROM_TR("Extra ball")}, CAROM_TR("Launches so many more balls from the paddle."),
            false, true, amount(CAROM_TR("Balls"), Integer, 1, {1, 1000}, {1, 8})},
        {{"split", CAROM_TR("Split")}, CAROM_TR("Turns each ball in flight into so many."),
            false, true, amount(CAROM_TR("Into"), Integer, 3, {2, 64}, {2, 8})},
        {{"sticky", CAROM_TR("Sticky paddle")}, CAROM_TR("The paddle holds a ball until it is launched."),
            true, false, unused},
        {{"missile", CAROM_TR("Missiles")}, CAROM_TR("The paddle fires so many missiles a second."),
            true, true, amount(CAROM_TR("Rate"), Number, 3, {0.01, 120}, {0.5, 10}, CAROM_TR("/s"))},
        {{"pierce", CAROM_TR("Piercing ball")}, CAROM_TR("Balls smash through breakable bricks without bouncing."),
            true, false, unused},
        {{"floor", CAROM_TR("Safety floor")}, CAROM_TR("A floor closes the void."),
            true, false, unused}};
    // clang-format on
    return all;
}

} // namespace

bool PowerUp::helps() const
{
    switch (effect) {
    case Effect::Points:
    case Effect::Life: return amount > 0;
    case Effect::PaddleWidth: return amount > 1;
    case Effect::BallSpeed: return amount < 1;
    default: return true;
    }
}

const EffectInfo& effectInfo(Effect effect)
{
    return effects()[size_t(effect)];
}

const PropertyInfo& effectProperty()
{
    static const PropertyInfo property = [] {
        PropertyInfo info{.key = "effect",
                          .label = CAROM_TR("Effect"),
                          .help = CAROM_TR("What catching it does."),
                          .type = ValueType::Choice,
                          .range = {0, double(effects().size() - 1)}};
        for (const EffectInfo& effect : effects())
            info.choices.push_back(effect.name);
        return info;
    }();
    return property;
}

const PropertyInfo& powerUpSecondsProperty()
{
    static const PropertyInfo property{
        .key = "seconds",
        .label = CAROM_TR("Lasts"),
        .help = CAROM_TR("How long the effect lasts; 0 is until the life ends."),
        .unit = CAROM_TR("s"),
        .range = {0, 1e6},
        .usualRange = {0, 40}};
    return property;
}

const PropertyInfo& randomDropsProperty()
{
    static const PropertyInfo property{
        .key = "randomDrops",
        .label = CAROM_TR("At random"),
        .help = CAROM_TR("How many hide in breakable bricks that have no drop yet."),
        .type = ValueType::Integer,
        .range = {0, 512 * 512},
        .usualRange = {0, 10}};
    return property;
}

std::span<const PowerUp> standardPowerUps()
{
    using enum Effect;
    static const std::vector<PowerUp> all{{U'W', "Wide", {0x3b93f5}, PaddleWidth, 1.6, 15},
                                          {U'N', "Narrow", {0xe5484d}, PaddleWidth, 0.6, 8},
                                          {U'S', "Slow", {0x22c7d6}, BallSpeed, 0.7, 10},
                                          {U'F', "Fast", {0xf0508c}, BallSpeed, 1.35, 8},
                                          {U'B', "Extra ball", {0xe4e7ef}, ExtraBall, 1},
                                          {U'3', "Split", {0x9a6bf2}, Split, 3},
                                          {U'M', "Missiles", {0xf7822b}, Missile, 3, 8},
                                          {U'G', "Glue", {0x3fbf75}, Sticky, 0, 15},
                                          {U'P', "Pierce", {0xf5cd3d}, Pierce, 0, 6},
                                          {U'_', "Floor", {0x5ee0c0}, Floor, 0, 12},
                                          {U'+', "Life", {0xff8fb0}, Life, 1},
                                          {U'$', "Points", {0xf2c069}, Points, 250}};
    return all;
}

} // namespace carom
