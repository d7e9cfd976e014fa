#pragma once

#include "core/edits/SettingEdits.h"

/// Shapes for the paddle's path, and ways to give a path more or fewer points.
namespace carom {

struct PathShape {
    const char* name;
    /// At even steps from wall to wall: 0 is the paddle's own height, 1 the shape's highest.
    std::vector<double> heights;

    Path fittedTo(const Settings& settings) const;
};

/// The first is the straight line, which has no points.
std::span<const PathShape> pathShapes();

/// Goes to the level if that has a path of its own or `scope` says so, like `changeSetting`.
/// Fails unless its x rises.
Result<void> changePaddlePath(Pack& pack, int level, Path path, Scope scope);

/// Halves the widest step. A straight line gets three points at its own height.
Result<void> addPaddlePoint(Path& path, const Settings& settings);
/// With fewer than two points left, the path becomes straight.
void removePaddlePoint(Path& path, int index);

/// Leads a floater that is placed at `start` on to one more point, inside the field.
Result<void> addFloaterPoint(Path& path, Vec2 start, const Settings& settings);

} // namespace carom
