#pragma once

#include "core/scene/Particles.h"

namespace carom {

inline constexpr Rgba sparkColor = 0xffffe9b8;
inline constexpr Rgba fireColor = 0xe0ff9a3c;
inline constexpr Rgba smokeColor = 0x70aab2c8;
inline constexpr Rgba lossColor = 0xffff5c6c;

/// The usual bursts. Sizes and speeds are in multiples of `unit`, so that a tiny field gets tiny
/// sparks.
struct Emitter {
    using enum Stroke::Style;

    Particles& particles;
    double unit;

    void sparks(Vec2 at, Vec2 away, Rgba color, int count) const
    {
        particles.burst({at, away * 4.0 * unit, color, Disc, 0.07 * unit, 0.3}, count, 6 * unit);
    }
    void debris(Vec2 at, Rgba color) const
    {
        particles.burst({at, {}, color, Disc, 0.17 * unit, 0.75, 0.3, 16 * unit}, 14, 9 * unit);
        particles.add({at, {}, withAlpha(color, 0.7), Glow, 1.2 * unit, 0.22, 1.8});
    }
    void ring(Vec2 at, Rgba color, double radius, double growth) const
    {
        particles.add({at, {}, color, Ring, radius * unit, 0.4, growth});
    }
    void explosion(Vec2 at) const
    {
        particles.burst({at, {}, smokeColor, Glow, 0.8 * unit, 1.1, 2.2, -2 * unit}, 5, 4 * unit);
        particles.burst({at, {}, fireColor, Glow, 1.2 * unit, 0.45, 0.6}, 9, 9 * unit);
        particles.burst({at, {}, sparkColor, Disc, 0.09 * unit, 0.6}, 16, 18 * unit);
        ring(at, sparkColor, 0.6, 6);
    }
    void flash(Vec2 at, Rgba color) const
    {
        particles.add({at, {}, withAlpha(color, 0.9), Glow, 0.9 * unit, 0.16, 1.5});
    }
    /// For a win.
    void confetti(Vec2 at) const
    {
        for (const Rgba color : {0xffff5c8aU, 0xffffd24dU, 0xff4de3a0U, 0xff5cb8ffU, 0xffffffffU})
            particles.burst({at, up * 9.0 * unit, color, Disc, 0.15 * unit, 1.7, 0.8, 12 * unit},
                            16, 17 * unit);
        ring(at, sparkColor, 0.6, 8);
    }
    /// For every tick of a ball's flight.
    void trail(Vec2 at, Rgba color, double radius) const
    {
        particles.add({at, {}, withAlpha(color, 0.16), Disc, radius * 0.9, 0.2});
    }
};

} // namespace carom
