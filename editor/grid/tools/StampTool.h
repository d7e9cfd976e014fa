#pragma once

#include "core/edits/drawing/Stamp.h"
#include "editor/grid/tools/GridTool.h"

#include <QCoreApplication>

namespace carom {

/// Holds a stamp, and lays it down at every click.
class StampTool : public GridTool {
    Q_DECLARE_TR_FUNCTIONS(carom::StampTool)

public:
    using GridTool::GridTool;

    void hold(Pack stamp) { m_stamp = std::move(stamp); }
    const std::optional<Pack>& stamp() const { return m_stamp; }
    void turn(Turn turn);

    void press(const Touch& touch) override;
    void dragTo(const Touch& touch) override;
    std::vector<Ghost> preview(Cell cell) const override;
    QString hint() const override;

private:
    /// The patch and its mirror images, each with its top left corner. Its own comes last.
    std::vector<std::pair<Patch, Cell>> placings(const Patch& patch, Cell pointer,
                                                 Pack* pack = nullptr) const;

    std::optional<Pack> m_stamp;
    Level m_under;
};

} // namespace carom
