#pragma once

#include "core/level/BrickKind.h"
#include "core/level/CellGrid.h"
#include "core/level/SettingsTable.h"

#include <map>

namespace carom {

/// Values for some rows of the settings table.
using SettingValues = std::map<const Setting*, double>;

struct Level {
    std::string name;
    std::string author;
    CellGrid layout; ///< Tiles of the pack's `bricks`.
    SettingValues overrides;
    UnknownKeys unknownKeys;

    bool operator==(const Level&) const = default;
};

/// What a `.carom` file holds. A pack has at least one level.
struct Pack {
    std::string title;
    std::vector<BrickKind> bricks;
    SettingValues defaults; ///< Only those that differ from the settings table.
    std::vector<Level> levels;
    UnknownKeys unknownKeys;

    /// `tile` is not `noTile`.
    const BrickKind& kind(Tile tile) const { return bricks[tile - 1]; }

    double packValue(const Setting& setting) const;
    void setPackValue(const Setting& setting, double value);
    /// The level's override, else the pack's value.
    double value(const Level& level, const Setting& setting) const;
    Settings settingsOf(const Level& level) const;

    size_t cellCount() const;

    bool operator==(const Pack&) const = default;
};

struct BrickCount {
    int all = 0;
    int breakable = 0;
};

BrickCount countBricks(const Pack& pack, const Level& level);

} // namespace carom
