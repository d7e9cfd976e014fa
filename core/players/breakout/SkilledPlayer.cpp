#include "core/players/breakout/SkilledPlayer.h"

#include "core/players/Scatter.h"
#include "core/players/breakout/Shots.h"

namespace carom {
namespace {

/// The seconds that it keeps in hand when it leaves the ball for something else.
constexpr double safetyMargin = 0.3;
constexpr double longWait = 10;

bool isGrave(const PowerUp& bad)
{
    return bad.effect == Effect::LoseLife || bad.effect == Effect::Life ||
           bad.effect == Effect::Freeze;
}

} // namespace

// What happens waits half a glance to be noticed, which is part of the reaction time. The glances
// are paced so that the rest is a whole number of them, since each time the game has to stop.
SkilledPlayer::SkilledPlayer(const Skill& skill, uint64_t seed)
    : m_skill(skill), m_random(seed, Random::Stream::Player), m_slips(~seed, Random::Stream::Player)
{
    constexpr double usualGlance = 12;
    constexpr double quickest = 5;
    const double reaction =
        std::clamp(skill.reaction * ticksPerSecond, quickest, 1.0 * ticksPerSecond);
    m_glancesLate = reaction > quickest ? std::max(int(reaction / usualGlance), 1) : 0;
    m_glanceTicks = reaction / (m_glancesLate + 0.5);
    m_delay = m_glancesLate * m_glanceTicks * tickSeconds;
}

Input SkilledPlayer::decide(const Game& game)
{
    think(game);
    ++m_ticks;
    return m_hand.next();
}

void SkilledPlayer::playOn(Game& game, int64_t until)
{
    while (game.outcome() == Outcome::Running && game.tick() < until) {
        const int64_t from = game.tick();
        game.advance(m_hand, std::min(from + think(game), until));
        m_ticks += game.tick() - from;
        if (!game.events().empty())
            return;
    }
}

int64_t SkilledPlayer::think(const Game& game)
{
    const auto intentOf = [&](int64_t glance) -> Intent& {
        return m_intents[size_t(glance) % m_intents.size()];
    };
    if (m_ticks == m_nextGlance) {
        // Checked only once, since a player is kept to one game.
        const auto& breakout =
            m_ticks == 0 ? dynamic_cast<const Breakout&>(game) : static_cast<const Breakout&>(game);
        if (m_ticks == 0)
            takeHold(breakout);
        intentOf(m_glances) = glance(breakout);
        if (m_glances >= m_glancesLate)
            obey(intentOf(m_glances - m_glancesLate));
        // A ghost paddle has to keep moving, which it cannot against a wall.
        if (const Paddle& paddle = breakout.paddle(); m_hand.tremble != 0)
            m_hand.goal = std::max(std::min(m_hand.goal, paddle.rightmost), paddle.leftmost);
        m_nextGlance = int64_t(double(++m_glances) * m_glanceTicks);
    }
    return m_nextGlance - m_ticks;
}

void SkilledPlayer::takeHold(const Breakout& game)
{
    m_hand.place = m_hand.goal = m_wanted = m_order.x = game.paddle().centre.x;
    m_hand.stride = m_skill.handSpeed * game.settings().field.width * tickSeconds;
}

SkilledPlayer::Intent SkilledPlayer::glance(const Breakout& game)
{
    if (!game.settings().paddle.enabled)
        return {m_wanted, true};

    const Paddle& paddle = game.paddle();
    const bool ghost = game.has(Effect::Ghost);
    if (ghost != (m_hand.tremble != 0))
        m_hand.tremble = ghost ? paddle.size.x / 100 : 0;
    const auto held = std::ranges::count(game.balls(), true, &Ball::held);
    m_glancesHeld = held == std::ssize(game.balls()) ? m_glancesHeld + 1 : 0;
    if (m_glancesHeld > 0 && game.bricks().mayKill() && game.balls().front().release == Vec2(0))
        return serve(game);

    const Ball& ball = game.balls().size() == 1 ? game.balls().front() : chooseBall(game);
    const auto arrival = judge(game, ball);
    if (std::exchange(m_ball, ball.id) != ball.id || !arrival || arrival->rising)
        m_timed = m_aimed = false;
    const Duty duty = arrival ? meet(game, *arrival) : Duty{m_wanted, longWait};
    const bool busy = duty.seconds < safetyMargin;
    const bool tempted = !game.drops().empty() || game.has(Effect::Missile);
    double x = busy || !tempted ? duty.x : useSpareTime(game, duty);

    // It does not stir for a trifle, least of all while the ball is far.
    const double trifle = paddle.size.x * (busy ? 0.15 * std::min(m_skill.misjudgement, 0.2)
                                           : x == duty.x ? 0.4
                                                         : 0.1);
    if (std::abs(x - m_wanted) <= trifle)
        x = m_wanted;
    if (!game.drops().empty())
        x = keepClear(game, duty, x);
    if (x != m_wanted)
        m_wanted = std::max(std::min(x, paddle.rightmost), paddle.leftmost);
    return {m_wanted, held > 0 && m_random.below(3) == 0};
}

SkilledPlayer::Intent SkilledPlayer::serve(const Breakout& game)
{
    constexpr int mostGlances = 24;
    if (m_glancesHeld == 1)
        m_wanted = safestServe(game);
    const bool there = std::abs(game.paddle().centre.x - m_wanted) < game.paddle().size.x / 4;
    return {m_wanted, there || m_glancesHeld > mostGlances};
}

std::optional<Arrival> SkilledPlayer::judge(const Breakout& game, const Ball& ball)
{
    constexpr double longestTrusted = 1;
    Judgement& known = m_judgements[ball.id];
    const double since = double(m_ticks - known.tick) * tickSeconds;
    const Vec2 gravity = game.gravityIn(ball.zone);
    const Vec2 surprise = ball.velocity - known.velocity - gravity * since;
    if (since >= known.trusted ||
        dot(surprise, surprise) > 1e-4 * dot(ball.velocity, ball.velocity)) {
        if (std::exchange(m_roofSeen, game.bricks().version()) != game.bricks().version() ||
            !game.groups().empty())
            m_roof = roofOf(game);
        known = {judgeArrival(game, ball, m_roof), ball.velocity, m_ticks};
        // A curve, or a ball that gains speed, is worth another look when it is half way.
        const bool exact = gravity == Vec2(0) && !game.objectField().hasZones() &&
                           game.settings().ball.acceleration == 0;
        if (known.arrival)
            known.trusted = std::min(known.arrival->seconds * (exact ? 1 : 0.5), longestTrusted);
        return known.arrival;
    }
    Arrival arrival = *known.arrival;
    arrival.doubt *= 1 - since / arrival.seconds;
    arrival.seconds -= since;
    return arrival;
}

const Ball& SkilledPlayer::chooseBall(const Breakout& game)
{
    const bool anyFalls =
        std::ranges::any_of(game.balls(), [](const Ball& ball) { return ball.velocity.y < 0; });
    const Ball* chosen = &game.balls().front();
    double soonest = 1e9;
    for (const Ball& ball : game.balls()) {
        const auto arrival = anyFalls && ball.velocity.y > 0 ? std::nullopt : judge(game, ball);
        if (!arrival)
            continue;
        double rank = arrival->seconds - (ball.id == m_ball ? 0.1 : 0);
        // One that lands before the hand can act is dealt with, for better or worse.
        const double away = std::abs(arrival->x - m_wanted) - game.paddle().size.x;
        if (arrival->seconds - m_delay < secondsToMove(game, std::max(away, 0.0)))
            rank += longWait;
        if (rank < soonest) {
            chosen = &ball;
            soonest = rank;
        }
    }
    return *chosen;
}

SkilledPlayer::Duty SkilledPlayer::meet(const Breakout& game, const Arrival& arrival)
{
    const double seconds = arrival.seconds - m_delay;
    if (arrival.rising && seconds > 2 * safetyMargin) {
        // The longer the ball is away, the less its way back can be told.
        const double unsure = std::min(seconds - 2 * safetyMargin, 1.0) / 2;
        const double middle = game.settings().field.width / 2;
        return {arrival.x + (middle - arrival.x) * unsure, seconds, arrival.x};
    }
    if (seconds < 0 && m_timed)
        return {m_wanted, seconds, arrival.x};

    // Its eye errs the same way for a while, by less and less as the ball nears.
    m_bias = 0.9 * m_bias + 0.436 * scatter(m_random);
    if (!std::exchange(m_timed, true))
        m_mistiming = m_skill.timingError * scatter(m_random);
    // While the ball is among the bricks, it may not be coming yet.
    if (!m_aimed && !arrival.rising &&
        (seconds < 2 * safetyMargin || game.findBall(m_ball)->position.y < m_roof))
        takeAim(game, arrival);
    const double error =
        m_bias * m_skill.misjudgement * arrival.doubt + m_mistiming * arrival.sideways;
    const PaddleTrack& track = game.track();
    const double half = game.paddle().size.x / 2 * (track.flat() ? 1 : track.normalAt(arrival.x).y);
    return {arrival.x + error - m_aim * half, seconds, arrival.x + error};
}

void SkilledPlayer::takeAim(const Breakout& game, const Arrival& arrival)
{
    m_aimed = true;
    m_fruitless = game.bricks().version() == m_bricksSeen ? m_fruitless + 1 : 0;
    m_bricksSeen = game.bricks().version();

    // It leaves room on the paddle for its own errors. The longer it hits nothing, the nearer to
    // the end it dares to take the ball, unless that comes in flat.
    const double flat =
        std::min(std::abs(arrival.sideways) / std::max(game.settings().ball.speed, 1e-9), 1.0);
    const double miss = m_skill.misjudgement * game.servingSpeed() * m_delay;
    const double room = std::clamp(1 - 3 * miss / game.paddle().size.x, 0.15, 0.5);
    const double daring = std::min(room + 0.05 * m_fruitless, 0.7) * (1 - 0.7 * flat * flat);
    const auto quarry = Quarry::mayBeIn(game) ? Quarry::pick(game, m_random) : std::nullopt;
    const auto brick = quarry ? quarry->lead(game, {arrival.x, game.track().heightAt(arrival.x)},
                                             arrival.seconds + m_mistiming, game.servingSpeed())
                              : pickBrick(game, arrival.x, m_random);
    const bool searching = !brick || (m_fruitless > 4 && m_random.below(2) == 0);
    m_aim = searching ? m_random.between(-daring, daring)
                      : std::clamp(placeToHit(game, arrival.x, *brick), -daring, daring);
    const bool wary = game.bricks().mayKill();
    if (!wary && (m_fruitless <= 4 || !brick))
        return;
    const double drift = m_skill.timingError * std::abs(arrival.sideways);
    const double spread = std::clamp((miss + drift) / game.paddle().size.x, 0.005, 0.3);
    m_aim = bestAim(
        game, arrival,
        {m_aim, wary ? std::max(daring, 0.9 - 2 * spread) : daring, spread, m_fruitless > 1},
        m_random);
}

double SkilledPlayer::useSpareTime(const Breakout& game, const Duty& duty)
{
    const Paddle& paddle = game.paddle();
    double x = duty.x;
    if (game.has(Effect::Missile)) {
        if (const auto mark = markForMissiles(game);
            mark && canAfford(game, duty, mark->x, safetyMargin))
            x = mark->x;
    }

    double soonest = 1.5;
    for (const FallingDrop& drop : game.drops()) {
        if (!drop.helps)
            continue;
        const auto [first, last] = passageOf(game, drop);
        const double away = std::max(std::abs(drop.position.x - m_wanted) - paddle.size.x / 2, 0.0);
        if (first < soonest && secondsToMove(game, away) < last &&
            canAfford(game, duty, drop.position.x, first)) {
            soonest = first;
            x = drop.position.x;
        }
    }
    return x;
}

std::optional<Vec2> SkilledPlayer::markForMissiles(const Breakout& game)
{
    const BrickWall& bricks = game.bricks();
    const bool stands =
        m_quarry ? m_quarry->isWorthHitting(game)
                 : m_mark &&
                       bricks.tiles()[bricks.lattice().indexOf(bricks.lattice().cellAt(*m_mark))] !=
                           noTile;
    if (!stands) {
        m_quarry = Quarry::mayBeIn(game) ? Quarry::pick(game, m_random) : std::nullopt;
        m_mark = m_quarry ? std::nullopt : pickBrick(game, m_wanted, m_random);
    }
    return m_quarry ? m_quarry->lead(game, game.paddle().centre, m_delay, game.missileSpeed())
                    : m_mark;
}

double SkilledPlayer::keepClear(const Breakout& game, const Duty& duty, double x) const
{
    const Paddle& paddle = game.paddle();
    for (const FallingDrop& drop : game.drops()) {
        if (drop.helps)
            continue;
        const auto [first, last] = passageOf(game, drop);
        if (first >= 0.5 || last <= 0)
            continue;
        // What costs a life is worth a close call with the ball.
        const bool grave = isGrave(game.powerUp(drop.powerUp));
        const auto aside = [&](double side, double berth) {
            return drop.position.x + side * (berth * paddle.size.x + drop.size.x / 2);
        };
        const auto fits = [&](double place) {
            return place >= paddle.leftmost && place <= paddle.rightmost;
        };
        // It passes under the drop only while there is time, or if it has no room on its own side.
        const double own = m_wanted < drop.position.x ? -1 : 1;
        const double wanted = x < drop.position.x ? -1 : 1;
        const bool mayCross =
            secondsToMove(game, std::abs(aside(-own, 0.7) - m_wanted)) + 0.05 < first;
        double side = mayCross ? wanted : own;
        side = fits(aside(side, 0.55)) ? side : -side;
        if ((x - aside(side, 0.7)) * side >= 0)
            continue;
        const double near = aside(side, 0.55);
        if (canAfford(game, duty, aside(side, 0.7), last))
            x = aside(side, 0.7);
        else if (grave && (x - near) * side < 0 &&
                 (std::abs(near - duty.ballX) < paddle.size.x / 2 || last < duty.seconds))
            x = near;
    }
    return x;
}

bool SkilledPlayer::canAfford(const Breakout& game, const Duty& duty, double x,
                              double seconds) const
{
    return seconds + secondsToMove(game, std::abs(x - duty.x)) + safetyMargin < duty.seconds;
}

Interval SkilledPlayer::passageOf(const Breakout& game, const FallingDrop& drop) const
{
    const Paddle& paddle = game.paddle();
    const double height = drop.position.y - game.track().heightAt(drop.position.x);
    const double tilt = std::abs(game.track().normalAt(drop.position.x).x) * paddle.size.x;
    const double touch = (paddle.size.y + drop.size.y + (drop.helps ? 0 : tilt)) / 2;
    const double pace = tickSeconds / std::max(drop.stride, 1e-9);
    return {(height - touch) * pace - m_delay, (height + touch) * pace - m_delay};
}

double SkilledPlayer::secondsToMove(const Breakout& game, double distance) const
{
    const auto& limits = game.settings().paddle;
    const double hand = m_hand.stride * ticksPerSecond;
    const double speed = limits.maxSpeed > 0 ? std::min(limits.maxSpeed, hand) : hand;
    const double steady = distance / std::max(speed, 1e-9);
    return limits.acceleration > 0 ? std::max(steady, 2 * std::sqrt(distance / limits.acceleration))
                                   : steady;
}

void SkilledPlayer::obey(const Intent& intent)
{
    // A slip is put right over about a reaction time.
    m_slip *= m_glancesLate / (m_glancesLate + 1.0);
    if (std::abs(m_slip) < m_hand.stride / 4)
        m_slip = 0;
    if (intent.x != m_order.x)
        m_slip += (intent.x - m_order.x) * slipOf(m_skill.handError, m_slips);
    m_order = intent;
    m_hand.goal = intent.x + m_slip;
    m_hand.launch = intent.launch;
}

} // namespace carom
