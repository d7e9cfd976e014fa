#pragma once

#include "core/game/breakout/Breakout.h"
#include "editor/scene/Scene.h"

namespace carom {

/// The colour and face of an undamaged brick of that kind.
QRgb brickColor(const BrickKind& kind);
Face brickFace(const BrickKind& kind, Tile tile, double aspect);

/// Puts the field, its walls and the bricks that are left in place of the scene's fixtures.
void setFixtures(Scene& scene, const Breakout& game);

/// Where the moving things were, to draw them part of the way from one tick to the next.
struct Pose {
    Vec2 paddle{};
    std::vector<Ball> balls;

    void take(const Breakout& game);
};

/// Adds the paddle and the balls, `share` of the way from `before` to where they are now.
void addActors(Scene& scene, const Breakout& game, const Pose& before, double share);

} // namespace carom
