#include "core/level/helix/HelixProfile.h"

#include "core/level/Pack.h"

#include <cmath>

namespace carom {
namespace {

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

    scaleSetting(pack, level, "helix.gravity", pace * pace);
    scaleSetting(pack, level, "helix.maxFallSpeed", pace);
    scaleSetting(pack, level, "helix.turnSpeed", pace);
    for (auto& [row, speed] : spin)
        speed = spinProperty().nearest(speed * pace);
    if (!spin.empty())
        level.spin = std::move(spin);
}

} // namespace

GameProfile helixProfile()
{
    return {.hasField = false,
            .hasDropsAndObjects = false,
            .wrapsRound = true,
            .clearingWins = false,
            .countsFloors = true,
            .harden = quickenTower,
            .balancedBy = {"helix.maxFallSpeed", "helix.turnSpeed"}};
}

} // namespace carom
