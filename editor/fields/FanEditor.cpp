#include "editor/fields/FanEditor.h"

#include "editor/common/Texts.h"
#include "editor/widgets/NumberTexts.h"
#include "editor/widgets/WidgetStrokes.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace carom {
namespace {

constexpr int margin = 7;
constexpr int usualRadius = 52;
constexpr int surfaceDepth = 4;
/// A press that moves less than this only selects the fan.
constexpr double dragThreshold = 4;

} // namespace

FanEditor::FanEditor(Document& document, PropertyBinding min, PropertyBinding max,
                     std::optional<PropertyBinding> mode, QWidget* parent)
    : QAbstractButton(parent), m_min(std::move(min)), m_max(std::move(max)),
      m_mode(std::move(mode)), m_drag(document, *this)
{
    setObjectName(m_min.parentName() + ".fan");
    setText(m_min.owner);
    setToolTip(asRichText(
        m_mode
            ? tr("The angles at which the ball leaves, measured from the dotted normal. Drag an edge to change them; a mirror then becomes a clamp.")
            : tr("The angles at which the ball leaves, measured from straight up. Drag an edge to change them.")));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::NoFocus);
    setMouseTracking(true);
    connect(&document, &Document::changed, this, &FanEditor::refresh);
    connect(&document, &Document::currentChanged, this, &FanEditor::refresh);
    refresh();
}

void FanEditor::refresh()
{
    const State state{
        {m_mode ? BounceMode(int(m_mode->get())) : BounceMode::Random, m_min.get(), m_max.get()},
        m_min.overridden() || m_max.overridden() || (m_mode && m_mode->overridden()),
        m_min.mixed() || m_max.mixed() || (m_mode && m_mode->mixed())};
    if (std::exchange(m_state, state) != state)
        update();
}

QSize FanEditor::sizeHint() const
{
    return {140, 2 * fontMetrics().height() + usualRadius + surfaceDepth + 3 * margin - 2};
}

QPointF FanEditor::pivot() const
{
    return {width() / 2.0, double(height() - fontMetrics().height() - surfaceDepth - margin + 1)};
}

double FanEditor::radius() const
{
    return std::min<double>(usualRadius, width() / 2.0 - margin - 2);
}

QPointF FanEditor::pointAt(double degrees) const
{
    const double radians = qDegreesToRadians(degrees);
    return pivot() + QPointF(std::sin(radians), -std::cos(radians)) * radius();
}

double FanEditor::angleAt(QPointF point) const
{
    const QPointF offset = point - pivot();
    return qRadiansToDegrees(std::atan2(std::abs(offset.x()), -offset.y()));
}

FanEditor::Edge FanEditor::nearestEdge(QPointF point) const
{
    // A closed fan at either end of the scale can open only one way.
    const BounceRule& rule = m_state.rule;
    if (rule.min == m_min.info.range.high)
        return Edge::Min;
    return rule.max > 0 && angleAt(point) < (rule.min + rule.max) / 2 ? Edge::Min : Edge::Max;
}

void FanEditor::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    setChecked(true);
    m_edge = nearestEdge(event->position());
    m_pressedAt = event->position();
    m_modeAtPress = m_state.rule.mode;
    m_drag.begin();
}

void FanEditor::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag.active()) {
        const Edge edge = nearestEdge(event->position());
        if (std::exchange(m_edge, edge) != edge)
            update();
        return;
    }
    if (m_pressedAt && QLineF(*m_pressedAt, event->position()).length() < dragThreshold)
        return;
    m_pressedAt.reset();

    const PropertyBinding& edge = m_edge == Edge::Min ? m_min : m_max;
    const double angle = std::min(std::round(angleAt(event->position())), edge.info.range.high);
    // A mirror ignores its range, so that the drag would do nothing.
    const bool wasMirror = m_mode && m_modeAtPress == BounceMode::Mirror;
    m_drag.edit(changeName(edge.title()), [&](Pack& pack) {
        return edge.set(pack, angle).and_then([&] {
            return wasMirror ? m_mode->set(pack, double(BounceMode::Clamp)) : Result<void>();
        });
    });
}

void FanEditor::leaveEvent(QEvent* /*event*/)
{
    if (!m_drag.active())
        m_edge = Edge::None;
    update();
}

