#include "core/game/breakout/PaddleDrive.h"

#include "core/game/breakout/Breakout.h"
#include "core/game/breakout/Pushing.h"

namespace carom {

void PaddleDrive::steer(Breakout& game, const Input& input)
{
    // Mostly nothing can be in its way, and it just goes where it is told.
    Paddle& paddle = game.m_paddle;
    const bool unhindered = input.target && game.m_track.flat() && game.activeEffects().empty() &&
                            !m_vanished && game.m_balls.size() == 1 &&
                            game.m_balls.front().position.y > paddle.centre.y + paddle.size.y +
                                                                  game.m_settings.ball.radius +
                                                                  deepOverlap;
    if (!unhindered) {
        steerWithCare(game, input);
        return;
    }
    const double way = paddle.wantedMove(input.target, game.m_settings);
    paddle.centre.x += way;
    paddle.velocity = way * ticksPerSecond;
}

void PaddleDrive::steerFreely(Breakout& game, Glide& hand, int ticks)
{
    Paddle& paddle = game.m_paddle;
    const auto& limits = game.m_settings.paddle;
    const bool movable = limits.enabled && !game.has(Effect::Freeze);
    const double start = paddle.centre.x;
    double from = start;
    double way = 0;
    if (movable && hand.steers && hand.tremble == 0 && limits.maxSpeed == 0 &&
        limits.acceleration == 0) {
        // The usual case of the loop below, with nothing in it but the arithmetic.
        const auto [goal, stride] = std::pair(hand.goal, hand.stride);
        double place = hand.place;
        double x = start;
        for (int tick = 0; tick < ticks; ++tick) {
            place = std::min(std::max(goal, place - stride), place + stride);
            way = std::min(std::max(place, paddle.leftmost), paddle.rightmost) - x;
            from = std::exchange(x, x + way);
            if (way == 0 && place == goal)
                break;
        }
        hand.place = place;
        paddle.centre.x = x;
        paddle.velocity = (game.m_track.flat() ? way : x - from) * ticksPerSecond;
    } else {
        for (int tick = 0; tick < ticks; ++tick) {
            const Input input = hand.next();
            const bool driven = movable && (input.target || paddle.velocity != 0);
            way = driven ? paddle.wantedMove(input.target, game.m_settings) : 0;
            const bool rested = way == 0 && paddle.velocity == 0;
            from = std::exchange(paddle.centre.x, paddle.centre.x + way);
            paddle.velocity = (game.m_track.flat() ? way : paddle.centre.x - from) * ticksPerSecond;
            if (rested && hand.rests())
                break;
        }
    }
    if (!game.m_track.flat() && paddle.centre.x != start)
        paddle.placeOn(game.m_track, paddle.centre.x);
}

void PaddleDrive::steerWithCare(Breakout& game, const Input& input)
{
    const bool driven = (input.target || game.m_paddle.velocity != 0) && !game.has(Effect::Freeze);
    const double way = driven ? game.m_paddle.wantedMove(input.target, game.m_settings) : 0;
    if (game.has(Effect::Ghost) || m_vanished)
        haunt(game, std::abs(way) < 1e-9);
    move(game, way);
}

/// A ghost paddle vanishes at rest, and comes back once it moves and no ball is in its place.
void PaddleDrive::haunt(Breakout& game, bool resting)
{
    m_restTicks = resting && game.has(Effect::Ghost) ? m_restTicks + 1 : 0;
    const auto inTheWay = [&](const Ball& ball) {
        return !ball.held && game.m_paddle.solid().separation(ball.position).distance <
                                 game.m_settings.ball.radius;
    };
    const bool rested = m_restTicks > 0 && double(m_restTicks) * tickSeconds >
                                               game.m_effects.amountOf(Effect::Ghost) - 1e-9;
    m_vanished = rested || (m_vanished && std::ranges::any_of(game.m_balls, inTheWay));
}

void PaddleDrive::move(Breakout& game, double way)
{
    const double from = game.m_paddle.centre.x;
    if (way == 0) {
        game.m_paddle.velocity = 0;
    } else if (m_vanished) {
        game.m_paddle.placeOn(game.m_track, from + way);
        game.m_paddle.velocity = way * ticksPerSecond;
    } else if (game.m_track.flat()) {
        const double clear = game.m_paddle.box().high.y + game.m_settings.ball.radius + deepOverlap;
        if (std::ranges::any_of(game.m_balls,
                                [=](const Ball& ball) { return ball.position.y < clear; }))
            way = pushAlongLine(game, way);
        game.m_paddle.centre.x += way;
        game.m_paddle.velocity = way * ticksPerSecond;
    } else {
        carry(game, from + way, game.m_paddle.size.x);
        game.m_paddle.velocity = (game.m_paddle.centre.x - from) * ticksPerSecond;
    }
}

/// On a level line one sweep gives the exact push. Returns how far the paddle can go.
double PaddleDrive::pushAlongLine(Breakout& game, double way)
{
    const auto pushOf = [&](const Ball& ball) {
        return ball.held ? std::nullopt
                         : sweepBox({ball.position, {-way, 0}, game.m_settings.ball.radius},
                                    game.m_paddle.box());
    };

    // The paddle goes only as far as every ball in its way can be pushed.
    double share = 1;
    for (const Ball& ball : game.m_balls) {
        if (const auto touch = pushOf(ball)) {
            const double pushed = 1 - touch->fraction;
            if (const auto stop = Contacts::first(
                    game, {ball.position, {way * pushed, 0}, game.m_settings.ball.radius}, false,
                    true, {.passed = &ball.slipsThrough}))
                share = std::min(share, touch->fraction + pushed * stop->impact.fraction);
        }
    }
    way *= share;

    const Vec2 from = game.m_paddle.centre;
    for (Ball& ball : game.m_balls) {
        const auto touch = way == 0 ? std::nullopt : pushOf(ball);
        if (!touch)
            continue;
        if (ball.paddleTick < game.m_tick - 1) {
            game.m_paddle.centre.x += way * touch->fraction;
            Contacts::bounce(game, ball, {*touch, Surface::Paddle}, game.tickTime());
            game.m_paddle.centre = from;
        }
        ball.paddleTick = game.m_tick;
        ball.position.x += way * (1 - touch->fraction);
    }
    return way;
}

void PaddleDrive::resize(Breakout& game)
{
    const double written = game.m_settings.paddle.width;
    const double widest =
        game.m_settings.field.width - (game.m_track.flat() ? 0 : game.m_paddle.size.y);
    Paddle wanted = game.m_paddle;
    wanted.size.x = std::min((written + m_extraWidth) * game.m_effects.widthFactor(),
                             std::max(written, widest));
    if (wanted.size != game.m_paddle.size) {
        wanted.measureRoom(game.m_track, game.m_settings.field.width);
        carry(game, std::clamp(wanted.centre.x, wanted.leftmost, wanted.rightmost), wanted.size.x);
        game.m_paddle.measureRoom(game.m_track, game.m_settings.field.width);
        for (Ball& ball : game.m_balls) {
            if (ball.held)
                ball.position = BallRules::heldPosition(game, ball.offset);
        }
    }
    m_resizing = wanted.size != game.m_paddle.size;
}

/// Takes the paddle along its track to `x`, and to that width, as far as the balls allow.
void PaddleDrive::carry(Breakout& game, double x, double width)
{
    const Vec2 from{game.m_paddle.centre.x, game.m_paddle.size.x};
    const Vec2 to{x, width};
    const auto place = [&](double share) {
        const Vec2 now = share == 1 ? to : from + (to - from) * share;
        game.m_paddle.placeOn(game.m_track, now.x);
        game.m_paddle.size.x = now.y;
        return game.m_paddle.solid();
    };
    const Vec2 start = game.m_paddle.centre;
    const double way = std::abs(x - from.x) + std::abs(width - from.y) / 2;
    place(1);
    // Most of the time no ball is anywhere near.
    const double reach =
        way + std::abs(game.m_paddle.centre.y - start.y) + from.y + game.m_paddle.size.y;
    if (!game.m_settings.paddle.enabled || !Pushing::anyBallWithin(game, reach, start))
        return;
    Pushing::push(game, Pushing::Pusher::Paddle, way, place, [&](Ball& ball, Vec2 normal) {
        if (ball.paddleTick < game.m_tick - 1)
            Contacts::bounce(game, ball, {{0, normal}, Surface::Paddle}, game.tickTime());
        ball.paddleTick = game.m_tick;
        return true;
    });
}

/// A paddle that is beyond the limit already stays as it is.
void PaddleDrive::grow(Breakout& game, double amount, double limit)
{
    const double written = game.m_settings.paddle.width;
    const double now = written + m_extraWidth;
    const bool grows = amount > 0;
    const double utmost = grows ? game.m_settings.field.width : game.m_settings.ball.radius;
    const double stop = limit > 0 ? limit : utmost;
    const double width = grows ? std::min(now + amount, std::max(stop, now))
                               : std::max(now + amount, std::min(stop, now));
    m_extraWidth = width - written;
    m_resizing = true;
}

void PaddleDrive::undoGrowth()
{
    m_resizing = m_resizing || m_extraWidth != 0;
    m_extraWidth = 0;
}

void PaddleDrive::addTo(StateHash& hash, bool haunted) const
{
    if (m_extraWidth != 0)
        hash.add(m_extraWidth);
    if (haunted || m_vanished)
        hash.add(m_restTicks, m_vanished);
}

} // namespace carom
