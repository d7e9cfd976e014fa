#include "editor/viewport/RenderWindow.h"

#include "editor/stage/Stage.h"
#include "editor/viewport/GlSupport.h"
#include "editor/viewport/SceneEntity.h"

#include <QAspectEngine>
#include <QCoreAspect>
#include <QElapsedTimer>
#include <QPlatformSurfaceEvent>
#include <QRenderAspect>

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

RenderWindow::~RenderWindow()
{
    stopEngine();
}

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
            stopEngine();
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
    const bool starting = !m_engine;
    if (starting) {
        // The other back end needs other shaders. Qt3D makes its context in the default format.
        qputenv("QT3D_RENDERER", "opengl");
        QSurfaceFormat::setDefaultFormat(requestedFormat());
        m_engine = std::make_unique<Qt3DCore::QAspectEngine>();
        m_engine->setRunMode(Qt3DCore::QAspectEngine::Manual);
        m_engine->registerAspect(new Qt3DCore::QCoreAspect);
        m_engine->registerAspect(new Qt3DRender::QRenderAspect);
        m_root = new SceneEntity(*this);
    }

    const ViewScene& scene = m_stage.scene();
    QElapsedTimer drawing;
    drawing.start();
    // While drawing, a sharp picture is worth more than a frame rate.
    const Quality least = scene.options.editing ? Quality::Low : Quality::Lowest;
    m_quality = scene.quality.value_or(std::max(m_governor.quality(), least));
    m_stage.thinParticles(finishOf(m_quality).particleShare);
    m_camera.setSubject(scene.bounds, scene.projection);
    if (m_root->show(scene, m_camera, m_quality))
        m_framesOwed = loadingFrames;
    if (starting)
        m_engine->setRootEntity(Qt3DCore::QEntityPtr(m_root));
    m_engine->processFrame();
    if (!scene.quality && m_quality == m_governor.quality())
        m_governor.measured(double(drawing.nsecsElapsed()) / 1e9);
    if (--m_framesOwed <= 0)
        m_timer.stop();
    emit frameDrawn();
}

void RenderWindow::stopEngine()
{
    // An engine that is deleted with its root still set crashes.
    if (m_engine)
        m_engine->setRootEntity({});
    m_engine.reset();
    m_root = nullptr;
}

} // namespace carom
