#pragma once

#include "core/lab/Insights.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace carom {

class Lab;

/// Says what stands out in the level's games, one thing at a time, and leads to it.
class InsightBar : public QWidget {
    Q_OBJECT

public:
    explicit InsightBar(Lab& lab, QWidget* parent = nullptr);

    void refresh();

signals:
    void watchRequested(uint64_t seed);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* addButton(const char* name, const QString& text, const QString& help);
    void showCurrent();
    void selectCells();

    Lab& m_lab;
    std::vector<Insight> m_insights;
    size_t m_current = 0;
    bool m_known = false;
    QLabel* m_text;
    QToolButton* m_cells;
    QToolButton* m_watch;
    QToolButton* m_next;
};

} // namespace carom
