#pragma once

#include "core/base/Vec2.h"

#include <algorithm>
#include <cmath>

namespace carom {

/// A ball's free flight for a short time, taken along the chord of its arc.
class Flight {
public:
    Flight(Vec2 velocity, Vec2 gravity, double seconds, double maxSpeed)
        : m_velocity(velocity), m_gravity(gravity), m_seconds(seconds), m_maxSpeed(maxSpeed),
          m_endVelocity(limited(velocity + gravity * seconds, maxSpeed)),
          m_chord((velocity + m_endVelocity) * (seconds / 2))
    {
    }

    /// The same flight held against a surface. What the ball has of speed away from the surface,
    /// too little for a hop of one tick, is set aside and handed back, so no energy is lost.
    Flight slidingAlong(Vec2 normal) const
    {
        const Vec2 tangent = rightOf(normal);
        const Vec2 along = tangent * dot(m_velocity, tangent);
        Flight slide(along, tangent * dot(m_gravity, tangent), m_seconds, m_maxSpeed);
        slide.m_setAside = m_velocity - along;
        return slide;
    }

    Vec2 chord() const { return m_chord; }
    Vec2 endVelocity() const { return limited(m_endVelocity + m_setAside, m_maxSpeed); }

    /// Part way along. The chord lies off the arc, so the speed along gravity comes from energy.
    Vec2 velocityAt(double fraction) const
    {
        if (m_gravity == Vec2(0))
            return m_velocity + m_setAside;
        const Vec2 down = directionOf(m_gravity, up);
        const double before = dot(m_velocity, down);
        const double squared = before * before + 2 * dot(m_gravity, m_chord) * fraction;
        const double size = std::sqrt(std::max(squared, 0.0));
        const bool falling = dot(m_velocity + m_gravity * (m_seconds * fraction), down) >= 0;
        return limited(m_velocity + down * ((falling ? size : -size) - before) + m_setAside,
                       m_maxSpeed);
    }

private:
    Vec2 m_velocity;
    Vec2 m_gravity;
    double m_seconds;
    double m_maxSpeed;
    Vec2 m_endVelocity;
    Vec2 m_chord;
    Vec2 m_setAside{};
};

} // namespace carom
