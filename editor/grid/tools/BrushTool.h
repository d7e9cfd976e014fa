#pragma once

#include "editor/grid/tools/GridTool.h"

#include <QCoreApplication>

namespace carom {

/// Paints or erases wherever it is dragged. The right button does the other of the two.
class BrushTool : public GridTool {
    Q_DECLARE_TR_FUNCTIONS(carom::BrushTool)

public:
    enum class Job { Paint, Erase, Scatter };

    BrushTool(Canvas& canvas, Job job) : GridTool(canvas), m_job(job) {}

    void press(const Touch& touch) override;
    void dragTo(const Touch& touch) override;
    std::vector<Ghost> preview(Cell cell) const override;
    QString hint() const override;

private:
    /// What it picks from, each as often as it should come.
    std::vector<Tile> choices() const;
    std::vector<Dab> dabsOf(std::span<const Cell> cells, std::span<const Tile> choices,
                            uint64_t stroke) const;

    Job m_job;
    std::vector<Tile> m_choices;
    uint64_t m_stroke = 0; ///< Counts them, so that each scatters in its own way.
    std::optional<Cell> m_last;
};

} // namespace carom
