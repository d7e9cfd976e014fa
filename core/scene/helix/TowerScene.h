#pragma once

#include "core/game/helix/Helix.h"
#include "core/scene/BrickPieces.h"
#include "core/scene/Status.h"

/// A tower is described unrolled, and the 3D view rolls it up.
namespace carom {

/// For code that is only ever given games of this kind.
inline const Helix& asHelix(const Game& game)
{
    return static_cast<const Helix&>(game);
}

inline const Scenery& sceneryOfTower(const Helix& game)
{
    return sceneryOf(game.settings(), FieldTheme::Daylight);
}

Status statusOf(const Helix& game);

/// Sets the board, the bounds and the projection, for a view of the floors about `focus`.
void frameTower(Scene& scene, const Helix& game, double focus, double turn);

/// The rows that can be seen with the scene's focus: the first, and one past the last.
std::pair<int, int> rowsInSight(const Scene& scene, const Helix& game);

BrickPieces platformsOf(Scene& scene, const Helix& game);
/// Adds the platforms of those rows, each turned as far as it has spun.
void addFloors(std::vector<Piece>& pieces, Scene& scene, const Helix& game,
               std::pair<int, int> rows);

/// So many floors from the top lie behind the ball for good. None if it bounces high enough to
/// meet one again.
int floorsLeftBehind(const Helix& game);
/// Adds a floor that is `share` of the way through flying apart.
void addShards(Scene& scene, const Helix& game, int row, double share);
/// Each `number` has another shape.
void addSplash(Scene& scene, const Helix& game, int row, double x, int number);

/// A flat round patch on top of a floor.
Piece patchOn(const Helix& game, int row, double x, double radius, Rgba color, int layer);
/// Adds the ball, and its shadow on the platform under it. `squash` is the share of its
/// height that it has lost.
void addTowerBall(Scene& scene, const Helix& game, Vec2 centre, Rgba color, double squash = 0);

/// `x`, brought into the first round.
double withinRound(double x, const Helix& game);

} // namespace carom
