#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace carom {

/// One line of a panel, in columns that all lines share: a gutter, a label, the editors, and room
/// for a small button.
class FormRow : public QWidget {
    Q_OBJECT

public:
    static constexpr int gutter = 16;

    /// With an empty `label`, the editors take its column too.
    FormRow(const QString& label, const QString& help, QWidget* parent = nullptr);

    /// Appends `editor`, and names it after the label unless it has an accessible name.
    void addEditor(QWidget* editor, int stretch = 1);
    void setMarker(QWidget* marker);
    void setButton(QWidget* button);
    void highlightLabel(bool on);
    /// Sets the label in italics while the things that are edited together disagree.
    void markMixed(bool mixed);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fitLabel();

    QString m_text;
    QLabel* m_label;
    QHBoxLayout* m_layout;
    QHBoxLayout* m_editors;
};

} // namespace carom
