#include "core/checks/Inspection.h"
#include "core/game/helix/Tower.h"

namespace carom {
namespace {

/// The fewest lasting platforms that stand in the way of a gap so many columns wide.
std::vector<Cell> narrowestBlock(const Inspection& inspection, int row, int gap)
{
    const CellGrid& layout = inspection.level.layout;
    const auto cellAt = [&](int column) { return layout.wrapped({column, row}); };
    const auto lasting = [&](int column) {
        const BrickKind* kind = inspection.kindAt(layout.indexOf(cellAt(column)));
        return kind && !kind->breakable() ? 1 : 0;
    };
    int count = 0;
    for (int column = 0; column < gap; ++column)
        count += lasting(column);
    int best = 0;
    for (int first = 1, fewest = count; first < layout.columns(); ++first) {
        count += lasting(first + gap - 1) - lasting(first - 1);
        if (count < fewest) {
            fewest = count;
            best = first;
        }
    }
    std::vector<Cell> block;
    for (int column = best; column < best + gap; ++column) {
        if (lasting(column) != 0)
            block.push_back(cellAt(column));
    }
    return block;
}

} // namespace

void checkBlockedFloor(Inspection& inspection)
{
    const CellGrid& layout = inspection.level.layout;
    if (layout.tiles().empty())
        return;
    const auto goal = std::ranges::find_if(layout.tiles(), [&](Tile tile) {
        return tile != noTile && inspection.pack.kind(tile).goal;
    });
    const bool hasGoal = goal != layout.tiles().end();
    // The ball need not pass the first floor with a goal, nor the last of a sandbox.
    int end = hasGoal ? layout.cellAt(int(goal - layout.tiles().begin())).row : layout.rows() - 1;
    // With enough floors above it, a floor might be smashed.
    if (const int smashAfter = inspection.settings.helix.smashAfter; smashAfter > 0)
        end = std::min(end, smashAfter);

    const Tower tower(inspection.settings, layout, {});
    const int64_t needed = roundedDown(tower.ballDegrees() / tower.sectorDegrees() - 1e-6) + 1;
    const int gap = int(std::clamp<int64_t>(needed, 1, layout.columns()));
    for (int row = 0; row < end; ++row) {
        std::vector<Cell> block = narrowestBlock(inspection, row, gap);
        if (block.empty())
            continue;
        Finding& finding = inspection.report(
            "blocked-floor",
            hasGoal && !anyActionIs(inspection.level.triggers, ActionType::Win) &&
                    !anyActionIs(inspection.level.triggers, ActionType::Set)
                ? Severity::Error
                : Severity::Warning,
            {CAROM_TR("floor %1 has no gap that the ball fits through"), {std::to_string(row)}});
        finding.cells = cellsAlong({0, row}, {layout.columns() - 1, row});
        finding.fix = Fix{CAROM_TR("Open a Gap"), erasing(std::move(block)).apply};
    }
}

} // namespace carom
