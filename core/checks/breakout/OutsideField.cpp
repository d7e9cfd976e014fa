#include "core/checks/Inspection.h"
#include "core/checks/breakout/reach/GroupSweep.h"
#include "core/edits/SettingEdits.h"
#include "core/game/breakout/Loop.h"

namespace carom {
namespace {

/// So that a grid which fits but for rounding counts as inside.
constexpr double overhangTolerance = 1e-6;

/// Narrows the bricks until all columns lie between the walls, and brings them under the ceiling.
std::optional<Fix> fitting(const Inspection& inspection)
{
    const auto& [field, grid] = std::tie(inspection.settings.field, inspection.settings.grid);
    const int columns = std::max(inspection.level.layout.columns(), 1);
    const double fits = double(int64_t(1e4 * (field.width / columns - grid.padding))) / 1e4;
    const double width = std::min(grid.brickWidth, fits);
    if (width < setting("grid.brickWidth").range.low)
        return std::nullopt;
    const double spare = field.width - columns * (width + grid.padding) + grid.padding;
    const SettingValues values{{&setting("grid.brickWidth"), width},
                               {&setting("grid.offsetLeft"), double(int64_t(5e3 * spare)) / 1e4},
                               {&setting("grid.offsetTop"), std::max(grid.offsetTop, 0.0)}};
    return Fix{CAROM_TR("Fit Grid to Field"), [values](Pack& pack, int level) {
                   for (const auto& [row, value] : values) {
                       if (pack.value(pack.levels[level], *row) != value)
                           changeSetting(pack, level, *row, value, Scope::Level);
                   }
                   return Result<void>();
               }};
}

void checkBricks(Inspection& inspection)
{
    const auto& field = inspection.settings.field;
    const Lattice lattice = inspection.lattice();
    bool blocksWin = false;
    bool belowField = false;
    const std::vector<Cell> cells = inspection.cellsWhere([&](int index) {
        const BrickKind* kind = inspection.kindAt(index);
        if (!kind)
            return false;
        const Box box = lattice.brickBox(lattice.cellOf(index));
        const bool gone = outsideField(box, inspection.settings);
        blocksWin = blocksWin || (gone && kind->breakable() && !inspection.reach().helped[index]);
        belowField = belowField || box.low.y < -overhangTolerance;
        return gone || std::min({box.low.x, box.low.y, field.width - box.high.x,
                                 field.height - box.high.y}) < -overhangTolerance;
    });
    const std::optional<Fix> fit = belowField ? std::nullopt : fitting(inspection);
    inspection.reportCells(
        "outside-field", blocksWin ? inspection.reach().severity() : Severity::Warning,
        CAROM_TR("bricks that lie partly or wholly outside the field: %1, from column %2, row %3"),
        cells, fit ? fit : erasing(cells));
}

} // namespace

void checkOutsideField(Inspection& inspection)
{
    checkBricks(inspection);
    const Box field =
        Box{{}, {inspection.settings.field.width, inspection.settings.field.height}}.grown(
            overhangTolerance);
    for (const BrickGroup& group : inspection.level.groups) {
        const auto sweep = GroupSweep::of(inspection.level, group, inspection.settings);
        const Box bounds = sweep ? sweep->bounds() : field;
        if (distanceTo(field, bounds.low) > 0 || distanceTo(field, bounds.high) > 0)
            inspection.reportGroup("outside-field", Severity::Warning,
                                   CAROM_TR("the group \"%1\" leaves the field"), group);
    }
    for (int index = 0; index < std::ssize(inspection.level.objects); ++index) {
        const FieldObject& object = inspection.level.objects[index];
        const Vec2 end = object.position() - object.halfSpan();
        const Box bounds = object.type == ObjectType::Barrier
                               ? Box{end, end}
                                     .including(object.position() + object.halfSpan())
                                     .grown(overhangTolerance)
                               : Loop(object.position(), object.path).bounds().grown(object.radius);
        if (outsideField(bounds, inspection.settings))
            inspection.reportObject("outside-field", CAROM_TR("object %1 lies outside the field"),
                                    index);
    }
}

} // namespace carom
