#include "core/level/breakout/BreakoutProfile.h"

#include "core/level/Pack.h"

namespace carom {
namespace {

void quickenBall(const Pack& pack, Level& level)
{
    scaleSetting(pack, level, "ball.speed", pack.hard.ballSpeed);
    scaleSetting(pack, level, "ball.maxSpeed", pack.hard.ballSpeed);
    scaleSetting(pack, level, "paddle.width", pack.hard.paddleWidth);
}

} // namespace

GameProfile breakoutProfile()
{
    return {.hasField = true,
            .hasDropsAndObjects = true,
            .wrapsRound = false,
            .clearingWins = true,
            .countsFloors = false,
            .harden = quickenBall,
            .balancedBy = {"ball.speed", "paddle.width"}};
}

} // namespace carom
