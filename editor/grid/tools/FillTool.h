#pragma once

#include "editor/grid/tools/GridTool.h"

#include <QCoreApplication>

namespace carom {

/// Paints all cells like the one clicked: those joined to it, or those of the whole level. A click
/// inside the selection stays inside it.
class FillTool : public GridTool {
    Q_DECLARE_TR_FUNCTIONS(carom::FillTool)

public:
    enum class Reach { Joined, Everywhere };

    FillTool(Canvas& canvas, Reach reach) : GridTool(canvas), m_reach(reach) {}

    void press(const Touch& touch) override;
    std::vector<Ghost> preview(Cell cell) const override;
    QString hint() const override;

private:
    std::vector<Cell> cellsFrom(Cell start) const;

    Reach m_reach;
};

} // namespace carom
