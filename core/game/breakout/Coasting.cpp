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
    // A heavy one may overshoot.
    if (game.settings().paddle.acceleration > 0 || !hand.steers)
        return {0, game.settings().field.width};
    const auto [low, high] = std::minmax({paddle.centre.x, hand.place, hand.goal});
    return {std::min(low - std::abs(hand.tremble), paddle.rightmost),
            std::max(high + std::abs(hand.tremble), paddle.leftmost)};
}

/// Those in which it is too high or too low for the paddle, and stays in the field.
int64_t ticksOutOfReach(const FallingDrop& drop, const Breakout& game)
{
    const Vec2 catcher = game.paddle().size + drop.size;
    const auto [x, y] = std::pair(drop.position.x, drop.position.y);
    Interval heights = game.track().sweptHeights(catcher);
    if (!game.track().flat() && y < heights.high + 3 * drop.stride)
        heights.high = game.track().sweptTop(catcher, x, x);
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
            const Quiet quiet = quietTicks(game, hand, quietTicksOfBalls(game, hand.launch, clear));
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

int64_t Coasting::quietTicksOfBalls(const Breakout& game, bool launching, uint64_t& clear)
{
    const int64_t now = game.m_tick;
    const double patience = game.m_settings.rules.stallSeconds * ticksPerSecond;
    int64_t ticks = longestStride;
    for (const Ball& ball : game.m_balls) {
        if (ball.held || ball.slipping) {
            ticks = launching || ball.slipping ? 0 : ticks;
            continue;
        }
        Outlook& outlook = m_outlooks[ball.id];
        // One that ends just now at a fixture has mostly ended at a contact, so it waits a tick.
        if (outlook.amongAll < now || (outlook.amongAll == now && outlook.amongFixtures > now)) {
            const Course course(game, ball);
            if (outlook.amongAll < now) {
                int64_t free = course.ticksClearOfFixtures();
                if (patience != 0)
                    free = std::min(free, ticksWithin(patience - double(now - ball.stalledSince)));
                outlook.amongFixtures = now + free;
            }
            outlook.amongAll = outlook.amongFixtures;
            if (outlook.amongAll > now && !game.m_objects.empty())
                outlook.amongAll = now + course.ticksClearOfMovers(int(outlook.amongAll - now));
        }
        clear |= uint64_t{outlook.amongAll > now ? 1U : 0U} << unsigned(ball.id);
        ticks = std::min(ticks, outlook.amongAll - now);
    }
    return ticks;
}

Coasting::Quiet Coasting::quietTicks(const Breakout& game, const Glide& hand, int64_t most)
{
    if (most <= 0 || game.m_awaitsBlasts || game.m_effectRules.hasGrants() ||
        game.m_drive.resizing() || game.m_drive.vanished() || game.has(Effect::Ghost))
        return {};
    const auto endBefore = [&](double time) {
        most = std::min(most, ticksWithin(time * ticksPerSecond - double(game.m_tick)));
    };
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
    // A ball that waits may be launched.
    int64_t underAnyHand = std::ranges::any_of(game.m_balls, &Ball::held) ? 0 : most;
    for (const FallingDrop& drop : game.drops()) {
        const int64_t ticks = ticksOutOfReach(drop, game);
        underAnyHand = std::min(underAnyHand, ticks);
        most = std::min(most, ticks > 0 ? ticks : ticksAside(drop, game, hand));
    }
    if (game.has(Effect::Missile))
        most = std::min(most, ticksWithin(1 + game.m_gun.reload() * ticksPerSecond /
                                                  game.m_effects.missilesPerSecond()));
    for (const Missile& missile : game.missiles()) {
        if (most > 0) {
            const Course course(game, missile, int(most));
            most = course.ticksClearOfMovers(course.ticksClearOfFixtures());
        }
    }
    return {most, std::min(most, underAnyHand)};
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