QString FanEditor::caption() const
{
    if (m_state.mixed)
        return mixedText();
    const BounceRule& rule = m_state.rule;
    const auto degrees = [&](double angle) {
        return displayNumber(roundedTo(0.1, angle), locale());
    };
    QString range = tr("%1°–%2°").arg(degrees(rule.min), degrees(rule.max));
    if (!m_mode)
        return range;
    const QString mode = translated(m_mode->info.choices[size_t(rule.mode)].label);
    return rule.mode == BounceMode::Mirror ? mode : tr("%1 %2", "mode, range").arg(mode, range);
}

void FanEditor::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawCard(painter, rect(), palette(), isChecked());
    drawSurface(painter);
    painter.setOpacity(m_state.mixed ? 0.35 : 1);
    drawRange(painter);
    painter.setOpacity(1);
    drawTexts(painter);
}

void FanEditor::drawSurface(QPainter& painter) const
{
    const QColor ink = palette().color(QPalette::Text);
    const double reach = radius();
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(ink, 0.05));
    painter.drawPie(QRectF(pivot() - QPointF(reach, reach), QSizeF(reach, reach) * 2), 0, 180 * 16);
    painter.setBrush(faded(ink, 0.35));
    painter.drawRoundedRect(
        QRectF(pointAt(-90) - QPointF(4, 0), QSizeF(2 * reach + 8, surfaceDepth)), 2, 2);
    painter.setPen(QPen(faded(ink, 0.25), 1));
    for (int degrees = -75; degrees <= 75; degrees += 15)
        painter.drawLine(QLineF(pivot(), pointAt(degrees)).pointAt(0.93), pointAt(degrees));
    painter.setPen(QPen(faded(ink, 0.5), 1, Qt::DotLine));
    painter.drawLine(pivot(), pointAt(0));
}

void FanEditor::drawRange(QPainter& painter) const
{
    const auto [mode, min, max] = m_state.rule;
    const bool mirror = mode == BounceMode::Mirror;
    const QColor ink = palette().color(QPalette::Text);
    const QColor color = mirror ? faded(ink, 0.25) : palette().color(QPalette::Link);
    const QRectF circle(pivot() - QPointF(radius(), radius()), QSizeF(radius(), radius()) * 2);
    for (const int side : {-1, 1}) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(color, mirror ? 0.15 : 0.3));
        painter.drawPie(circle, qRound((90 - side * min) * 16), qRound(side * (min - max) * 16));
        painter.setPen(QPen(color, mirror ? 1 : 1.5));
        for (const double angle : {min, max}) {
            if (side > 0 || angle > 0)
                painter.drawLine(pivot(), pointAt(side * angle));
        }
    }
    if (mirror) {
        const QColor accent = palette().color(QPalette::Link);
        painter.setPen(QPen(accent, 1.5));
        painter.drawLine(pointAt(-35), pivot());
        drawArrow(painter, {pivot(), pointAt(35)}, accent, 1.5);
    }
    for (const int side : {-1, 1}) {
        if (side > 0 || min > 0)
            drawHandle(painter, pointAt(side * min), color, palette(), m_edge == Edge::Min);
        drawHandle(painter, pointAt(side * max), color, palette(), m_edge == Edge::Max);
    }
}

void FanEditor::drawTexts(QPainter& painter) const
{
    const QColor ink = palette().color(QPalette::Text);
    const QRect room = rect().adjusted(2, margin - 3, -2, 3 - margin);
    const auto write = [&](const QString& line, Qt::Alignment place, int inset) {
        painter.drawText(
            room, int(place | Qt::AlignHCenter),
            painter.fontMetrics().elidedText(line, Qt::ElideMiddle, room.width() - inset));
    };
    painter.setPen(palette().color(QPalette::PlaceholderText));
    QFont small = font();
    if (small.pointSizeF() > 0)
        small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(fontMetrics().horizontalAdvance(caption()) > room.width() ? small : font());
    write(caption(), Qt::AlignBottom, 0);
    QFont title = font();
    title.setUnderline(hasFocus());
    painter.setFont(title);
    painter.setPen(ink);
    write(text(), Qt::AlignTop, m_state.overridden ? 4 * margin : 0);
    if (m_state.overridden)
        drawScopeMark(painter, {margin + 2.0, room.top() + fontMetrics().height() / 2.0}, true,
                      palette());
}

} // namespace carom
