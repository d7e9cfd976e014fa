#pragma once

#include <QSlider>

namespace carom {

/// A slider with a small mark over each of some values. A mark's tooltip says what it is.
class MarkedSlider : public QSlider {
    Q_OBJECT

public:
    explicit MarkedSlider(QWidget* parent = nullptr);

    struct Mark {
        int value;
        int number; ///< For its text.

        bool operator==(const Mark&) const = default;
    };

    /// `text` has `%1` for a mark's number.
    void setMarks(std::vector<Mark> marks, const QString& text, const QColor& color);
    const std::vector<Mark>& marks() const { return m_marks; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    int xOf(int value) const;

    std::vector<Mark> m_marks;
    QString m_text;
    QColor m_color;
};

} // namespace carom
