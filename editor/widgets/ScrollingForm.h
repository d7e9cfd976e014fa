#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace carom {

class Section;

/// A column of sections that fills `panel`. It scrolls up and down, and never sideways.
class ScrollingForm : public QScrollArea {
    Q_OBJECT

public:
    explicit ScrollingForm(QWidget& panel);

    Section& addSection(const QString& title);
    /// Unfolds the section that holds `target`, scrolls to it and gives it the focus.
    void reveal(QWidget& target);

    /// Makes Tab run down the form, whatever the order in which it was filled.
    void orderTabs();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    QVBoxLayout* m_column;
};

} // namespace carom
