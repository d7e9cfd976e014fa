#pragma once

#include <QWidget>

class QButtonGroup;
class QGridLayout;
class QStackedLayout;
class QVBoxLayout;

namespace carom {

class FanEditor;

/// Fans side by side, and under them the rows of the one that was touched last. So all the bounce
/// rules can be seen and dragged in the room that one would take.
class FanTabs : public QWidget {
    Q_OBJECT

public:
    explicit FanTabs(QWidget* parent = nullptr);

    /// Returns the place for the fan's rows.
    QVBoxLayout& add(FanEditor* fan);
    /// Selects the fan whose rows hold `widget`, if there is one.
    void select(const QWidget& widget);

private:
    QButtonGroup* m_fans;
    QGridLayout* m_grid;
    QStackedLayout* m_pages;
};

} // namespace carom
