#include "editor/scene/BreakoutEffects.h"

#include "editor/scene/Looks.h"

namespace carom {
namespace {

using enum Stroke::Style;

constexpr QRgb sparkColor = 0xffffe9b8;
constexpr QRgb fireColor = 0xe0ff9a3c;
constexpr QRgb smokeColor = 0x70aab2c8;
constexpr QRgb lossColor = 0xffff5c6c;
constexpr QRgb healColor = 0xff7dffb0;

/// Sizes and speeds are in multiples of `unit`, so that a tiny field gets tiny sparks.
struct Emitter {
    Particles& particles;
    double unit;

    void sparks(Vec2 at, Vec2 away, QRgb color, int count) const
    {
        particles.burst({at, away * 4.0 * unit, color, Disc, 0.07 * unit, 0.3}, count, 6 * unit);
    }
    void debris(Vec2 at, QRgb color) const
    {
        particles.burst({at, {}, color, Disc, 0.17 * unit, 0.75, 0.3, 16 * unit}, 14, 9 * unit);
        particles.add({at, {}, withAlpha(color, 0.7), Glow, 1.2 * unit, 0.22, 1.8});
    }
    void ring(Vec2 at, QRgb color, double radius, double growth) const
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

    void show(const Event& event, const Breakout& game) const
    {
        const Vec2 at = event.position;
        switch (event.type) {
        case EventType::Bounce:
            sparks(at - event.normal * game.settings().ball.radius, event.normal, sparkColor, 5);
            break;
        case EventType::Break:
            debris(at,
                   event.tile == noTile ? floaterColor : colorOf(game.bricks().kind(event.tile)));
            break;
        case EventType::Explode: explosion(at); break;
        case EventType::MissileHit: sparks(at, -up, fireColor, 10); break;
        case EventType::Lost: sparks(at, up * 2.0, lossColor, 24); break;
        case EventType::Catch:
            ring(at, colorOf(game.powerUp(event.powerUp)), 0.6, 4);
            sparks(at, up, colorOf(game.powerUp(event.powerUp)), 14);
            break;
        case EventType::Heal:
        case EventType::Grow: ring(at, healColor, 1.4, 0.2); break;
        case EventType::Respawn:
        case EventType::Nudge: ring(at, floaterColor, 2.2, 0.3); break;
        default: break;
        }
    }
};

} // namespace

void emitEffects(Particles& particles, const Breakout& game)
{
    const Emitter emitter{particles, unitOf(game.settings())};
    for (const Event& event : game.events())
        emitter.show(event, game);
    for (const Ball& ball : game.balls()) {
        if (!ball.held) {
            particles.add({ball.position,
                           {},
                           withAlpha(colorOf(ball, game), 0.16),
                           Disc,
                           game.settings().ball.radius * 0.9,
                           0.2});
        }
    }
    if (game.tick() % 2 != 0)
        return;
    for (const Missile& missile : game.missiles())
        particles.burst({missile.position, {}, smokeColor, Glow, 0.3 * emitter.unit, 0.5, 2.4}, 1,
                        emitter.unit);
}

} // namespace carom
