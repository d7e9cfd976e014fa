#pragma once

#include <QWheelEvent>

#include <cmath>
#include <optional>

/// How both views read wheels and touchpads.
namespace carom {

inline double wheelZoom(const QWheelEvent& event)
{
    return std::pow(1.2, event.angleDelta().y() / 120.0);
}

/// The pixels that two fingers slid over a touchpad. With Ctrl held they zoom, like a wheel.
inline std::optional<QPointF> touchpadSlide(const QWheelEvent& event)
{
    if (event.deviceType() != QInputDevice::DeviceType::TouchPad ||
        event.modifiers().testFlag(Qt::ControlModifier))
        return std::nullopt;
    return event.pixelDelta().isNull() ? QPointF(event.angleDelta()) / 4 : event.pixelDelta();
}

/// The factor of a pinch on a touchpad, if the event is one.
inline std::optional<double> touchpadZoom(const QEvent& event)
{
    if (event.type() != QEvent::NativeGesture)
        return std::nullopt;
    const auto& gesture = static_cast<const QNativeGestureEvent&>(event);
    return gesture.gestureType() == Qt::ZoomNativeGesture ? std::optional(1 + gesture.value())
                                                          : std::nullopt;
}

} // namespace carom
