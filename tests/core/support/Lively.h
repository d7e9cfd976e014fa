#pragma once

#include "tests/core/support/Scenes.h"

namespace carom::test {

/// Levels with groups, shapes, portals and triggers.

/// An `arcadeScene` whose level also has those members of a level file. `o` is round, and `1` to
/// `4` are the triangles in the order of `BrickShape`; none of them breaks. Nor does `s`, which
/// stands for `#` in raw strings, where that confuses moc. Bricks are 2 by 1 and touch.
Pack livelyScene(const std::string& settings, const std::string& members,
                 const Layout& layout = {});
/// Adds groups, portals and triggers of all kinds. `pace` multiplies their speeds.
void addRandomMotion(Pack& pack, uint64_t seed, double pace = 1);

// The rest uses none of the simulation's own geometry, so that it can judge that. It knows no
// splines, and no group that is ever stopped.

/// Of a point that is fixed to the group, and lies at `local` from its centre at angle 0.
Vec2 placeOnGroup(const BrickGroup& group, Vec2 local, double time);
/// From the point to the group's nearest brick, of those that `tiles` has; 0 inside one.
double gapToGroup(const Pack& pack, const BrickGroup& group, std::span<const Tile> tiles,
                  Vec2 point, double time);

} // namespace carom::test
