#include "core/players/breakout/SkilledPlayer.h"

#include "core/players/Scatter.h"

namespace carom {
namespace {

/// The seconds that it keeps in hand when it leaves the ball for something else.
constexpr double safetyMargin = 0.3;
constexpr double longWait = 10;

} // namespace

// What happens waits half a glance to be noticed, which is part of the reaction time.
SkilledPlayer::SkilledPlayer(const Skill& skill, uint64_t seed)
    : m_skill(skill), m_random(seed, Random::Stream::Player),
      m_delayTicks(int(std::clamp(skill.reaction * ticksPerSecond - glanceTicks / 2.0, 0.0,
                                  1.0 * ticksPerSecond))),
      m_nextOrder(m_delayTicks)
{
}

Input SkilledPlayer::decide(const Game& game)
{
    const auto intentAt = [&](int64_t tick) -> Intent& {
        return m_intents[size_t(tick / glanceTicks) % m_intents.size()];
    };
    if (m_ticks == m_nextGlance) {
        // Checked only once, since a player is kept to one game.
        const auto& breakout =
            m_ticks == 0 ? dynamic_cast<const Breakout&>(game) : static_cast<const Breakout&>(game);
        if (m_ticks == 0)
            takeHold(breakout);
        intentAt(m_ticks) = glance(breakout);
        m_nextGlance += glanceTicks;
    }
    if (m_ticks == m_nextOrder) {
        obey(intentAt(m_ticks - m_delayTicks));
        m_nextOrder += glanceTicks;
    }
    ++m_ticks;
    const double goal = m_order.x + m_slip;
    m_hand = std::clamp(goal, m_hand - m_stride, m_hand + m_stride);
    m_tremble = -m_tremble;
    return {m_hand + m_tremble, m_order.launch};
}

void SkilledPlayer::takeHold(const Breakout& game)
{
    m_hand = m_wanted = m_order.x = game.paddle().centre.x;
    m_stride = m_skill.handSpeed * game.settings().field.width * tickSeconds;
}

SkilledPlayer::Intent SkilledPlayer::glance(const Breakout& game)
{
    if (!game.settings().paddle.enabled)
        return {m_wanted, true};
    const Paddle& paddle = game.paddle();
    const auto arrival = chooseBall(game);
    const Duty duty = arrival ? meet(game, *arrival) : Duty{m_wanted, longWait};
    const bool busy = duty.seconds < safetyMargin;
    const double x = busy ? duty.x : useSpareTime(game, duty);

    // It does not stir for a trifle, least of all while the ball is far. A ghost paddle has to keep
    // moving, which it cannot against a wall.
    const bool ghost = game.has(Effect::Ghost);
    const double trifle = paddle.size.x * (busy ? 0.03 : x == duty.x ? 0.4 : 0.1);
    m_tremble = ghost ? paddle.size.x / 100 : 0;
    if (std::abs(x - m_wanted) > trifle || ghost)
        m_wanted = std::max(std::min(x, paddle.rightmost), paddle.leftmost);
    return {m_wanted, std::ranges::any_of(game.balls(), &Ball::held) && m_random.below(3) == 0};
}

std::optional<Arrival> SkilledPlayer::chooseBall(const Breakout& game)
{
    const double delay = m_delayTicks * tickSeconds;
    const bool several = game.balls().size() > 1;
    const bool anyFalls = several && std::ranges::any_of(game.balls(), [](const Ball& ball) {
                              return ball.velocity.y < 0;
                          });
    std::optional<Arrival> chosen;
    int chosenBall = -1;
    double soonest = 0;
    for (const Ball& ball : game.balls()) {
        const auto arrival =
            anyFalls && ball.velocity.y > 0 ? std::nullopt : judgeArrival(game, ball);
        if (!arrival)
            continue;
        double rank = arrival->seconds - (ball.id == m_ball ? 0.1 : 0);
        if (several) {
            // One that lands before the hand can act is dealt with, for better or worse.
            const double away = std::abs(arrival->x - m_wanted) - game.paddle().size.x;
            if (arrival->seconds - delay < secondsToMove(game, std::max(away, 0.0)))
                rank += longWait;
        }
        if (!chosen || rank < soonest) {
            chosen = arrival;
            chosenBall = ball.id;
            soonest = rank;
        }
    }
    if (!chosen || chosen->rising || chosenBall != m_ball)
        m_aimed = false;
    m_ball = chosenBall;
    return chosen;
}

SkilledPlayer::Duty SkilledPlayer::meet(const Breakout& game, const Arrival& arrival)
{
    const double seconds = arrival.seconds - m_delayTicks * tickSeconds;
    if (arrival.rising && seconds > 2 * safetyMargin)
        return {(arrival.x + game.settings().field.width / 2) / 2, seconds};
    if (seconds < 0 && m_aimed)
        return {m_wanted, seconds};

    // Its eye errs the same way for a while, by less and less as the ball nears.
    m_bias = 0.9 * m_bias + 0.436 * scatter(m_random);
    if (!m_aimed)
        takeAim(game, arrival);
    const double error =
        m_bias * m_skill.misjudgement * arrival.doubt + m_mistiming * arrival.sideways;
    return {arrival.x + error - m_aim * game.paddle().size.x / 2, seconds};
}

void SkilledPlayer::takeAim(const Breakout& game, const Arrival& arrival)
{
    m_aimed = true;
    m_mistiming = m_skill.timingError * scatter(m_random);
    m_fruitless = game.bricks().version() == m_bricksSeen ? m_fruitless + 1 : 0;
    m_bricksSeen = game.bricks().version();

    // The longer it hits nothing, the nearer to the paddle's end it dares to take the ball, unless
    // that comes in flat.
    const double flat =
        std::min(std::abs(arrival.sideways) / std::max(game.settings().ball.speed, 1e-9), 1.0);
    const double daring = std::min(0.5 + 0.05 * m_fruitless, 0.7) * (1 - 0.7 * flat * flat);
    const auto brick = pickBrick(game, arrival.x, m_random);
    const bool searching = !brick || (m_fruitless > 4 && m_random.below(2) == 0);
    m_aim = searching ? m_random.between(-daring, daring)
                      : std::clamp(placeToHit(game, arrival.x, *brick), -daring, daring);
}

double SkilledPlayer::useSpareTime(const Breakout& game, const Duty& duty)
{
    const Paddle& paddle = game.paddle();
    const auto isSafe = [&](double x, double until) {
        return until + secondsToMove(game, std::abs(x - duty.x)) + safetyMargin < duty.seconds;
    };
    // In seconds after the hand gets to know: when the drop can first and last touch the paddle.
    const auto passageOf = [&](const FallingDrop& drop) {
        const double height = drop.position.y - game.track().heightAt(drop.position.x);
        const double touch = (paddle.size.y + drop.size.y) / 2;
        const double pace = tickSeconds / std::max(drop.stride, 1e-9);
        const double delay = m_delayTicks * tickSeconds;
        return Interval{(height - touch) * pace - delay, (height + touch) * pace - delay};
    };

    double x = duty.x;
    if (game.has(Effect::Missile)) {
        if (!m_mark || !game.bricks().overlaps(*m_mark, game.missileRadius()))
            m_mark = pickBrick(game, m_wanted, m_random);
        if (m_mark && isSafe(m_mark->x, safetyMargin))
            x = m_mark->x;
    }
    double soonest = 1.5;
    for (const FallingDrop& drop : game.drops()) {
        if (!drop.helps)
            continue;
        const auto [first, last] = passageOf(drop);
        const double away = std::max(std::abs(drop.position.x - m_wanted) - paddle.size.x / 2, 0.0);
        if (first < soonest && secondsToMove(game, away) < last && isSafe(drop.position.x, first)) {
            soonest = first;
            x = drop.position.x;
        }
    }
    for (const FallingDrop& drop : game.drops()) {
        if (drop.helps)
            continue;
        const auto [first, last] = passageOf(drop);
        const double berth = 0.7 * paddle.size.x + drop.size.x / 2;
        // It stays on its own side of the drop, if there is room.
        double side = m_wanted < drop.position.x ? -1 : 1;
        if (const double aside = drop.position.x + side * berth;
            aside < paddle.leftmost || aside > paddle.rightmost)
            side = -side;
        const double aside = drop.position.x + side * berth;
        if (first < 0.5 && last > 0 && (x - aside) * side < 0 && isSafe(aside, last))
            x = aside;
    }
    return x;
}

double SkilledPlayer::secondsToMove(const Breakout& game, double distance) const
{
    const auto& limits = game.settings().paddle;
    const double hand = m_stride * ticksPerSecond;
    const double speed = limits.maxSpeed > 0 ? std::min(limits.maxSpeed, hand) : hand;
    const double steady = distance / std::max(speed, 1e-9);
    return limits.acceleration > 0 ? std::max(steady, 2 * std::sqrt(distance / limits.acceleration))
                                   : steady;
}

void SkilledPlayer::obey(const Intent& intent)
{
    // A slip is put right over about a reaction time.
    m_slip *= double(m_delayTicks) / (m_delayTicks + glanceTicks);
    if (std::abs(m_slip) < m_stride / 4)
        m_slip = 0;
    if (intent.x != m_order.x)
        m_slip += (intent.x - m_order.x) * slipOf(m_skill.handError, m_random);
    m_order = intent;
}

} // namespace carom
