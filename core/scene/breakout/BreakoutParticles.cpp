#include "core/scene/breakout/BreakoutParticles.h"

#include "core/scene/Emitter.h"
#include "core/scene/Looks.h"
#include "core/scene/breakout/BreakoutScene.h"

namespace carom {
namespace {

constexpr Rgba healColor = 0xff7dffb0;

/// A ring closes on each brick of a group that the trigger shows.
void showArrivals(const Emitter& emitter, const Trigger& trigger, const Breakout& game)
{
    constexpr int mostRings = 60;
    const BrickWall& wall = game.bricks();
    int rings = 0;
    for (int group = 0; group < game.groups().size(); ++group) {
        if (!anyActionIs({&trigger, 1}, ActionType::Show, game.groups().info(group).id))
            continue;
        for (auto [index, end] = wall.rangeOf(group); index < end && rings < mostRings; ++index) {
            if (wall.allTiles()[index] == noTile || wall.hidden(index))
                continue;
            emitter.ring(game.placementOfCell(index, game.time()).centre,
                         colorOf(wall.kindAt(index)), 1.6, 0.2);
            ++rings;
        }
    }
}

void show(const Emitter& emitter, const Event& event, const Breakout& game)
{
    const Vec2 at = event.position;
    switch (event.type) {
    case EventType::Bounce:
        emitter.sparks(at - event.normal * game.settings().ball.radius, event.normal, sparkColor,
                       5);
        emitter.flash(at - event.normal * game.settings().ball.radius, sparkColor);
        break;
    case EventType::Break:
        emitter.debris(at, event.tile == noTile ? colorOf(game.objectInfo(event.object))
                                                : colorOf(game.bricks().kind(event.tile)));
        break;
    case EventType::Explode: emitter.explosion(at); break;
    case EventType::MissileHit: emitter.sparks(at, -up, fireColor, 10); break;
    case EventType::Lost: emitter.sparks(at, up * 2.0, lossColor, 24); break;
    case EventType::Catch:
        emitter.ring(at, colorOf(game.powerUp(event.powerUp)), 0.6, 4);
        emitter.sparks(at, up, colorOf(game.powerUp(event.powerUp)), 14);
        break;
    case EventType::Teleport:
        emitter.ring(event.from, portalColor, 1.4, 0.2);
        emitter.ring(at, portalColor, 0.4, 4);
        break;
    case EventType::Trigger:
        showArrivals(emitter, game.triggers().info(event.trigger), game);
        break;
    case EventType::Heal:
    case EventType::Grow: emitter.ring(at, healColor, 1.4, 0.2); break;
    case EventType::Respawn:
    case EventType::Rescue:
    case EventType::Slip:
    case EventType::Nudge: emitter.ring(at, floaterColor, 2.2, 0.3); break;
    default: break;
    }
}

} // namespace

void emitParticles(Particles& particles, const Breakout& game)
{
    const Emitter emitter{particles, unitOf(game.settings())};
    for (const Event& event : game.events())
        show(emitter, event, game);
    if (game.outcome() == Outcome::Won) {
        const Vec2 field{game.settings().field.width, game.settings().field.height};
        for (const Vec2 place : {Vec2(0.2, 0.5), Vec2(0.5, 0.72), Vec2(0.8, 0.5)})
            emitter.confetti(field * place);
    }
    for (const Ball& ball : game.balls()) {
        if (!ball.held)
            emitter.trail(ball.position, colorOf(ball, game), game.settings().ball.radius);
    }
    if (game.tick() % 2 != 0)
        return;
    for (const Missile& missile : game.missiles()) {
        particles.burst(
            {missile.position, {}, smokeColor, Stroke::Style::Glow, 0.3 * emitter.unit, 0.5, 2.4},
            1, emitter.unit);
    }
}

} // namespace carom
