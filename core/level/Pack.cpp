#include "core/level/Pack.h"

#include "core/level/GameProfile.h"

namespace carom {

CellGrid Level::grid(Layer layer) const
{
    if (layer == Layer::Bricks)
        return layout;
    return drops.tiles().empty() ? CellGrid(layout.columns(), layout.rows()) : drops;
}

void Level::setGrid(Layer layer, const CellGrid& grid)
{
    (layer == Layer::Bricks ? layout : drops) = grid;
    if (drops.tiles().empty())
        return;
    if (drops.columns() != layout.columns() || drops.rows() != layout.rows())
        drops = drops.resized(layout.columns(), layout.rows());
    if (std::ranges::all_of(drops.tiles(), [](Tile tile) { return tile == noTile; }))
        drops = {};
}

int64_t Level::dropCount() const
{
    int64_t count = std::ssize(drops.tiles()) - std::ranges::count(drops.tiles(), noTile);
    for (const auto& [tile, hidden] : randomDrops)
        count += hidden;
    return count;
}

double Pack::packValue(const Setting& setting) const
{
    const auto found = defaults.find(&setting);
    return found == defaults.end() ? setting.defaultValue : found->second;
}

void Pack::setPackValue(const Setting& setting, double value)
{
    if (value == setting.defaultValue)
        defaults.erase(&setting);
    else
        defaults[&setting] = value;
}

double Pack::value(const Level& level, const Setting& setting) const
{
    const auto found = level.overrides.find(&setting);
    return found == level.overrides.end() ? packValue(setting) : found->second;
}

Settings Pack::settingsOf(const Level& level) const
{
    Settings settings = defaultSettings();
    for (const SettingValues* values : {&defaults, &level.overrides}) {
        for (const auto& [row, rowValue] : *values)
            row->set(settings, rowValue);
    }
    return settings;
}

size_t Pack::cellCount() const
{
    size_t cells = 0;
    for (const Level& level : levels)
        cells += level.layout.tiles().size();
    return cells;
}

Pack Pack::withOnly(const Level& level) const
{
    // Bound one by one, so that a new member cannot be forgotten here.
    const auto& [a, b, c, d, e, f, g, h, i, j, k, allLevels, l, m, n, o] = *this;
    return {a, b, c, d, e, f, g, h, i, j, k, {level}, l, m, n, o};
}

BrickCount countBricks(const Pack& pack, const Level& level)
{
    BrickCount count{.clearingWins = profileOf(pack.settingsOf(level).mode).clearingWins};
    for (const Tile tile : level.layout.tiles()) {
        if (tile == noTile)
            continue;
        ++count.all;
        count.breakable += pack.kind(tile).breakable() ? 1 : 0;
        count.goals += pack.kind(tile).goal ? 1 : 0;
    }
    return count;
}

} // namespace carom
