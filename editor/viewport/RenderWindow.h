#pragma once

#include "editor/viewport/QualityGovernor.h"

#include <QBasicTimer>
#include <QWindow>

#include <memory>

namespace Qt3DCore {
class QAspectEngine;
}

namespace carom {

class OrbitCamera;
class SceneEntity;
class Stage;

/// The window that Qt3D draws the stage into. It draws only when asked to, and so rests when idle.
class RenderWindow : public QWindow {
    Q_OBJECT

public:
    RenderWindow(Stage& stage, OrbitCamera& camera, GlSupport gl);
    ~RenderWindow() override;

    /// Draws once the events that are waiting have been handled.
    void redraw();
    Quality quality() const { return m_quality; }

signals:
    void frameDrawn();

protected:
    bool event(QEvent* event) override;

private:
    void draw();
    void stopEngine();

    Stage& m_stage;
    OrbitCamera& m_camera;
    std::unique_ptr<Qt3DCore::QAspectEngine> m_engine;
    SceneEntity* m_root = nullptr;
    QualityGovernor m_governor;
    Quality m_quality = m_governor.quality();
    QBasicTimer m_timer;
    int m_framesOwed = 0;
};

} // namespace carom
