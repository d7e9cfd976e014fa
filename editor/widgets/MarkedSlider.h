#pragma once

#include <QPolygon>
#include <QSlider>

namespace carom {

/// A slider with a small mark over each of some values. A mark's tooltip says what it is.
class MarkedSlider : public QSlider {
    Q_OBJECT

public:
    explicit MarkedSlider(QWidget* parent = nullptr);

    struct Mark {
        int value;
        QString text;
        QRgb color;
        QPolygon shape; ///< About its middle, so that colour is not all that tells marks apart.

        bool operator==(const Mark&) const = default;
    };

    void setMarks(std::vector<Mark> marks);
    const std::vector<Mark>& marks() const { return m_marks; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    int xOf(int value) const;

    std::vector<Mark> m_marks;
};

} // namespace carom
