#include "editor/fields/ArrowEditor.h"

#include "editor/common/Texts.h"
#include "editor/widgets/NumberTexts.h"
#include "editor/widgets/WidgetStrokes.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace carom {
namespace {

constexpr double dialMargin = 7;
/// Within so many pixels of an axis the arrow lies on it.
constexpr double snap = 3;

double lengthOf(QPointF vector)
{
    return std::hypot(vector.x(), vector.y());
}

} // namespace

ArrowEditor::ArrowEditor(Document& document, PropertyBinding x, PropertyBinding y, QWidget* parent)
    : QWidget(parent), m_x(std::move(x)), m_y(std::move(y)), m_drag(document, *this)
{
    setObjectName(m_x.parentName() + ".arrow");
    setAccessibleName(m_x.owner);
    setToolTip(asRichText(tr(
        "Drag the arrow to set the direction and strength of the pull. The centre is no pull.")));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAttribute(Qt::WA_Hover);
    connect(&document, &Document::changed, this, &ArrowEditor::refresh);
    connect(&document, &Document::currentChanged, this, &ArrowEditor::refresh);
    refresh();
}

void ArrowEditor::refresh()
{
    const QPointF pull(m_x.get(), m_y.get());
    const bool mixed = m_x.mixed() || m_y.mixed();
    if (pull != m_pull || mixed != m_mixed)
        update();
    m_pull = pull;
    m_mixed = mixed;
}

QPointF ArrowEditor::centre() const
{
    return {height() / 2.0 + dialMargin, height() / 2.0};
}

double ArrowEditor::radius() const
{
    return height() / 2.0 - dialMargin;
}

QPointF ArrowEditor::pointAt(QPointF pull) const
{
    const double strength = lengthOf(pull);
    if (strength == 0)
        return centre();
    const double reach = radius() * std::sqrt(std::min(strength / strongest(), 1.0));
    return centre() + QPointF(pull.x(), -pull.y()) * (reach / strength);
}

void ArrowEditor::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton ||
        lengthOf(event->position() - centre()) > radius() + dialMargin)
        return;
    m_drag.begin();
    // Merely taking hold of the tip must not round the values.
    if (lengthOf(event->position() - pointAt(m_pull)) > 2 * snap)
        dragTo(event->position());
}

void ArrowEditor::mouseMoveEvent(QMouseEvent* event)
{
    dragTo(event->position());
}

void ArrowEditor::dragTo(QPointF point)
{
    const auto snapped = [](double pixels) { return std::abs(pixels) <= snap ? 0 : pixels; };
    QPointF pull(snapped(point.x() - centre().x()), snapped(centre().y() - point.y()));
    if (const double reach = lengthOf(pull); reach > 0)
        pull *= strongest() * std::pow(std::min(reach / radius(), 1.0), 2) / reach;
    m_drag.edit(changeName(m_x.owner), [&](Pack& pack) {
        return m_x.set(pack, roundedTo(stepOf(m_x.info), pull.x())).and_then([&] {
            return m_y.set(pack, roundedTo(stepOf(m_y.info), pull.y()));
        });
    });
}

void ArrowEditor::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawCard(painter, rect(), palette(), false);
    drawDial(painter);
    drawTexts(painter);
    painter.setOpacity(m_mixed ? 0.35 : 1);

    const QColor accent = palette().color(QPalette::Link);
    const bool hot = underMouse() || m_drag.active();
    if (m_pull.isNull()) {
        drawHandle(painter, centre(), accent, palette(), hot);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(accent, hot ? 0.4 : 0.2));
    painter.drawEllipse(pointAt(m_pull), dialMargin - 1, dialMargin - 1);
    painter.setBrush(accent);
    painter.drawEllipse(centre(), 2.5, 2.5);
    drawArrow(painter, {centre(), pointAt(m_pull)}, accent, 2.5);
}

void ArrowEditor::drawDial(QPainter& painter) const
{
    const QColor ink = palette().color(QPalette::Text);
    painter.setPen(QPen(faded(ink, 0.18), 1));
    painter.setBrush(faded(ink, 0.05));
    painter.drawEllipse(centre(), radius(), radius());
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre(), radius() / 2, radius() / 2);
    painter.setPen(QPen(faded(ink, 0.35), 1, Qt::DotLine));
    for (const QPointF axis : {QPointF(radius(), 0), QPointF(0, radius())})
        painter.drawLine(centre() - axis, centre() + axis);
}

void ArrowEditor::drawTexts(QPainter& painter) const
{
    const QColor ink = palette().color(QPalette::Text);
    const double left = centre().x() + radius() + 2 * dialMargin;
    const QRectF upper(left, 0, width() - left - dialMargin, height() * 0.45);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(QRectF(upper.bottomLeft() + QPointF(0, 3), upper.size()), Qt::TextWordWrap,
                     m_pull.isNull() ? tr("Drag from the centre to pull the ball.")
                                     : tr("Drag the arrow to turn or stretch it."));
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(ink);
    const QString strength =
        displayNumber(roundedTo(0.01, lengthOf(m_pull)), locale()) + unitSuffix(m_y.info);
    painter.drawText(upper, Qt::AlignBottom,
                     m_mixed           ? mixedText()
                     : m_pull.isNull() ? tr("No pull")
                                       : strength);
}

} // namespace carom
