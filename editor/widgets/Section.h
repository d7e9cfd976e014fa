#pragma once

#include <QWidget>

class QAbstractButton;
class QVBoxLayout;

namespace carom {

/// The gap between the rows of a panel.
inline constexpr int rowSpacing = 3;

/// Rows under a heading that folds them away.
class Section : public QWidget {
    Q_OBJECT

public:
    explicit Section(const QString& title, QWidget* parent = nullptr);

    QVBoxLayout& rows() { return *m_rows; }
    QString title() const;
    void expand();

private:
    QAbstractButton* m_heading;
    QVBoxLayout* m_rows;
};

} // namespace carom
