#pragma once

#include "core/lab/Traces.h"

#include <QWidget>

namespace carom {

class Lab;
class Stage;

/// Lays one of the lab's heat maps over both views, and is its legend.
class HeatOverlay : public QWidget {
    Q_OBJECT

public:
    HeatOverlay(Lab& lab, Stage& stage, QWidget* parent = nullptr);

    void setKind(std::optional<HeatKind> kind);
    bool isOn() const { return m_kind.has_value(); }

    QSize sizeHint() const override { return {200, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Lab& m_lab;
    Stage& m_stage;
    std::optional<HeatKind> m_kind;
    /// The stage holds it too, and may outlast this.
    std::shared_ptr<HeatMap> m_map = std::make_shared<HeatMap>();
};

} // namespace carom
