#include "editor/grid/FlatView.h"

#include "editor/scene/ScenePainter.h"
#include "editor/scene/Stage.h"
#include "editor/scene/Wheel.h"

#include <QGestureEvent>
#include <QPainter>

namespace carom {
namespace {

constexpr double frameMargin = 12;

} // namespace

FlatView::FlatView(Stage& stage, QWidget* parent) : QWidget(parent), m_stage(stage)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    grabGesture(Qt::PinchGesture);
    connect(&stage, &Stage::changed, this, qOverload<>(&QWidget::update));
    connect(&stage, &Stage::levelSwitched, this, &FlatView::frameLevel);
}

Vec2 FlatView::fieldPoint(QPointF pixel, double /*fallbackY*/) const
{
    return map().toField(pixel);
}

void FlatView::frameLevel()
{
    m_chosenMap.reset();
    update();
}

FlatMap FlatView::map() const
{
    if (m_chosenMap)
        return {size(), m_chosenMap->centre, m_chosenMap->scale};
    return FlatMap::fitting(m_stage.scene().bounds, size(), frameMargin);
}

bool FlatView::event(QEvent* event)
{
    if (const auto zoom = touchpadZoom(*event)) {
        zoomAbout(static_cast<QNativeGestureEvent*>(event)->position(), *zoom);
        return true;
    }
    if (event->type() != QEvent::Gesture)
        return QWidget::event(event);
    if (const auto* pinch = static_cast<QPinchGesture*>(
            static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture))) {
        if (pinch->state() == Qt::GestureStarted) {
            pinchStarted();
        } else if (pinch->state() == Qt::GestureUpdated) {
            panBy(pinch->centerPoint() - pinch->lastCenterPoint());
            zoomAbout(mapFromGlobal(pinch->centerPoint()), pinch->scaleFactor());
        }
    }
    return true;
}

void FlatView::paintEvent(QPaintEvent* /*event*/)
{
    refreshFixtures();
    const Scene& scene = m_stage.scene();
    QPainter painter(this);
    painter.drawImage(0, 0, m_fixtures);
    paintPieces(painter, map(), scene.actors, scene.faces);
    paintStrokes(painter, map(), scene.strokes);
    if (m_cardsShown)
        paintCards(painter, size(), scene.cards);
    emit frameDrawn();
}

void FlatView::wheelEvent(QWheelEvent* event)
{
    if (const auto slide = touchpadSlide(*event))
        panBy(*slide);
    else
        zoomAbout(event->position(), wheelZoom(*event));
}

void FlatView::mousePressEvent(QMouseEvent* event)
{
    m_lastPointer = event->position();
}

void FlatView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - std::exchange(m_lastPointer, event->position());
    if (event->buttons().testFlag(Qt::MiddleButton))
        panBy(moved);
}

void FlatView::zoomAbout(QPointF pixel, double factor)
{
    const Scene& scene = m_stage.scene();
    const double fitted = FlatMap::fitting(scene.bounds, size(), frameMargin).scale;
    FlatMap zoomed = map();
    const Vec2 anchor = zoomed.toField(pixel);
    zoomed.scale =
        std::clamp(zoomed.scale * factor, fitted / 4, std::max(fitted * 4, 300 / scene.depth));
    zoomed.centre += anchor - zoomed.toField(pixel);
    m_chosenMap = zoomed;
    update();
}

void FlatView::panBy(QPointF pixels)
{
    m_chosenMap = map();
    m_chosenMap->centre -= Vec2(pixels.x(), -pixels.y()) / m_chosenMap->scale;
    update();
}

void FlatView::refreshFixtures()
{
    const Scene& scene = m_stage.scene();
    if (m_fixturesVersion == scene.fixturesVersion && m_fixturesMap == map() &&
        m_fixtures.devicePixelRatio() == devicePixelRatioF())
        return;
    m_fixturesVersion = scene.fixturesVersion;
    m_fixturesMap = map();
    m_fixtures = QImage((size() + QSize(1, 1)) * devicePixelRatioF(), QImage::Format_RGB32);
    m_fixtures.setDevicePixelRatio(devicePixelRatioF());
    m_fixtures.fill(backdropColor);
    QPainter painter(&m_fixtures);
    const QRectF board = m_fixturesMap.toView(scene.board);
    painter.fillRect(board & rect(), QColor(boardColor));
    // The plain ground's lines would be taken for those of the cells.
    if (!scene.options.editing || m_stage.level().settings().field.background != Backdrop::Grid) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setOpacity(scene.options.editing ? 0.5 : 1);
        painter.drawImage(board, scene.ground);
        painter.setOpacity(1);
    }
    paintGround(painter);
    paintPieces(painter, m_fixturesMap, scene.fixtures, scene.faces);
}

} // namespace carom
