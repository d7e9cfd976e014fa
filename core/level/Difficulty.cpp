#include "core/level/Difficulty.h"

#include "core/level/GameProfile.h"
#include "core/level/Pack.h"

#include <algorithm>

namespace carom {

std::span<const Property<HardRules>> hardProperties()
{
    const HardRules usual;
    // clang-format off
    static const std::vector<Property<HardRules>> properties{
        bindProperty<HardRules>(CAROM_MEMBER(ballSpeed), {.label = CAROM_TR("Ball speed"),
            .help = CAROM_TR("Multiplies the ball's speed and its top speed. In Helix the whole game runs so much faster."), .unit = "×",
            .defaultValue = usual.ballSpeed, .range = {0.01, 100}, .usualRange = {1, 2}}),
        bindProperty<HardRules>(CAROM_MEMBER(paddleWidth), {.label = CAROM_TR("Paddle width"),
            .help = CAROM_TR("Multiplies the paddle's width."), .unit = "×",
            .defaultValue = usual.paddleWidth, .range = {0.01, 100}, .usualRange = {0.3, 1}}),
        bindProperty<HardRules>(CAROM_MEMBER(lives), {.label = CAROM_TR("Lives"),
            .help = CAROM_TR("Is added to the lives. One is always left, and unlimited lives stay so."),
            .defaultValue = double(usual.lives), .range = {-1000, 1000}, .usualRange = {-5, 0}})};
    // clang-format on
    return properties;
}

void scaleSetting(const Pack& pack, Level& level, const char* key, double factor)
{
    const Setting& row = setting(key);
    level.overrides[&row] = row.nearest(pack.value(level, row) * factor);
    for (Trigger& trigger : level.triggers) {
        for (TriggerAction& action : trigger.actions)
            action.value =
                action.setting == &row ? row.nearest(action.value * factor) : action.value;
    }
}

Level atDifficulty(const Pack& pack, Level level, Difficulty difficulty)
{
    if (difficulty == Difficulty::Normal)
        return level;
    profileOf(pack.settingsOf(level).mode).harden(pack, level);
    const Setting& lives = setting("rules.lives");
    if (const double written = pack.value(level, lives); written > 0)
        level.overrides[&lives] = std::clamp(written + pack.hard.lives, 1.0, lives.range.high);
    return level;
}

} // namespace carom
