#include "editor/viewport/RenderWindow.h"

#include "editor/scene/Stage.h"
#include "editor/viewport/GlSupport.h"
#include "editor/viewport/SceneEntity.h"

#include <QAspectEngine>
#include <QCoreAspect>
#include <QPlatformSurfaceEvent>
#include <QRenderAspect>

namespace carom {
namespace {

/// Qt3D takes this many frames to load shaders and textures and then draw with them.
constexpr int loadingFrames = 3;

} // namespace

RenderWindow::RenderWindow(Stage& stage, OrbitCamera& camera, bool smoothEdges)
    : m_stage(stage), m_camera(camera)
{
    setSurfaceType(OpenGLSurface);
    setFormat(viewportFormat(smoothEdges));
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
    if (!m_engine) {
        // The other back end needs other shaders. Qt3D makes its context in the default format.
        qputenv("QT3D_RENDERER", "opengl");
        QSurfaceFormat::setDefaultFormat(requestedFormat());
        m_engine = std::make_unique<Qt3DCore::QAspectEngine>();
        m_engine->setRunMode(Qt3DCore::QAspectEngine::Manual);
        m_engine->registerAspect(new Qt3DCore::QCoreAspect);
        m_engine->registerAspect(new Qt3DRender::QRenderAspect);
        m_root = new SceneEntity(*this);
        m_engine->setRootEntity(Qt3DCore::QEntityPtr(m_root));
    }

    const Scene& scene = m_stage.scene();
    m_camera.setSubject(scene.bounds, scene.roll);
    if (m_root->show(scene, m_camera))
        m_framesOwed = loadingFrames;
    m_engine->processFrame();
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
