#include "core/players/breakout/PerfectPlayer.h"

#include <utility>

namespace carom {
namespace {

constexpr int aimsTried = 12;
constexpr int mostRoundsOfAims = 8;
constexpr int lungesTried = 16;
constexpr int landingsTried = 6;
constexpr int servesTried = 48;
/// With more, something happens all the time, and little is lost with one of them.
constexpr size_t mostBallsWatched = 4;

// Ratings: an ordinary return gets about 1, and one that ends out of reach minus the distance.
constexpr double winning = 1e6;
constexpr double losingLife = -1e6;

bool isReturn(const Event& event)
{
    return event.type == EventType::Bounce && event.surface == Surface::Paddle;
}

/// How far the paddle can go from rest to rest.
double reachWithin(double seconds, const Settings& settings)
{
    double reach = settings.field.width;
    if (settings.paddle.maxSpeed > 0)
        reach = std::min(reach, settings.paddle.maxSpeed * seconds);
    if (settings.paddle.acceleration > 0)
        reach = std::min(reach, settings.paddle.acceleration * seconds * seconds / 4);
    return reach;
}

/// Where to steer so as to stay at `x`. A ghost paddle has to keep moving.
double stayingAt(double x, const Breakout& game)
{
    if (!game.has(Effect::Ghost))
        return x;
    const Paddle& paddle = game.paddle();
    const double tremble = paddle.size.x / (game.tick() % 2 == 0 ? 1000 : -1000);
    return std::clamp(x, paddle.leftmost, paddle.rightmost) + tremble;
}

/// A tilted paddle meets the ball a little before or after the forecast.
int64_t patienceFor(const Breakout& game)
{
    return game.track().flat() ? 2 : ticksPerSecond / 2;
}

} // namespace

Input PerfectPlayer::Plan::inputFor(const Breakout& game) const
{
    const bool launch = !serves || game.tick() >= tick - 1;
    if (game.tick() < waitUntil)
        return {stayingAt(waitX, game), launch};
    // A paddle without limits could jump there, but gliding is easier to watch.
    const auto& paddle = game.settings().paddle;
    const double ticksLeft = double(tick - game.tick()) / 3;
    if (paddle.maxSpeed > 0 || paddle.acceleration > 0 || ticksLeft <= 1)
        return {stayingAt(x, game), launch};
    const double now = game.paddle().centre.x;
    return {stayingAt(now + (x - now) / ticksLeft, game), launch};
}

bool PerfectPlayer::Plan::isDoneBy(const Event& event) const
{
    return event.ball == ball &&
           (serves ? event.type == EventType::Launch : isReturn(event) && event.normal.y > 0);
}

Input PerfectPlayer::decide(const Game& played)
{
    const auto& game = dynamic_cast<const Breakout&>(played);
    if (!game.settings().paddle.enabled)
        return {.launch = true};
    if (planIsStale(game))
        makePlan(game);
    m_expectedTick = game.tick() + 1;
    m_retunings = game.retunings();
    return m_plan.inputFor(game);
}

bool PerfectPlayer::planIsStale(const Breakout& game) const
{
    const auto changesThings = [&](const Event& event) {
        using enum EventType;
        return isReturn(event) || event.type == Catch || event.type == LifeLost ||
               (event.type == Drop && game.drops().size() == 1) ||
               (!m_best && (event.type == MissileHit || event.type == Launch));
    };
    return game.tick() != m_expectedTick || game.tick() >= m_planUntil ||
           game.retunings() != m_retunings ||
           (game.balls().size() <= mostBallsWatched &&
            std::ranges::any_of(game.events(), changesThings));
}

void PerfectPlayer::makePlan(const Breakout& game)
{
    m_forecaster.survey(game);
    const auto earlier = std::exchange(m_best, std::nullopt);
    if (std::ranges::all_of(game.balls(), &Ball::held))
        planServe(game);
    else
        planReturn(game);
    // The earlier plan may count on what no forecast shows, such as a drop still to be caught, and
    // its way out may be too narrow to find again.
    if (!bestIsSafe() && earlier && game.tick() == m_expectedTick) {
        if (game.tick() < earlier->doneTick)
            tryPlan(game, earlier->plan, ticksPerSecond);
        else if (earlier->wayOut)
            tryPlan(game, *earlier->wayOut, ticksPerSecond);
    }
    if (m_best) {
        m_plan = m_best->plan;
        m_planUntil = m_best->doneTick;
    }
    if (!m_scouting && !m_plan.serves && game.balls().size() <= mostBallsWatched)
        planFetch(game);
}

void PerfectPlayer::planFetch(const Breakout& game)
{
    constexpr int dropsTried = 3;
    const Paddle& paddle = game.paddle();
    if (m_best && m_best->rating > winning / 100)
        return;

    // Those that are yet to come out of a brick are seen when they do.
    int64_t after = game.tick();
    for (int tried = 0; tried < dropsTried; ++tried) {
        Plan errand{.tick = m_plan.tick, .ball = m_plan.ball};
        for (const FallingDrop& drop : game.drops()) {
            const double height = drop.position.y - game.track().heightAt(drop.position.x) -
                                  (paddle.size.y + drop.size.y) / 2;
            const int64_t due =
                game.tick() + 1 + int64_t(std::clamp(height / drop.stride, 0.0, 1e9));
            if (drop.helps && height > -paddle.size.y && due > after && due < errand.tick) {
                errand.tick = due;
                errand.x = drop.position.x;
            }
        }
        if (errand.tick == m_plan.tick)
            return;
        after = errand.tick;

        // It may change the ball's way, so the return is planned again after the catch.
        if (const int64_t until = errand.tick + 2; canAfford(game, errand, until)) {
            m_plan = errand;
            m_planUntil = until;
            m_best.reset();
            return;
        }
    }
}

bool PerfectPlayer::canAfford(const Breakout& game, const Plan& errand, int64_t until)
{
    Breakout& future = *(m_future = game);
    bool caught = false;
    while (future.tick() < until && !caught && future.outcome() == Outcome::Running) {
        future.step(errand.inputFor(future));
        for (const Event& event : future.events()) {
            if (event.type == EventType::LifeLost || isReturn(event) ||
                (event.type == EventType::Catch && !future.powerUp(event.powerUp).helps()))
                return false;
            caught = caught || event.type == EventType::Catch;
        }
    }
    return future.outcome() == Outcome::Won || (caught && scout(future).bestIsSafe());
}

const PerfectPlayer& PerfectPlayer::scout(const Breakout& future)
{
    if (!m_scout) {
        m_scout = std::make_unique<PerfectPlayer>(m_random.bits());
        m_scout->m_scouting = true;
    }
    m_scout->m_best.reset();
    m_scout->makePlan(future);
    return *m_scout;
}

void PerfectPlayer::planServe(const Breakout& game)
{
    const Paddle& paddle = game.paddle();
    m_plan = {paddle.centre.x, game.tick() + 1, game.balls().front().id, true};
    m_planUntil = m_plan.tick;
    Plan plan = m_plan;
    for (int tried = 0; tried < servesTried && !bestIsSafe(); ++tried) {
        tryPlan(game, plan, 0);
        plan.x = m_random.between(paddle.leftmost, paddle.rightmost);
        plan.tick = game.tick() + ticksPerSecond / 2 + m_random.below(ticksPerSecond);
    }
}

void PerfectPlayer::planReturn(const Breakout& game)
{
    // It goes for the first ball to come down that it can return safely.
    Breakout& unplayed = *(m_unplayed = game);
    const int tries = std::min(landingsTried, int(game.balls().size()));
    for (int tried = 0; tried < tries && !bestIsSafe(); ++tried) {
        const auto landing = m_forecaster.runToLanding(unplayed, std::nullopt).landing;
        if (tried == 0) {
            m_plan = {landing ? landing->x : game.paddle().centre.x, unplayed.tick()};
            m_planUntil = (game.tick() + unplayed.tick()) / 2;
        }
        if (!landing)
            return;
        tryAims(game, *landing);
        if (!m_best)
            tryLunges(game, *landing);
        if (endsLife(unplayed.events()))
            return;
    }
}

void PerfectPlayer::tryAims(const Breakout& game, const Landing& landing)
{
    // Many balls cost more to foresee, and leave less to gain by aiming.
    const int balls = int(game.balls().size());
    const int aims = std::max(2, aimsTried / balls);
    const Paddle& paddle = m_unplayed->paddle();
    const double reach = 0.48 * paddle.size.x * game.track().normalAt(landing.x).y;
    const double left = std::clamp(landing.x - reach, paddle.leftmost, paddle.rightmost);
    const double right = std::clamp(landing.x + reach, paddle.leftmost, paddle.rightmost);
    for (int round = 0; round < std::max(1, mostRoundsOfAims / balls); ++round) {
        for (int aim = 0; aim < aims; ++aim) {
            const double x = left + (right - left) * (aim + m_random.between(0, 1)) / aims;
            tryPlan(game, {x, landing.tick, landing.ball}, patienceFor(game));
            // A scout is asked only whether there is a way.
            if (m_scouting && bestIsSafe())
                return;
        }
        if (m_best && m_best->lastCatchTick > 0)
            tryDodges(game, m_best->plan, m_best->lastCatchTick);
        else if (!m_best && (!game.drops().empty() || !m_unplayed->drops().empty()))
            tryDodges(game, {landing.x, landing.tick, landing.ball}, landing.tick);
        if (m_scouting || !m_best || m_best->rating > losingLife / 2)
            return;
    }
}

void PerfectPlayer::tryDodges(const Breakout& game, Plan plan, int64_t dropTick)
{
    const Paddle& paddle = game.paddle();
    plan.waitUntil = std::min(dropTick + ticksPerSecond / 2, plan.tick - 1);
    for (const double x : {plan.x - 1.5 * paddle.size.x, plan.x + 1.5 * paddle.size.x,
                           paddle.centre.x, paddle.leftmost, paddle.rightmost}) {
        plan.waitX = x;
        if (!bestIsSafe())
            tryPlan(game, plan, patienceFor(game));
    }
}

void PerfectPlayer::tryLunges(const Breakout& game, const Landing& landing)
{
    const double side = landing.x < game.paddle().centre.x ? -1 : 1;
    for (int step = 0; step <= lungesTried && !m_best; ++step) {
        const double x = landing.x + side * game.settings().field.width * step / lungesTried;
        tryPlan(game, {x, landing.tick, landing.ball}, ticksPerSecond);
    }
}

void PerfectPlayer::tryPlan(const Breakout& game, const Plan& plan, int64_t patience)
{
    Breakout& future = *(m_future = game);
    Trial trial{plan};
    for (bool done = false; !done;) {
        if (future.tick() >= plan.tick + patience)
            return;
        const int livesBefore = future.lives();
        future.step(plan.inputFor(future));
        if (future.events().empty())
            continue;
        if (future.lives() < livesBefore)
            trial.lastCatchTick = future.tick();
        done = future.outcome() == Outcome::Won ||
               std::ranges::any_of(future.events(),
                                   [&](const Event& event) { return plan.isDoneBy(event); });
        if (!done && (endsLife(future.events()) || future.outcome() == Outcome::Lost ||
                      !future.findBall(plan.ball)))
            return;
    }
    trial.doneTick = future.tick();
    trial.rating = rateFuture(plan) + (trial.lastCatchTick > 0 ? losingLife * 0.75 : 0);
    const auto isBest = [&] { return !m_best || trial.rating > m_best->rating; };
    if (trial.rating >= 0 && isBest() && !findWayOut(game, trial))
        trial.rating = losingLife * 0.6;
    if (isBest())
        m_best = trial;
}

bool PerfectPlayer::findWayOut(const Breakout& game, Trial& trial)
{
    if (m_scouting || !m_forecaster.sawDeadlyBricks() || game.balls().size() > 1 ||
        m_future->outcome() == Outcome::Won)
        return true;
    Breakout& future = *(m_future = game);
    while (future.tick() < trial.doneTick)
        future.step(trial.plan.inputFor(future));
    if (scout(future).bestIsSafe())
        trial.wayOut = m_scout->m_plan;
    return trial.wayOut.has_value();
}

double PerfectPlayer::rateFuture(const Plan& plan)
{
    Breakout& future = *m_future;
    if (endsLife(future.events()))
        return losingLife;
    const int64_t start = future.tick();
    const Forecast next = m_forecaster.runToLanding(future, plan.ball);
    const double seconds = double(future.tick() - start) * tickSeconds;
    if (future.outcome() == Outcome::Won)
        return winning / (2 + seconds);
    if (next.lost)
        return losingLife + seconds;

    const double distance = next.landing ? std::abs(next.landing->x - future.paddle().centre.x) : 0;
    if (distance > reachWithin(seconds, future.settings()) + future.paddle().size.x / 4)
        return -distance;
    // Chance decides between returns that do the same damage, so that the aim keeps varying.
    return (next.damage + next.nearestGoal + m_random.between(0, 0.1)) / (seconds + 2);
}

} // namespace carom
