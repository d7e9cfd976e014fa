#include "editor/fields/ValueSlider.h"

#include "editor/widgets/NumberTexts.h"
#include "editor/widgets/WidgetStrokes.h"

#include <QMouseEvent>
#include <QPainter>

namespace carom {
namespace {

constexpr double handleReach = 8;

} // namespace

ValueSlider::ValueSlider(Document& document, PropertyBinding binding, QWidget* parent)
    : QSlider(Qt::Horizontal, parent), m_binding(std::move(binding)), m_drag(document, *this),
      m_step(stepOf(m_binding.info))
{
    const Interval usual = m_binding.info.usualRange;
    setRange(qRound(usual.low / m_step), qRound(usual.high / m_step));
    setObjectName(m_binding.objectName() + ".slider");
    setAccessibleName(m_binding.title());
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);

    // The keyboard's way in; the mouse goes through `dragTo`.
    connect(this, &QSlider::valueChanged, &document, [this, &document](int steps) {
        const auto change = [&](Pack& pack) { return m_binding.set(pack, tidied(steps * m_step)); };
        document.edit(changeName(m_binding.title()), change, {.mergeKey = m_binding.objectName()});
    });
}

void ValueSlider::showValue(double number, bool mixed)
{
    if (std::exchange(m_mixed, mixed) != mixed)
        update();
    const QSignalBlocker blocker(this);
    setValue(qRound(std::clamp<double>(number / m_step, minimum(), maximum())));
}

QPointF ValueSlider::pointAt(double number) const
{
    const auto [low, high] = m_binding.info.usualRange;
    const double share = std::clamp((number - low) / (high - low), 0.0, 1.0);
    return {handleReach + share * (width() - 2 * handleReach), height() / 2.0};
}

void ValueSlider::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto track = [&](QPointF from, QPointF to, const QColor& color) {
        painter.setPen(QPen(color, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(from, to);
    };
    const auto [low, high] = m_binding.info.usualRange;
    const QColor accent = palette().color(m_mixed ? QPalette::PlaceholderText : QPalette::Link);
    const QPointF handle = pointAt(value() * m_step);
    track(pointAt(low), pointAt(high), faded(palette().color(QPalette::WindowText), 0.18));
    if (!m_mixed)
        track(pointAt(0), handle, accent);
    drawHandle(painter, handle, accent, palette(), underMouse() || hasFocus() || m_drag.active());
}

void ValueSlider::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_drag.begin();
    m_grip = event->position().x() - pointAt(m_binding.get()).x();
    if (std::abs(m_grip) > handleReach) {
        m_grip = 0;
        dragTo(event->position().x());
    }
}

void ValueSlider::mouseMoveEvent(QMouseEvent* event)
{
    dragTo(event->position().x() - m_grip);
}

void ValueSlider::dragTo(double x)
{
    const PropertyInfo& info = m_binding.info;
    const auto [low, high] = info.usualRange;
    const double share = std::clamp((x - handleReach) / (width() - 2 * handleReach), 0.0, 1.0);
    // A pixel can be several steps, and the default must not fall between two pixels.
    const bool atDefault =
        share > 0 && share < 1 && std::abs(x - pointAt(info.defaultValue).x()) <= 0.5;
    const double number =
        atDefault ? info.defaultValue : roundedTo(m_step, low + share * (high - low));
    m_drag.edit(changeName(m_binding.title()),
                [&](Pack& pack) { return m_binding.set(pack, number); });
}

void ValueSlider::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace carom
