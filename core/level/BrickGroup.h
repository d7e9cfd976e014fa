#pragma once

#include "core/level/CellGrid.h"
#include "core/level/CustomProperties.h"
#include "core/level/Path.h"
#include "core/level/SettingsTable.h"

#include <array>
#include <optional>

namespace carom {

enum class PathRepeat { BackAndForth, Loop, Once };
enum class PathEase { Linear, Smooth };

/// Bricks on a grid of their own, which lies at any place and angle and may move.
struct BrickGroup {
    std::string id; ///< Not empty, and its own in the level.
    CellGrid layout;
    CellGrid drops; ///< As a level's.
    /// By `groupGridSettings`. What it lacks is the level's.
    std::array<std::optional<double>, 3> grid;

    double x = 0; ///< Of the middle of its layout, or of its ring.
    double y = 0;
    double angle = 0; ///< Anticlockwise.
    double ring = 0;  ///< The radius of its first row, or 0 for a flat grid.
    double spin = 0;

    Path path;
    double speed = 3;
    PathRepeat repeat = PathRepeat::BackAndForth;
    PathEase ease = PathEase::Linear;
    bool curved = false;

    bool shown = true;
    bool moving = true;
    UnknownKeys unknownKeys;
    CustomProperties properties;

    Vec2 position() const { return {x, y}; }
    /// Keeps the drops at the size that they should have.
    void setGrid(Layer layer, const CellGrid& cells)
    {
        (layer == Layer::Bricks ? layout : drops) = cells;
        drops = fittedDrops(drops, layout);
    }
    /// The level's settings, with the sizes of the group's own cells.
    Settings withOwnGrid(Settings settings) const;

    bool operator==(const BrickGroup&) const = default;
};

std::span<const Property<BrickGroup>> groupProperties();
/// The width and height of a brick, and the padding.
std::span<const Setting* const, 3> groupGridSettings();

} // namespace carom
