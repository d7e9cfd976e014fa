#include "editor/grid/FlatView.h"

#include "core/scene/qt/ScenePainter.h"
#include "editor/handles/ZoomGestures.h"
#include "editor/stage/Stage.h"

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

FlatProjection FlatView::map() const
{
    // In Play a tower moves with its ball.
    if (m_chosenMap && (m_stage.isEditing() || !m_stage.scene().projection))
        return {size(), m_chosenMap->centre, m_chosenMap->scale};
    return FlatProjection::fitting(m_stage.scene().bounds, size(), frameMargin);
}

void FlatView::bringIntoView(const Box& box)
{
    const QRectF wanted = map().toView(box);
    const auto shift = [](double low, double high, double room) {
        return low < 0 ? -low : std::min(room - high, 0.0);
    };
    const QPointF way(shift(wanted.left(), wanted.right(), width()),
                      shift(wanted.top(), wanted.bottom(), height()));
    if (!way.isNull())
        panBy(way);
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
    const ViewScene& scene = m_stage.scene();
    QPainter painter(this);
    painter.drawImage(0, 0, m_fixtures);
    paintOverFixtures(painter);
    forEachRound(painter, [&](const FlatProjection& round) {
        paintPieces(painter, round, scene.actors, scene, scene.textures.pictures());
        paintStrokes(painter, round, scene.strokes);
    });
    if (m_cardsShown)
        paintPanels(painter, size(), scene.panels);
    emit frameDrawn();
}

void FlatView::wheelEvent(QWheelEvent* event)
{
    if (const auto slide = touchpadSlide(*event))
        panBy(*slide);
    else if (m_stage.scene().projection && !event->modifiers().testFlag(Qt::ControlModifier))
        panBy({0, event->angleDelta().y() * 0.75});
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
    const ViewScene& scene = m_stage.scene();
    const double fitted = FlatProjection::fitting(scene.bounds, size(), frameMargin).scale;
    FlatProjection zoomed = map();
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
    const ViewScene& scene = m_stage.scene();
    if (m_fixturesVersion == scene.fixturesVersion && m_fixturesMap == map() &&
        m_fixtures.devicePixelRatio() == devicePixelRatioF())
        return;
    m_fixturesVersion = scene.fixturesVersion;
    m_fixturesMap = map();
    m_fixtures = QImage((size() + QSize(1, 1)) * devicePixelRatioF(), QImage::Format_RGB32);
    m_fixtures.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&m_fixtures);
    // The work stands out better from a quiet sky.
    const Sky dusk{dimmed(scene.scenery.sky.top, 0.25), backdropColor};
    paintSky(painter, rect().adjusted(0, 0, 1, 1),
             scene.options.editing ? dusk : scene.scenery.sky);
    const QRectF board = m_fixturesMap.toView(scene.board);
    if (scene.options.editing)
        painter.fillRect(board & rect(), QColor(boardColor));
    if (!scene.projection) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setOpacity(scene.options.editing ? 0.6 : 1);
        painter.drawImage(board, scene.ground);
        painter.setOpacity(1);
    }
    paintGround(painter);
    forEachRound(painter, [&](const FlatProjection& round) {
        paintPieces(painter, round, scene.fixtures, scene, scene.textures.pictures(),
                    scene.leastFlatHeight);
    });
}

void FlatView::forEachRound(QPainter& painter,
                            const std::function<void(const FlatProjection&)>& paint) const
{
    const ViewScene& scene = m_stage.scene();
    if (scene.projection) {
        painter.setOpacity(scene.options.editing ? 0.3 : 1);
        for (const int side : {-1, 1}) {
            FlatProjection beside = map();
            beside.centre.x += side * scene.board.size().x;
            paint(beside);
        }
        painter.setOpacity(1);
    }
    paint(map());
}

} // namespace carom
