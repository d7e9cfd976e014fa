#pragma once

#include "editor/viewport/QualityGovernor.h"

#include <QBasicTimer>
#include <QWindow>

#include <memory>

namespace carom {

class OrbitCamera;
class Renderer;
class Stage;

/// The window that the stage is drawn into in 3D. It draws only when asked to, and so rests when
/// idle.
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

    Stage& m_stage;
    OrbitCamera& m_camera;
    std::unique_ptr<Renderer> m_renderer;
    QualityGovernor m_governor;
    Quality m_quality = m_governor.quality();
    QBasicTimer m_timer;
    int m_framesOwed = 0;
};

} // namespace carom
