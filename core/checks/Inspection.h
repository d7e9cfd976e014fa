#pragma once

#include "core/checks/BrickReach.h"
#include "core/checks/Finding.h"

namespace carom {

/// One level under check. A check is a function that reads this and reports to it.
class Inspection {
public:
    Inspection(const Pack& checkedPack, const Level& checkedLevel, StopToken token);

    const Pack& pack;
    const Level& level;
    const Settings settings;
    const BrickCount bricks;
    const StopToken stop; ///< Once it is set, a check may return with anything.

    /// Null for an empty cell.
    const BrickKind* kindAt(int index) const;
    bool hasBreakable(const BrickGroup& group) const;
    /// Breakout's lattice.
    Lattice lattice() const { return {settings, level.layout.columns(), level.layout.rows()}; }
    /// Worked out when the first check asks.
    const BrickReach& reach();

    /// The cells for whose index `wanted` is true.
    template <typename Wanted>
    std::vector<Cell> cellsWhere(Wanted wanted) const
    {
        std::vector<Cell> cells;
        for (int index = 0, end = int(level.layout.tiles().size()); index < end; ++index) {
            if (wanted(index))
                cells.push_back(level.layout.cellAt(index));
        }
        return cells;
    }

    Finding& report(const char* code, Severity severity, Message message);
    /// Does nothing without cells. `pattern` gets their number, and the first one's column and row.
    void reportCells(const char* code, Severity severity, const char* pattern,
                     std::vector<Cell> cells, std::optional<Fix> fix = {},
                     Layer layer = Layer::Bricks);
    /// A warning whose fix removes the object. `pattern` gets its index.
    void reportObject(const char* code, const char* pattern, int object);

    /// `pattern` gets its id.
    Finding& reportGroup(const char* code, Severity severity, const char* pattern,
                         const BrickGroup& group);
    std::vector<Finding> takeFindings() { return std::move(m_findings); }

private:
    std::optional<BrickReach> m_reach;
    std::vector<Finding> m_findings;
};

/// Declares a check and runs it, so that a new one is its file and one line in its game's list.
#define CAROM_CHECK(inspection, check)                                                             \
    void check(Inspection&);                                                                       \
    if (!(inspection).stop.stop_requested())                                                       \
    check(inspection)

/// Empties those cells of a layer.
Fix erasing(std::vector<Cell> cells, Layer layer = Layer::Bricks);

} // namespace carom
