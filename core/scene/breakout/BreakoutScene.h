#pragma once

#include "core/game/breakout/Breakout.h"
#include "core/scene/Scene.h"
#include "core/scene/Status.h"

namespace carom {

/// For code that is only ever given games of this kind.
inline const Breakout& asBreakout(const Game& game)
{
    return static_cast<const Breakout&>(game);
}

Rgba colorOf(const Ball& ball, const Breakout& game);
Status statusOf(const Breakout& game);

/// Puts the field, its walls and the bricks that are left in place of the scene's fixtures.
void setFixtures(Scene& scene, const Breakout& game);

/// Where the moving things were, to draw them part of the way from one tick to the next.
struct Pose {
    Vec2 paddle{};
    std::vector<Ball> balls;
    std::vector<ObjectState> objects;
    std::optional<int64_t> paddleHit; ///< The last tick in which a ball bounced off it.

    void take(const Breakout& game);
};

/// Adds whatever is not a fixture, `share` of the way from `before` to where it is now.
void addActors(Scene& scene, const Breakout& game, const Pose& before, double share);

void addAllDecals(Scene& scene, const Breakout& game);

} // namespace carom
