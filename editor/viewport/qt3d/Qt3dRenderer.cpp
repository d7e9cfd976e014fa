#include "editor/viewport/Renderer.h"

#include "editor/viewport/qt3d/SceneEntity.h"
#include <QAspectEngine>
#include <QCoreAspect>
#include <QRenderAspect>
#include <QWindow>

namespace carom {
namespace {

class Qt3dRenderer : public Renderer {
public:
    explicit Qt3dRenderer(QWindow& window)
    {
        m_engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
        m_engine.registerAspect(new Qt3DCore::QCoreAspect);
        m_engine.registerAspect(new Qt3DRender::QRenderAspect);
        m_root = new SceneEntity(window);
    }

    /// An engine that is deleted with its root still set crashes.
    ~Qt3dRenderer() override { m_engine.setRootEntity({}); }

    bool draw(const ViewScene& scene, const OrbitCamera& camera, Quality quality) override
    {
        const bool loading = m_root->show(scene, camera, quality);
        if (!m_engine.rootEntity())
            m_engine.setRootEntity(Qt3DCore::QEntityPtr(m_root));
        m_engine.processFrame();
        return loading;
    }

private:
    Qt3DCore::QAspectEngine m_engine;
    SceneEntity* m_root; ///< The engine's from the first frame on.
};

} // namespace

bool hasRenderer()
{
    return true;
}

std::unique_ptr<Renderer> makeRenderer(QWindow& window)
{
    // The other back end needs other shaders. Qt3D makes its context in the default format.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat::setDefaultFormat(window.requestedFormat());
    return std::make_unique<Qt3dRenderer>(window);
}

} // namespace carom
