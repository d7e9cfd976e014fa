#pragma once

#include "core/lab/Traces.h"

#include <QWidget>

namespace carom {

class Stage;

/// Lays a heat map over both views, and is its legend.
class HeatOverlay : public QWidget {
    Q_OBJECT

public:
    explicit HeatOverlay(Stage& stage, QWidget* parent = nullptr);

    /// With the texts for the ends of its scale.
    void showMap(HeatMap map, const QString& low, const QString& high);
    /// Nothing unless there are both.
    void showMap(const std::optional<Traces>& traces, std::optional<HeatKind> kind);

    QSize sizeHint() const override { return {200, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Stage& m_stage;
    QString m_low;
    QString m_high;
    /// The stage holds it too, and may outlast this.
    std::shared_ptr<HeatMap> m_map = std::make_shared<HeatMap>();
};

} // namespace carom
