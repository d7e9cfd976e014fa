#pragma once

#include "editor/grid/tools/GridTool.h"

#include <QCoreApplication>

namespace carom {

/// Marks the cells that suggestions must leave alone. The right button unmarks them.
class LockTool : public GridTool {
    Q_DECLARE_TR_FUNCTIONS(carom::LockTool)

public:
    using GridTool::GridTool;

    void press(const Touch& touch) override;
    void dragTo(const Touch& touch) override;
    QString hint() const override;

private:
    Cell m_last;
};

} // namespace carom
