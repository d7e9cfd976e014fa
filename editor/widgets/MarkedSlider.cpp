#include "editor/widgets/MarkedSlider.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace carom {

MarkedSlider::MarkedSlider(QWidget* parent) : QSlider(Qt::Horizontal, parent)
{
    setMinimumHeight(sizeHint().height() + 8);
}

void MarkedSlider::setMarks(std::vector<Mark> marks, const QString& text, const QColor& color)
{
    m_text = text;
    m_color = color;
    if (marks == m_marks)
        return;
    m_marks = std::move(marks);
    update();
}

void MarkedSlider::paintEvent(QPaintEvent* event)
{
    QSlider::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_color);
    std::optional<int> last;
    for (const Mark& mark : m_marks) {
        if (const int x = xOf(mark.value); std::exchange(last, x) != x)
            painter.drawPolygon(QPolygon({{x - 4, 0}, {x + 4, 0}, {x, 7}}));
    }
}

bool MarkedSlider::event(QEvent* event)
{
    constexpr int reach = 6;
    if (event->type() != QEvent::ToolTip)
        return QSlider::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto near = std::ranges::find_if(m_marks, [&](const Mark& mark) {
        return std::abs(xOf(mark.value) - help->pos().x()) <= reach;
    });
    QToolTip::showText(help->globalPos(),
                       near == m_marks.end() ? QString() : m_text.arg(near->number), this);
    return true;
}

int MarkedSlider::xOf(int value) const
{
    const int knob = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
    return knob / 2 + QStyle::sliderPositionFromValue(minimum(), maximum(), value, width() - knob);
}

} // namespace carom
