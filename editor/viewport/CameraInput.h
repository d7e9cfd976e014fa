#pragma once

#include <QPointF>

class QEvent;
class QMouseEvent;
class QTouchEvent;
class QWheelEvent;

namespace carom {

class OrbitCamera;

/// Works the camera by mouse, touchpad and touch.
class CameraInput {
public:
    explicit CameraInput(OrbitCamera& camera) : m_camera(camera) {}

    /// Says whether the event was one for the camera.
    bool handle(QEvent& event);

private:
    bool drag(const QMouseEvent& event);
    void scroll(const QWheelEvent& event);
    bool touch(const QTouchEvent& event);
    void move(QPointF pixels, bool panning);

    OrbitCamera& m_camera;
    QPointF m_lastPointer;
    bool m_dragging = false;
};

} // namespace carom
