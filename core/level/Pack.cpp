#include "core/level/Pack.h"

#include "core/level/GameProfile.h"

namespace carom {
namespace {

template <typename Part>
int indexWithId(const std::vector<Part>& parts, std::string_view id)
{
    const auto found = std::ranges::find(parts, id, &Part::id);
    return id.empty() || found == parts.end() ? -1 : int(found - parts.begin());
}

} // namespace

CellGrid Level::grid(Layer layer) const
{
    if (layer == Layer::Bricks)
        return layout;
    return drops.tiles().empty() ? CellGrid(layout.columns(), layout.rows()) : drops;
}

void Level::setGrid(Layer layer, const CellGrid& grid)
{
    (layer == Layer::Bricks ? layout : drops) = grid;
    drops = fittedDrops(drops, layout);
    locked = fittedDrops(locked, layout);
}

int64_t Level::dropCount() const
{
    const auto filled = [](const CellGrid& cells) {
        return std::ssize(cells.tiles()) - std::ranges::count(cells.tiles(), noTile);
    };
    int64_t count = filled(drops) + std::ssize(objects) -
                    std::ranges::count(objects, U'\0', &FieldObject::drop);
    for (const BrickGroup& group : groups)
        count += filled(group.drops);
    for (const auto& [tile, hidden] : randomDrops)
        count += hidden;
    return count;
}

std::array<int, 256> Level::tileCounts(Layer layer) const
{
    std::array<int, 256> counts{};
    const auto add = [&](const auto& owner) {
        for (const Tile tile : (layer == Layer::Bricks ? owner.layout : owner.drops).tiles())
            ++counts[tile];
    };
    add(*this);
    std::ranges::for_each(groups, add);
    for (const auto& [tile, hidden] : randomDrops)
        counts[tile] += layer == Layer::Drops ? hidden : 0;
    counts[noTile] = 0;
    return counts;
}

size_t Level::cellCount() const
{
    size_t cells = layout.tiles().size();
    for (const BrickGroup& group : groups)
        cells += group.layout.tiles().size();
    return cells;
}

int Level::groupWithId(std::string_view id) const
{
    return indexWithId(groups, id);
}

int Level::objectWithId(std::string_view id) const
{
    return indexWithId(objects, id);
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
        cells += level.cellCount();
    return cells;
}

Pack Pack::withOnly(const Level& level) const
{
    // Bound one by one, so that a new member cannot be forgotten here.
    const auto& [a, b, c, d, e, f, g, h, i, j, k, allLevels, l, m, n, o, p, q] = *this;
    return {a, b, c, d, e, f, g, h, i, j, k, {level}, l, m, n, o, p, q};
}

std::span<const BrickGroup> groupsInPlay(const Pack& pack, const Level& level)
{
    if (level.groups.empty() || !profileOf(pack.settingsOf(level).mode).hasDropsAndObjects)
        return {};
    return level.groups;
}

BrickCount countBricks(const Pack& pack, const Level& level)
{
    const GameProfile& profile = profileOf(pack.settingsOf(level).mode);
    BrickCount count{.clearingWins = profile.clearingWins,
                     .winsByTrigger = anyActionIs(level.triggers, ActionType::Win)};
    const auto add = [&](const CellGrid& layout) {
        for (const Tile tile : layout.tiles()) {
            if (tile == noTile)
                continue;
            ++count.all;
            count.breakable += pack.kind(tile).breakable() ? 1 : 0;
            count.goals += pack.kind(tile).goal ? 1 : 0;
        }
    };
    add(level.layout);
    for (const BrickGroup& group : groupsInPlay(pack, level))
        add(group.layout);
    if (profile.hasDropsAndObjects)
        count.neededFloaters = int(std::ranges::count(level.objects, true, &FieldObject::needed));
    return count;
}

} // namespace carom
