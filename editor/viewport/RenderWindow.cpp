#include "editor/viewport/RenderWindow.h"

#include "editor/stage/Stage.h"
#include "editor/viewport/GlSupport.h"
#include "editor/viewport/OrbitCamera.h"
#include "editor/viewport/Renderer.h"

#include <QElapsedTimer>
#include <QPlatformSurfaceEvent>

namespace carom {
namespace {

/// Qt3D takes this many frames to load shaders and textures and then draw with them.
constexpr int loadingFrames = 3;

} // namespace

RenderWindow::RenderWindow(Stage& stage, OrbitCamera& camera, GlSupport gl)
    : m_stage(stage), m_camera(camera), m_governor(gl)
{
    setSurfaceType(OpenGLSurface);
    setFormat(viewportFormat());
    connect(&stage, &Stage::changed, this, &RenderWindow::redraw);
}

RenderWindow::~RenderWindow() = default;

void RenderWindow::redraw()
{
    m_framesOwed = std::max(m_framesOwed, 1);
    if (!m_timer.isActive())
        m_timer.start(0, this);
}

bool RenderWindow::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Resize: m_camera.setViewSize(size()); [[fallthrough]];
    case QEvent::Expose:
        m_framesOwed = loadingFrames;
        redraw();
        break;
    case QEvent::Timer:
        if (static_cast<QTimerEvent*>(event)->timerId() == m_timer.timerId())
            draw();
        break;
    case QEvent::PlatformSurface:
        if (static_cast<QPlatformSurfaceEvent*>(event)->surfaceEventType() ==
            QPlatformSurfaceEvent::SurfaceAboutToBeDestroyed)
            m_renderer.reset();
        break;
    default: break;
    }
    return QWindow::event(event);
}

void RenderWindow::draw()
{
    if (!isExposed()) {
        m_timer.stop();
        return;
    }
    if (!m_renderer)
        m_renderer = makeRenderer(*this);

    const ViewScene& scene = m_stage.scene();
    QElapsedTimer drawing;
    drawing.start();
    // While drawing, a sharp picture is worth more than a frame rate.
    const Quality least = scene.options.editing ? Quality::Low : Quality::Lowest;
    m_quality = scene.quality.value_or(std::max(m_governor.quality(), least));
    m_stage.thinParticles(finishOf(m_quality).particleShare);
    m_camera.setSubject(scene.bounds, scene.projection);
    if (m_renderer->draw(scene, m_camera, m_quality))
        m_framesOwed = loadingFrames;
    if (!scene.quality && m_quality == m_governor.quality())
        m_governor.measured(double(drawing.nsecsElapsed()) / 1e9);
    if (--m_framesOwed <= 0)
        m_timer.stop();
    emit frameDrawn();
}

} // namespace carom
