#include "editor/viewport/Viewport.h"

#include "editor/stage/Stage.h"
#include "editor/viewport/RenderWindow.h"

#include <QBoxLayout>

namespace carom {
namespace {

constexpr double autoRotateSpeed = 12; ///< Degrees a second.

} // namespace

Viewport::Viewport(Stage& stage, GlSupport gl, QWidget* parent)
    : QWidget(parent), m_window(new RenderWindow(stage, m_camera, gl)),
      m_container(createWindowContainer(m_window, this))
{
    m_window->installEventFilter(this);
    m_container->setFocusPolicy(Qt::StrongFocus);
    m_container->setAccessibleName(tr("3D view"));
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->addWidget(m_container);
    connect(m_window, &RenderWindow::frameDrawn, this, &Viewport::frameDrawn);
    connect(&stage, &Stage::levelSwitched, this, &Viewport::frameLevel);
    m_rotation.setInterval(16);
    connect(&m_rotation, &QTimer::timeout, this, [this] {
        m_camera.orbit(0, autoRotateSpeed * double(m_sinceRotation.restart()) / 1000);
        m_window->redraw();
    });
}

void Viewport::lookFrom(OrbitCamera::Angles angles)
{
    m_camera.lookFrom(angles);
    m_window->redraw();
}

void Viewport::setAutoRotate(bool rotating)
{
    m_sinceRotation.start();
    if (rotating)
        m_rotation.start();
    else
        m_rotation.stop();
}

Quality Viewport::quality() const
{
    return m_window->quality();
}

QWindow* Viewport::surface() const
{
    return m_window;
}

Vec2 Viewport::fieldPoint(QPointF pixel, double fallbackY) const
{
    return m_camera.fieldPoint(pixel, fallbackY);
}

void Viewport::addInputFilter(QObject* filter)
{
    m_window->installEventFilter(filter);
}

void Viewport::setPointerShape(Qt::CursorShape shape)
{
    m_window->setCursor(shape);
}

void Viewport::takeFocus()
{
    m_container->setFocus();
}

void Viewport::frameLevel()
{
    m_camera.frame();
    m_window->redraw();
}

void Viewport::zoomBy(double factor)
{
    m_camera.zoom(factor, QRectF(rect()).center());
    m_window->redraw();
}

bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!m_cameraInput.handle(*event))
        return false;
    m_window->redraw();
    return true;
}

} // namespace carom
