#pragma once

#include "core/base/Vec2.h"

#include <optional>

namespace carom {

/// Watches a ball's bounces for a place where it has no room: a slot as narrow as itself, or the
/// tip of a wedge, into which a clamp or random rule would turn it back for ever.
class WedgeWatch {
public:
    /// Bounces less than `shortestFlight` seconds apart count as having no room between them.
    explicit WedgeWatch(double shortestFlight) : m_shortestFlight(shortestFlight) {}

    void fly(double seconds) { m_sinceBounce += seconds; }

    /// Notes a bounce. If the ball is wedged, returns the direction in which it gets out.
    std::optional<Vec2> bounce(Vec2 normal, Vec2 velocity)
    {
        // Mirrors need no more to turn a ball out of any wedge wider than 30°.
        constexpr int patience = 6;
        m_cramped = m_sinceBounce < m_shortestFlight ? m_cramped + 1 : 0;
        m_sinceBounce = 0;
        const Vec2 other = m_lastNormal;
        m_lastNormal = normal;

        const bool facing = dot(other, normal) <= -0.99;
        if (m_cramped <= (facing ? 0 : patience))
            return std::nullopt;
        if (const Vec2 opening = other + normal; length(opening) > 1e-6)
            return normalize(opening);
        const Vec2 along = rightOf(normal);
        return dot(velocity, along) < 0 ? -along : along;
    }

private:
    double m_shortestFlight;
    double m_sinceBounce = 0;
    Vec2 m_lastNormal{};
    int m_cramped = 0; ///< Bounces in a row that had no room.
};

} // namespace carom
