#include "core/game/breakout/Stalls.h"

#include "core/base/Trig.h"
#include "core/game/breakout/Breakout.h"

namespace carom {
namespace {

/// The first version had nudges alone, and took every touch for progress.
bool knowsAllTraps(const Breakout& game)
{
    return game.rulesVersion() >= 2;
}

} // namespace

void Stalls::noteProgress(const Breakout& game, Ball& ball)
{
    ball.stalledSince = ball.rut.vainSince = game.m_tick;
    ball.nudges = ball.rut.vainNudges = ball.rut.vainHits = ball.rut.deepestWounds = 0;
}

void Stalls::noteHit(const Breakout& game, Ball& ball, bool damaged, bool heals)
{
    constexpr int leastVainHits = 4;
    Rut& rut = ball.rut;
    if (!knowsAllTraps(game) || (damaged && !heals)) {
        noteProgress(game, ball);
        rut.returnsSinceMark = rut.returnsUntilMark = 0;
        return;
    }
    // Hits that heal are progress for as long as they add up.
    const int wounds = std::max(damaged ? game.m_bricks.wounds() : 0, rut.deepestWounds);
    if (rut.deepestWounds > 0 && wounds > rut.deepestWounds) {
        noteProgress(game, ball);
    } else if (++rut.vainHits >= leastVainHits &&
               double(game.m_tick - rut.vainSince) >=
                   game.m_settings.rules.stallSeconds * ticksPerSecond) {
        ball.stalledSince = rut.vainSince;
    } else {
        // A few may be chance, and put the nudge off like any other.
        ball.stalledSince = game.m_tick;
        ball.nudges = 0;
    }
    rut.deepestWounds = wounds;
}

void Stalls::noteReturn(Breakout& game, Ball& ball, double time)
{
    constexpr double alike = 1e-6;
    const double patience = game.m_settings.rules.stallSeconds * ticksPerSecond;
    if (!knowsAllTraps(game) || patience == 0 || ball.held ||
        (!game.m_bricks.canBeWon() && game.neededFloatersLeft() == 0))
        return;

    // Brent's method: the marks lie ever further apart, so that a loop of any length meets one.
    Rut& rut = ball.rut;
    const Rut::Return now{ball.position, ball.velocity, game.m_bricks.wounds(), game.m_tick};
    if (rut.returnsUntilMark == 0 || distance(now.position, rut.marked.position) > alike ||
        distance(now.velocity, rut.marked.velocity) > alike || now.wounds != rut.marked.wounds) {
        if (++rut.returnsSinceMark > rut.returnsUntilMark) {
            rut.marked = now;
            rut.returnsUntilMark = 2 * std::exchange(rut.returnsSinceMark, 0);
        }
        return;
    }
    rut.returnsSinceMark = 0;
    if (double(now.tick - rut.marked.tick) < patience)
        return;
    const double angle = game.m_random.between(15, 50);
    ball.velocity =
        turned(game.m_paddle.normal, angle * game.m_random.sign()) * length(ball.velocity);
    rut.returnsUntilMark = 0;
    game.report(EventType::Nudge, ball, time);
}

void Stalls::noteSqueeze(Breakout& game, Ball& ball)
{
    // A ball that rattles out of the way by itself does so sooner.
    constexpr int ticksBorne = ticksPerSecond / 4;
    constexpr int longestPause = ticksPerSecond / 10;
    if (!knowsAllTraps(game) || ball.slipping)
        return;
    if (game.m_tick - std::exchange(ball.rut.squeezedTick, game.m_tick) > longestPause)
        ball.rut.squeezedSince = game.m_tick;
    if (game.m_tick - ball.rut.squeezedSince >= ticksBorne) {
        ball.slipping = true;
        game.report(EventType::Slip, ball, game.m_events.noEarlierThanAll(game.tickTime()));
    }
}

void Stalls::nudge(Breakout& game, Ball& ball)
{
    constexpr int leastVainNudges = 4;
    constexpr double leastVainSeconds = 60;
    if (knowsAllTraps(game) && game.m_settings.paddle.enabled &&
        ball.rut.vainNudges >= leastVainNudges &&
        ball.rut.vainNudges * game.m_settings.rules.stallSeconds >= leastVainSeconds) {
        game.report(EventType::Rescue, ball, game.tickTime());
        ball = {.position = BallRules::heldPosition(game, 0), .held = true, .id = ball.id};
        return;
    }

    // The first nudge heads for the paddle. If that did not help, the ball is in a pocket: later
    // ones go any way, and over a void they also give a slow ball the speed to climb out.
    const bool first = ball.nudges == 0;
    double speed = length(ball.velocity);
    if (speed == 0 || (!first && game.m_settings.field.floor == Floor::Void))
        speed = std::max(speed, game.m_ballRules.paddleSpeed(game));
    const Vec2 heading = first ? -up : up * game.m_random.sign();
    const double angle = game.m_random.between(15, first ? 50 : 75);
    ball.velocity = turned(heading, angle * game.m_random.sign()) * speed;
    ball.stalledSince = ball.rut.vainSince = game.m_tick;
    ball.rut.vainHits = 0;
    ++ball.nudges;
    ++ball.rut.vainNudges;
    game.report(EventType::Nudge, ball, game.tickTime());
}

void Stalls::endSlipIfClear(const Breakout& game, Ball& ball)
{
    // With some room, or it would be caught again where it was.
    const double reach = 1.5 * game.m_settings.ball.radius;
    ball.slipping = std::ranges::any_of(game.m_objects.movers(), [&](int index) {
        const ObjectState& floater = game.objects()[index];
        return floater.present &&
               distance(ball.position, floater.position) < game.objectInfo(index).radius + reach;
    });
}

} // namespace carom
