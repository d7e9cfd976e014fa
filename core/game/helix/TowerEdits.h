#pragma once

#include "core/level/Pack.h"

/// Edits of towers. One that fails leaves the pack as it was. `level` is an index into
/// `pack.levels`.
namespace carom {

/// Adds a small Helix level to start from. Finds a platform, a crumbling, a deadly and a goal kind
/// in the palette, and adds those that it lacks.
Result<void> insertTower(Pack& pack, int position, std::string name);

/// Moves a floor's platforms so many columns to the right, round the seam; to the left if negative.
void turnFloor(Level& level, int row, int columns);

struct TowerRecipe {
    int seed = 1;
    int floors = 20; ///< The last is the goal.
    int columns = 12;
    int gapWidth = 2;         ///< In columns.
    double hazardShare = 0.2; ///< Of the platforms, as far as a safe way down leaves room.

    bool operator==(const TowerRecipe&) const = default;
};

std::span<const Property<TowerRecipe>> recipeProperties();

/// Makes the level a Helix level with a new layout, which the `perfect` player has won under the
/// level's settings without losing a life. Fails, and says why, if those allow no such tower.
Result<void> generateTower(Pack& pack, int level, const TowerRecipe& recipe);

} // namespace carom
