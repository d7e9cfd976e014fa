#include "core/edits/parts/GroupEdits.h"

#include "core/base/Limits.h"
#include "core/edits/TriggerEdits.h"
#include "core/edits/parts/Parts.h"
#include "core/physics/GroupShape.h"

#include <numbers>

namespace carom {
namespace {

CellMask filledAmong(const Level& level, std::vector<Cell> cells)
{
    std::erase_if(cells, [&](Cell cell) { return level.layout.at(cell) == noTile; });
    return {level.layout, cells};
}

Result<int> lift(Pack& pack, int level, const CellMask& cells)
{
    Level& own = pack.levels[level];
    const Lattice lattice(pack.settingsOf(own), own.layout.columns(), own.layout.rows());
    const Patch patch = Patch::of(own, cells, Layer::Bricks);
    BrickGroup group{.id = "group", .layout = patch.bricks};
    group.setGrid(Layer::Drops, patch.drops);
    moveBy(group, (lattice.brickBox(cells.bounds().first).centre() +
                   lattice.brickBox(cells.bounds().last).centre()) /
                      2.0);
    return addParts(pack, level, {.groups = {group}}).map([&](const PartList& added) {
        eraseCells(own, cells, Layer::Bricks);
        return added.groups.front();
    });
}

} // namespace

Result<int> groupCells(Pack& pack, int level, const CellMask& cells, Mirror mirror)
{
    const CellMask filled = filledAmong(pack.levels[level], cells.cells());
    if (filled.empty())
        return failure("empty", {CAROM_TR("there is no brick in the selection")});
    Pack edited = pack;
    Result<int> first = lift(edited, level, filled);
    for (const auto& [across, down] : {std::pair(true, false), {false, true}, {true, true}}) {
        if ((across && !mirror.leftRight) || (down && !mirror.topBottom))
            continue;
        const CellGrid& layout = edited.levels[level].layout;
        std::vector<Cell> images = filled.cells();
        for (Cell& cell : images)
            cell = {across ? layout.columns() - 1 - cell.column : cell.column,
                    down ? layout.rows() - 1 - cell.row : cell.row};
        const CellMask twin = filledAmong(edited.levels[level], images);
        if (auto lifted =
                first && twin.count() == filled.count() ? lift(edited, level, twin) : first;
            !lifted)
            return lifted;
    }
    if (first)
        pack = std::move(edited);
    return first;
}

Result<CellMask> ungroup(Pack& pack, int level, int group)
{
    Level& own = pack.levels[level];
    const BrickGroup& lifted = own.groups[group];
    const Settings settings = pack.settingsOf(own);
    if (lifted.ring > 0 || lifted.angle != 0)
        return failure("bad-value",
                       {CAROM_TR("a group that is turned or bent does not fit the grid")});
    const Lattice lattice(settings, own.layout.columns(), own.layout.rows());
    const Vec2 toFirst =
        lattice.pitch() * Vec2(1 - lifted.layout.columns(), lifted.layout.rows() - 1) / 2.0;
    const Cell corner = lattice.cellAt(lifted.position() + toFirst);

    Patch patch = Patch::of(lifted.layout, Layer::Bricks);
    patch.drops = lifted.drops.resized(lifted.layout.columns(), lifted.layout.rows());
    for (const Cell cell : patch.shape.cellsHolding(1)) {
        if (lifted.layout.at(cell) != noTile &&
            (!own.layout.contains(cell + corner) || own.layout.at(cell + corner) != noTile))
            return failure("bad-value",
                           {CAROM_TR("the group lies over other bricks, or off the grid")});
    }
    const CellMask covered = patch.layOn(own, corner, false);
    removeGroup(own, group);
    return covered;
}

Result<void> resizeGroup(Pack& pack, int level, int group, int columns, int rows)
{
    BrickGroup& resized = pack.levels[level].groups[group];
    const size_t cells =
        pack.cellCount() - resized.layout.tiles().size() + size_t(columns) * size_t(rows);
    return limits::check(limits::columns, columns)
        .and_then([&] { return limits::check(limits::rows, rows); })
        .and_then([&] { return limits::check(limits::cells, cells); })
        .map([&] { resized.setGrid(Layer::Bricks, resized.layout.resized(columns, rows)); });
}

void bendIntoRing(BrickGroup& group, const Settings& settings)
{
    const GroupShape flat(group, settings);
    const double inner = flat.lattice().pitch().x * group.layout.columns() / (2 * std::numbers::pi);
    group.ring = std::floor((inner + flat.brick().high.y) * 10 + 1) / 10;
    const Vec2 field{settings.field.width, settings.field.height};
    const Vec2 room =
        glm::min(Vec2(std::floor(GroupShape(group, settings).reach() * 4 + 1) / 4), field / 2.0);
    moveBy(group, glm::clamp(group.position(), room, field - room) - group.position());
    group = fitToSave(group);
}

} // namespace carom
