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
            true, false, unused},
        {{"shower", CAROM_TR("Gold shower")}, CAROM_TR("Bricks without a drop let fall the points power-up nearest to the amount. If the pack has none, they pay the amount."),
            true, true, amount(CAROM_TR("Points"), Integer, 1000, {-1e9, 1e9}, {0, 2000})},
        {{"paddleGrowth", CAROM_TR("Paddle growth")}, CAROM_TR("Adds the amount to the paddle's width with each catch, up to the limit, until the life ends."),
            false, true, amount(CAROM_TR("Length"), Number, 1, {-1e4, 1e4}, {-3, 3}, CAROM_TR("u"))},
        {{"freeze", CAROM_TR("Frozen paddle")}, CAROM_TR("The paddle cannot move."),
            true, false, unused},
        {{"random", CAROM_TR("Surprise")}, CAROM_TR("Acts as one of the pack's other power-ups, drawn at random."),
            false, false, unused},
        {{"topSpeed", CAROM_TR("Top speed")}, CAROM_TR("Balls fly at the level's top speed."),
            true, false, unused},
        {{"baseSpeed", CAROM_TR("Base speed")}, CAROM_TR("Balls fly at the level's plain speed, without what they have gained."),
            true, false, unused},
        {{"joker", CAROM_TR("Joker")}, CAROM_TR("Each good drop that is falling acts so many times, and the others vanish."),
            false, true, amount(CAROM_TR("Times"), Integer, 2, {1, 8}, {1, 4})},
        {{"darkness", CAROM_TR("Darkness")}, CAROM_TR("Bricks and objects cannot be seen."),
            true, false, unused},
        {{"chaos", CAROM_TR("Chaos")}, CAROM_TR("Balls leave bricks at random angles."),
            true, false, unused},
        {{"ghost", CAROM_TR("Ghost paddle")}, CAROM_TR("A paddle that rests for so long vanishes until it moves."),
            true, true, amount(CAROM_TR("After"), Number, 0.2, {0.01, 1000}, {0.05, 2}, CAROM_TR("s"))},
        {{"endAll", CAROM_TR("End all")}, CAROM_TR("Ends every effect that has a time."),
            false, false, unused},
        {{"addTime", CAROM_TR("Extra time")}, CAROM_TR("Adds so many seconds to every effect that has a time."),
            false, true, amount(CAROM_TR("Time"), Number, 7, {0, 1e6}, {1, 20}, CAROM_TR("s"))},
        {{"explosiveBall", CAROM_TR("Explosive ball")}, CAROM_TR("A breakable brick that a ball hits explodes."),
            true, false, unused},
        {{"goodMagnet", CAROM_TR("Good magnet")}, CAROM_TR("Good drops drift toward the paddle."),
            true, false, unused},
        {{"badMagnet", CAROM_TR("Bad magnet")}, CAROM_TR("Bad drops drift toward the paddle."),
            true, false, unused},
        {{"weakBall", CAROM_TR("Weak ball")}, CAROM_TR("So many in a hundred hits do a brick no damage."),
            true, true, amount(CAROM_TR("Chance"), Number, 40, {0, 100}, {0, 100}, "%")},
        {{"loseLife", CAROM_TR("Lose a life")}, CAROM_TR("Costs a life, even the last one."),
            false, false, unused},
        {{"win", CAROM_TR("Finish the level")}, CAROM_TR("Wins the level at once."),
            false, false, unused},
        {{"reveal", CAROM_TR("Reveal")}, CAROM_TR("Shows every invisible brick."),
            false, false, unused},
        {{"soften", CAROM_TR("Soften")}, CAROM_TR("Leaves every breakable brick with one hit."),
            false, false, unused},
        {{"spreadBombs", CAROM_TR("More bombs")}, CAROM_TR("The breakable bricks on the four sides of an explosive one become like it."),
            false, false, unused}};
    // clang-format on
    return all;
}

} // namespace

bool PowerUp::helps() const
{
    switch (effect) {
    case Effect::Points:
    case Effect::Shower:
    case Effect::PaddleGrowth:
    case Effect::Life: return amount > 0;
    case Effect::PaddleWidth: return amount > 1;
    case Effect::BallSpeed: return amount < 1;
    case Effect::Freeze:
    case Effect::TopSpeed:
    case Effect::Darkness:
    case Effect::Chaos:
    case Effect::Ghost:
    case Effect::EndAll:
    case Effect::BadMagnet:
    case Effect::WeakBall:
    case Effect::LoseLife: return false;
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
        .usualRange = {0, 40},
        .zeroLabel = CAROM_TR("No limit")};
    return property;
}

std::span<const Property<PowerUp>> powerUpOptions()
{
    // clang-format off
    static const std::vector<Property<PowerUp>> properties{
        bindProperty<PowerUp>(CAROM_MEMBER(addsUp), {.label = CAROM_TR("Time adds up"),
            .help = CAROM_TR("Catching it again adds to its time, rather than starting it afresh.")}),
        bindProperty<PowerUp>(CAROM_MEMBER(group), {.label = CAROM_TR("Group"),
            .help = CAROM_TR("Lasting power-ups with the same number end one another; 0 is no group."),
            .range = {0, 255}, .usualRange = {0, 8}, .zeroLabel = CAROM_TR("None")}),
        bindProperty<PowerUp>(CAROM_MEMBER(stacks), {.label = CAROM_TR("Stacks"),
            .help = CAROM_TR("Each catch multiplies the paddle's width or the ball's speed again, until the life ends."),
            .sinceVersion = 2}),
        bindProperty<PowerUp>(CAROM_MEMBER(limit), {.label = CAROM_TR("Limit"),
            .help = CAROM_TR("The width at which paddle growth or a stacking width stops; 0 is no limit."),
            .unit = CAROM_TR("u"), .range = {0, 1e4}, .usualRange = {0, 12}, .zeroLabel = CAROM_TR("No limit")}),
        bindProperty<PowerUp>(CAROM_MEMBER(drop.speed), {.label = CAROM_TR("Fall speed"),
            .help = CAROM_TR("How fast its drop falls; 0 is a quarter of the field's height a second."),
            .unit = CAROM_TR("u/s"), .range = {0, 2000}, .usualRange = {0, 20}, .zeroLabel = CAROM_TR("Auto")}),
        bindProperty<PowerUp>(CAROM_MEMBER(drop.width), {.label = CAROM_TR("Drop width"),
            .help = CAROM_TR("How wide its drop is; 0 suits the field."),
            .unit = CAROM_TR("u"), .range = {0, 1e4}, .usualRange = {0, 4}, .zeroLabel = CAROM_TR("Auto")}),
        bindProperty<PowerUp>(CAROM_MEMBER(drop.height), {.label = CAROM_TR("Drop height"),
            .help = CAROM_TR("How high its drop is, at most its width; 0 suits the field."),
            .unit = CAROM_TR("u"), .range = {0, 1e4}, .usualRange = {0, 2}, .zeroLabel = CAROM_TR("Auto")}),
        bindProperty<PowerUp>(CAROM_MEMBER(drop.ignoresMagnets), {.label = CAROM_TR("Ignores magnets"),
            .help = CAROM_TR("No magnet pulls its drop."), .sinceVersion = 2}),
        bindProperty<PowerUp>(CAROM_MEMBER(drop.ignoresJoker), {.label = CAROM_TR("Ignores a joker"),
            .help = CAROM_TR("A joker makes its drop vanish, even if it is a good one."),
            .sinceVersion = 2}),
    };
    // clang-format on
    return properties;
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
