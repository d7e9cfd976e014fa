#include "core/level/Difficulty.h"

#include "core/level/Pack.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

void scale(const Pack& pack, Level& level, const char* key, double factor)
{
    const Setting& row = setting(key);
    level.overrides[&row] = row.nearest(pack.value(level, row) * factor);
}

/// The same game on a faster clock: the ball keeps its path, so every way down stays open.
void quickenTower(const Pack& pack, Level& level)
{
    const auto room = [&](const char* key) {
        return setting(key).range.high / std::max(pack.value(level, setting(key)), 1e-9);
    };
    double pace = std::min({pack.hard.ballSpeed, std::sqrt(room("helix.gravity")),
                            room("helix.maxFallSpeed"), room("helix.turnSpeed")});
    Spin spin = pack.spinOf(level);
    for (const auto& [row, speed] : spin)
        pace = std::min(pace, spinProperty().range.high / std::max(std::abs(speed), 1e-9));

    scale(pack, level, "helix.gravity", pace * pace);
    scale(pack, level, "helix.maxFallSpeed", pace);
    scale(pack, level, "helix.turnSpeed", pace);
    for (auto& [row, speed] : spin)
        speed = spinProperty().nearest(speed * pace);
    if (!spin.empty())
        level.spin = std::move(spin);
}

} // namespace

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

Level atDifficulty(const Pack& pack, Level level, Difficulty difficulty)
{
    if (difficulty == Difficulty::Normal)
        return level;
    if (pack.settingsOf(level).mode == GameMode::Helix) {
        quickenTower(pack, level);
    } else {
        scale(pack, level, "ball.speed", pack.hard.ballSpeed);
        scale(pack, level, "ball.maxSpeed", pack.hard.ballSpeed);
        scale(pack, level, "paddle.width", pack.hard.paddleWidth);
    }
    const Setting& lives = setting("rules.lives");
    if (const double written = pack.value(level, lives); written > 0)
        level.overrides[&lives] = std::clamp(written + pack.hard.lives, 1.0, lives.range.high);
    return level;
}

} // namespace carom
