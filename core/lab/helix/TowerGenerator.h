#pragma once

#include "core/level/Pack.h"

namespace carom {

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
