#pragma once

#include "editor/art/Quality.h"
#include "editor/handles/FieldView.h"
#include "editor/viewport/CameraInput.h"
#include "editor/viewport/GlSupport.h"
#include "editor/viewport/OrbitCamera.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace carom {

class RenderWindow;
class Stage;

/// Shows the stage in 3D under an orbit camera. Make one only if `probeGl` has found OpenGL.
class Viewport : public QWidget, public FieldView {
    Q_OBJECT

public:
    Viewport(Stage& stage, GlSupport gl, QWidget* parent = nullptr);
    /// The window goes first, since it uses the camera.
    ~Viewport() override { delete m_container; }

    const OrbitCamera& camera() const { return m_camera; }
    /// Turns to a preset and frames the level.
    void lookFrom(OrbitCamera::Angles angles);
    void setAutoRotate(bool rotating);
    /// That of the last frame.
    Quality quality() const;
    /// Where the picture is, and where the input arrives.
    QWindow* surface() const;

    Vec2 fieldPoint(QPointF pixel, double fallbackY) const override;
    std::vector<Vec2> pointsUnder(QPointF pixel, double depth) const override
    {
        return m_camera.pointsUnder(pixel, depth);
    }
    QPointF pixelOf(Vec2 point) const override { return m_camera.pixelOf(m_camera.inWorld(point)); }
    QPointF fromScreen(QPointF position) const override { return mapFromGlobal(position); }
    void addInputFilter(QObject* filter) override;
    void setPointerShape(Qt::CursorShape shape) override;
    void takeFocus() override;
    void frameLevel() override;
    void zoomBy(double factor) override;

    QSize sizeHint() const override { return {400, 400}; }
    QSize minimumSizeHint() const override { return {160, 160}; }

signals:
    void frameDrawn();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    OrbitCamera m_camera;
    CameraInput m_cameraInput{m_camera};
    RenderWindow* m_window;
    QWidget* m_container;
    QTimer m_rotation;
    QElapsedTimer m_sinceRotation;
};

} // namespace carom
