#pragma once

#include "core/level/BrickGroup.h"
#include "core/level/BrickKind.h"
#include "core/level/CellGrid.h"
#include "core/level/Difficulty.h"
#include "core/level/FieldObject.h"
#include "core/level/Origin.h"
#include "core/level/PowerUp.h"
#include "core/level/SettingsTable.h"
#include "core/level/Skill.h"
#include "core/level/Trigger.h"

#include <algorithm>
#include <map>

namespace carom {

/// Values for some rows of the settings table.
using SettingValues = std::map<const Setting*, double>;

/// Degrees a second, by row, of a tower's floors that turn by themselves.
using Spin = std::map<int, double>;

struct Level {
    std::string name;
    std::string author;
    CellGrid layout; ///< Tiles of the pack's `bricks`.
    CellGrid drops;  ///< Tiles of its `powerUps`; as large as the layout, or of no size if empty.
    std::map<Tile, int> randomDrops; ///< How many of each power-up hide in random bricks.
    std::vector<FieldObject> objects;
    SettingValues overrides;
    std::optional<Path> paddlePath; ///< In place of the pack's; an empty one is a straight line.
    std::optional<Spin> spin;       ///< In place of the pack's; with an empty one no floor spins.
    UnknownKeys unknownKeys;
    CustomProperties properties;
    LevelOrigin origin;
    std::vector<BrickGroup> groups;
    std::vector<Trigger> triggers;
    std::optional<double> targetWinRate;
    std::string targetPlayer; ///< Whose rate that is; empty for `casual`.
    CellGrid locked; ///< Not 0 where no search may change a cell. It is kept as `drops` is.

    /// As large as the layout, for either layer.
    CellGrid grid(Layer layer) const;
    /// Keeps the drops at the size that they should have.
    void setGrid(Layer layer, const CellGrid& grid);
    /// Painted and random ones, and those of groups and floaters.
    int64_t dropCount() const;
    /// How often each tile of that layer's palette is used: in cells, groups' too, and at random.
    std::array<int, 256> tileCounts(Layer layer) const;
    /// Of its layout and its groups.
    size_t cellCount() const;
    /// An index, or -1 if none has that id.
    int groupWithId(std::string_view id) const;
    int objectWithId(std::string_view id) const;

    bool operator==(const Level&) const = default;
};

/// The parts that a pack has one picture for.
enum class TexturedPart : size_t { Paddle, Ball, Floater };
inline constexpr std::array partTextureKeys{"paddleTexture", "ballTexture", "floaterTexture"};
/// Paths from the pack's folder, by `TexturedPart`; each is empty for the built-in look.
using PartTextures = std::array<std::string, partTextureKeys.size()>;

/// What a `.carom` file holds. A pack has at least one level.
struct Pack {
    std::string title;
    std::string target;     ///< The key of the game's format that it is made for, or empty.
    std::string revision;   ///< The designer's own number for this edition, or empty.
    std::string music;      ///< A sound file's path from the pack's folder, or empty for ours.
    std::string background; ///< Likewise, a picture's.
    std::vector<BrickKind> bricks;
    std::vector<PowerUp> powerUps;
    HardRules hard;
    SettingValues defaults; ///< Only those that differ from the settings table.
    Path paddlePath;        ///< With rising x.
    Spin spin;
    std::vector<Level> levels;
    UnknownKeys unknownKeys;
    CustomProperties properties;
    PropertyTypes propertyTypes;
    PackOrigin origin;
    PartTextures textures;
    std::vector<SavedPlayer> players;

    /// `tile` is not `noTile`.
    const BrickKind& kind(Tile tile) const { return bricks[tile - 1]; }
    const PowerUp& powerUp(Tile tile) const { return powerUps[tile - 1]; }

    double packValue(const Setting& setting) const;
    void setPackValue(const Setting& setting, double value);
    /// The level's override, else the pack's value.
    double value(const Level& level, const Setting& setting) const;
    Settings settingsOf(const Level& level) const;
    const Path& paddlePathOf(const Level& level) const
    {
        return level.paddlePath ? *level.paddlePath : paddlePath;
    }
    const Spin& spinOf(const Level& level) const { return level.spin ? *level.spin : spin; }

    size_t cellCount() const;
    /// A copy with that level in place of all.
    Pack withOnly(const Level& level) const;

    bool operator==(const Pack&) const = default;
};

/// `noTile` if the palette has no such key.
template <typename Entry>
Tile tileWithKey(const std::vector<Entry>& palette, char32_t key)
{
    const auto entry = std::ranges::find(palette, key, &Entry::key);
    return entry == palette.end() ? noTile : Tile(entry - palette.begin() + 1);
}

/// The level's, or none in a game that has no place for them.
std::span<const BrickGroup> groupsInPlay(const Pack& pack, const Level& level);

/// Those of groups count.
struct BrickCount {
    int all = 0;
    int breakable = 0;
    int goals = 0;
    bool clearingWins = true; ///< Whether the level's game is won by breaking them all.

    int neededFloaters = 0;
    bool winsByTrigger = false;

    /// Else the level is a sandbox.
    bool winnable() const
    {
        return goals > 0 || winsByTrigger || (clearingWins && breakable + neededFloaters > 0);
    }
};

BrickCount countBricks(const Pack& pack, const Level& level);

} // namespace carom
