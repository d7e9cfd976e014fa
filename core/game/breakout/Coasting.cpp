#include "core/game/breakout/Coasting.h"

#include "core/game/breakout/BallMotion.h"
#include "core/game/breakout/Breakout.h"
#include "core/game/breakout/Course.h"

namespace carom {
namespace {

constexpr int64_t longestStride = 8 * ticksPerSecond;

/// The whole ones that end before that many, with room for rounding.
int64_t ticksWithin(double ticks)
{
    return int64_t(std::clamp(ticks - 1e-3, 0.0, double(longestStride)));
}

/// Where the paddle's centre may get to under that hand.
Interval paddleRange(const Breakout& game, const Glide& hand)
{
    const Paddle& paddle = game.paddle();
    const double x = paddle.centre.x;
    // A heavy one may overshoot.
    if (game.settings().paddle.acceleration > 0 && (hand.steers || paddle.velocity != 0))
        return {std::min(x, paddle.leftmost), std::max(x, paddle.rightmost)};
    if (!hand.steers)
        return {x, x};
    const auto inRoom = [&](double target) {
        return std::clamp(target, paddle.leftmost, paddle.rightmost);
    };
    return {std::min(x, inRoom(std::min(hand.place, hand.goal) - std::abs(hand.tremble))),
            std::max(x, inRoom(std::max(hand.place, hand.goal) + std::abs(hand.tremble)))};
}

/// Those in which it is too high or too low for the paddle, and stays in the field.
int64_t ticksOutOfReach(const FallingDrop& drop, const Breakout& game)
{
    const Vec2 catcher = game.paddle().size + drop.size;
    const auto [x, y] = std::pair(drop.position.x, drop.position.y);
    Interval heights = game.track().sweptHeights(catcher);
    if (!game.track().flat() && y < heights.high + 3 * drop.stride)
        heights.high = game.track().sweptTop(catcher, x - (catcher.x + catcher.y) / 2,
                                             x + (catcher.x + catcher.y) / 2);
    const double end =
        y < heights.low - drop.stride ? -drop.size.y / 2 : std::max(heights.high, -drop.size.y / 2);
    return ticksWithin((y - end) / drop.stride);
}

/// Those in which it falls past the paddle, for as long as the hand keeps its goal.
int64_t ticksAside(const FallingDrop& drop, const Breakout& game, const Glide& hand)
{
    const Vec2 catcher = game.paddle().size + drop.size;
    const double reach = (catcher.x + catcher.y) / 2;
    const Interval range = paddleRange(game, hand);
    const bool aside = drop.position.x < range.low - reach || drop.position.x > range.high + reach;
    return aside ? ticksWithin((drop.position.y + drop.size.y / 2) / drop.stride) : 0;
}

} // namespace

void Coasting::advance(Breakout& game, Glide& hand, int64_t until)
{
    static_assert(Breakout::maxBalls <= std::tuple_size_v<decltype(m_outlooks)>);
    while (game.running() && game.m_tick < until) {
        const int64_t now = game.m_tick;
        if (m_knownAt != now) {
            m_quietUntil = now;
            for (const Ball& ball : game.m_balls)
                m_outlooks[ball.id] = {};
        }
        uint64_t clear = 0;
        int64_t end = m_quietUntil;
        if (end <= now) {
            const Quiet quiet = withTheRest(game, hand, quietTicksOfBalls(game, hand, clear));
            end = now + quiet.underThisHand;
            m_quietUntil = now + quiet.underAnyHand;
        }
        if (end > now) {
            coast(game, hand, int(std::min(end, until) - now));
            m_knownAt = game.m_tick;
            continue;
        }
        const bool resizes = game.m_drive.resizing();
        game.play(hand.next(), clear);
        m_knownAt = resizes ? -1 : game.m_tick;
        if (!game.events().empty()) {
            if (upsetsOutlooks(game))
                forget();
            return;
        }
    }
}

Coasting::Quiet Coasting::quietTicksOfBalls(const Breakout& game, const Glide& hand,
                                            uint64_t& clear)
{
    const int64_t now = game.m_tick;
    Quiet quiet{longestStride, longestStride};
    for (const Ball& ball : game.m_balls) {
        if (ball.held || ball.slipping) {
            quiet = {hand.launch || ball.slipping ? 0 : quiet.underThisHand, 0};
            continue;
        }
        Outlook& outlook = m_outlooks[ball.id];
        if (ball.paddleTick == now - 1)
            outlook = {};
        // One that ends just now at a fixture has mostly ended at a contact, so it waits a tick.
        if (outlook.amongAll < now || (outlook.amongAll == now && outlook.amongFixtures > now))
            lookAhead(game, ball, outlook);
        int64_t ticks = std::min(outlook.amongAll, outlook.overPaddle) - now;
        quiet.underAnyHand = std::min(quiet.underAnyHand, std::max<int64_t>(ticks, 0));
        if (ticks <= 0 && outlook.amongAll > now) {
            const Course course(game, ball);
            const int most = int(outlook.amongAll - now);
            ticks = course.ticksOverPaddle(most);
            outlook.overPaddle = now + ticks;
            if (ticks == 0)
                ticks = course.ticksClearOfPaddle(paddleRange(game, hand), most);
            // It may come to slide on the paddle, which leaves no sign.
            if (ticks == 0 && game.gravityIn(ball.zone) != Vec2(0))
                outlook = {};
        }
        clear |= uint64_t{ticks > 0 ? 1U : 0U} << unsigned(ball.id);
        quiet.underThisHand = std::min(quiet.underThisHand, ticks);
    }
    return quiet;
}

void Coasting::lookAhead(const Breakout& game, const Ball& ball, Outlook& outlook)
{
    const int64_t now = game.m_tick;
    if (ball.portal >= 0 || (!game.m_groups.empty() && ball.slipsThrough.any())) {
        outlook = {now, now, now};
        return;
    }
    const Course course(game, ball);
    if (outlook.amongAll < now) {
        int64_t ticks = course.ticksClearOfFixtures();
        if (const double patience = game.m_settings.rules.stallSeconds * ticksPerSecond;
            patience != 0)
            ticks = std::min(ticks, ticksWithin(patience - double(now - ball.stalledSince)));
        outlook.amongFixtures = now + ticks;
        outlook.overPaddle = now + course.ticksOverPaddle(int(ticks));
    }
    outlook.amongAll = outlook.amongFixtures;
    if (outlook.amongAll > now && !game.m_objects.movers().empty())
        outlook.amongAll = now + course.ticksClearOfMovers(int(outlook.amongAll - now));
    if (outlook.amongAll > now && !game.m_groups.empty())
        outlook.amongAll = now + course.ticksClearOfGroups(int(outlook.amongAll - now));
}

Coasting::Quiet Coasting::withTheRest(const Breakout& game, const Glide& hand, Quiet quiet)
{
    int64_t& most = quiet.underThisHand;
    if (most <= 0 || game.m_awaitsBlasts || game.m_effectRules.hasGrants() ||
        game.m_drive.resizing() || game.m_drive.vanished() || game.has(Effect::Ghost))
        return {};
    const auto endBefore = [&](double time) {
        most = std::min(most, ticksWithin(time * ticksPerSecond - double(game.m_tick)));
    };
    most = std::clamp<int64_t>(game.m_triggers.nextTick() - 1 - game.m_tick, 0, most);
    if (game.m_bricks.healing())
        endBefore(game.m_bricks.nextHealing());
    if (game.m_damage.hasLitFuses())
        endBefore(game.m_damage.nextBlast());
    if (!game.m_objects.empty())
        endBefore(game.m_objects.nextReturn());
    for (const ActiveEffect& effect : game.activeEffects())
        most = std::min(most, ticksWithin(effect.secondsLeft * ticksPerSecond));

    if (!game.drops().empty() && (game.has(Effect::GoodMagnet) || game.has(Effect::BadMagnet)))
        return {};
    for (const FallingDrop& drop : game.drops()) {
        const int64_t ticks = ticksOutOfReach(drop, game);
        quiet.underAnyHand = std::min(quiet.underAnyHand, ticks);
        most = std::min(most, ticks > 0 ? ticks : ticksAside(drop, game, hand));
    }
    if (game.has(Effect::Missile))
        most = std::min(most, ticksWithin(1 + game.m_gun.reload() * ticksPerSecond /
                                                  game.m_effects.missilesPerSecond()));
    for (const Missile& missile : game.missiles()) {
        if (most > 0) {
            const Course course(game, missile, int(most));
            most =
                course.ticksClearOfGroups(course.ticksClearOfMovers(course.ticksClearOfFixtures()));
        }
    }
    return {most, std::min(most, quiet.underAnyHand)};
}

void Coasting::coast(Breakout& game, Glide& hand, int ticks)
{
    game.m_events.clear();
    PaddleDrive::steerFreely(game, hand, ticks);
    BallMotion::flyAll(game, ticks);
    if (!game.m_objects.empty())
        game.m_objects.travel(ticks);
    if (!game.missiles().empty() || game.has(Effect::Missile))
        game.m_gun.flyFreely(game, ticks);
    if (!game.activeEffects().empty())
        game.m_effects.age(ticks);
    if (!game.drops().empty())
        game.m_drops.fallFreely(ticks);
    game.m_tick += ticks;
}

/// A ball that has bounced was at the end of its outlook, and what goes away is in no one's way.
bool Coasting::upsetsOutlooks(const Breakout& game)
{
    using enum EventType;
    const auto isHarmless = [](const Event& event) {
        const EventType type = event.type;
        return type == Bounce || type == Break || type == Explode || type == Drop || type == Heal ||
               type == Fire || type == MissileHit || type == Respawn;
    };
    // In a flood of events, some go unreported.
    return game.events().size() > EventLog::usualRoom / 2 ||
           !std::ranges::all_of(game.events(), isHarmless);
}

} // namespace carom
