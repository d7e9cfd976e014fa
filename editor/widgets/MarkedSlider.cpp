#include "editor/widgets/MarkedSlider.h"
#include "editor/common/Texts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace carom {

MarkedSlider::MarkedSlider(QWidget* parent) : QSlider(Qt::Horizontal, parent)
{
    setMinimumHeight(sizeHint().height() + 16);
}

void MarkedSlider::setMarks(std::vector<Mark> marks)
{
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
    std::pair<int, QRgb> last;
    for (const Mark& mark : m_marks) {
        if (const std::pair look(xOf(mark.value), mark.color); std::exchange(last, look) != look) {
            painter.setBrush(QColor(mark.color));
            painter.drawPolygon(mark.shape.translated(look.first, 5));
        }
    }
}

bool MarkedSlider::event(QEvent* event)
{
    constexpr int reach = 6;
    if (event->type() != QEvent::ToolTip)
        return QSlider::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList texts;
    for (const Mark& mark : m_marks) {
        if (std::abs(xOf(mark.value) - help->pos().x()) <= reach)
            texts << mark.text;
    }
    texts.removeDuplicates();
    QToolTip::showText(help->globalPos(),
                       texts.isEmpty() ? QString() : asRichText(texts.join('\n')), this);
    return true;
}

int MarkedSlider::xOf(int value) const
{
    const int knob = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
    return knob / 2 + QStyle::sliderPositionFromValue(minimum(), maximum(), value, width() - knob);
}

} // namespace carom
