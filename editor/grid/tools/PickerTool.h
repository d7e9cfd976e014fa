#pragma once

#include "editor/grid/tools/GridTool.h"

#include <QCoreApplication>

namespace carom {

/// Makes what lies in a cell the brush.
class PickerTool : public GridTool {
    Q_DECLARE_TR_FUNCTIONS(carom::PickerTool)

public:
    using GridTool::GridTool;

    void press(const Touch& touch) override;
    std::vector<Ghost> preview(Cell cell) const override;
    QString hint() const override;
};

} // namespace carom
