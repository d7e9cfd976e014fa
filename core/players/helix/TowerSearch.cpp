#include "core/players/helix/TowerSearch.h"

#include "core/players/helix/TowerAims.h"

#include <deque>
#include <queue>
#include <set>

namespace carom {
namespace {

/// A way is good enough once the ball has landed on so many floors, each lower than the last.
constexpr int landingsAhead = 3;
constexpr int64_t longestLeg = 20 * ticksPerSecond;
constexpr int64_t longestRest = ticksPerSecond / 2;

enum class Ending { Flying, Landed, Lost, Won };

struct Arrival {
    Ending ending;
    int row; ///< The floor that the ball has to get through next.
};

Arrival playLeg(Helix& game, double target)
{
    for (int64_t ticks = 1; ticks <= longestLeg; ++ticks) {
        const double before = game.balls().front().position.y;
        game.step({.target = target});
        if (game.outcome() == Outcome::Won)
            return {Ending::Won, game.tower().rows()};
        if (game.outcome() == Outcome::Lost)
            return {Ending::Lost, 0};
        std::optional<Arrival> arrival;
        for (const Event& event : game.events()) {
            if (event.type == EventType::Lost)
                return {Ending::Lost, 0};
            if (event.type == EventType::Pass)
                arrival = {Ending::Flying, event.cell.row + 1};
            else if (event.type == EventType::Bounce && event.normal == up)
                arrival = {Ending::Landed, event.cell.row};
        }
        if (arrival)
            return *arrival;
        const Ball& ball = game.balls().front();
        if (ticks >= longestRest && ball.velocity.y == 0 && ball.position.y == before)
            return {Ending::Landed, game.floorBelow()};
    }
    return {Ending::Flying, game.floorBelow()};
}

/// The same for games that differ too little to be worth searching from both.
uint64_t situationOf(const Helix& game, const Arrival& arrival)
{
    const Tower& tower = game.tower();
    const double grain = tower.sectorDegrees() / 8;
    StateHash hash;
    hash.add(arrival.ending, arrival.row, game.streak(), game.bricks().version());
    for (int row = arrival.row; row < std::min(arrival.row + 2, tower.rows()); ++row)
        hash.add(roundedDown(shortWayRound(game.turn() - tower.spun(row, game.tick())) / grain));
    return hash.value();
}

/// Best first: the lowest ball, and of those the one that promises to go on soonest.
class Search {
public:
    Search(const Helix& game, int64_t budget) : m_trial(game), m_budget(budget)
    {
        const int row = game.floorBelow();
        m_steps.push_back({.leg = {game.turn(), game.tick()},
                           .arrival = {Ending::Flying, row},
                           .lowestLanding = row,
                           .toGo = secondsToGetThrough(game, row)});
        m_games.push_back(game);
    }

    Route run()
    {
        branchFrom(0);
        while (!m_open.empty() && m_budget > 0) {
            const int index = std::get<2>(m_open.top());
            m_open.pop();
            const Step& step = m_steps[index];
            if (step.arrival.ending == Ending::Won || step.landings >= landingsAhead)
                return routeTo(index);
            m_games.push_back(m_games[step.game]);
            playLeg(m_games.back(), step.leg.target);
            branchFrom(index);
        }
        if (m_steps.size() == 1)
            return {{{m_games.front().turn(), m_games.front().tick() + 1}}, false};
        const auto best =
            std::ranges::min_element(m_steps.begin() + 1, m_steps.end(), {}, [](const Step& step) {
                return std::tuple(step.arrival.ending == Ending::Flying, -step.arrival.row,
                                  step.toGo);
            });
        return routeTo(int(best - m_steps.begin()));
    }

private:
    struct Step {
        int parent = -1;
        int game = 0; ///< In `m_games`: as it was before the leg.
        Leg leg;
        Arrival arrival;
        int lowestLanding = 0;
        int landings = 0; ///< How often `lowestLanding` has gone down.
        double toGo = 0;
    };

    /// Plays a leg on a copy of the newest game.
    Arrival tryLeg(double target)
    {
        m_trial = m_games.back();
        const Arrival arrival = playLeg(m_trial, target);
        constexpr int64_t cellsCopiedATick = 256;
        m_budget -= m_trial.tick() - m_games.back().tick() +
                    std::ssize(m_trial.bricks().tiles()) / cellsCopiedATick;
        return arrival;
    }

    /// The newest game is the one that this step leads to.
    void branchFrom(int index)
    {
        constexpr int64_t costOfKeepingAGame = 500;
        m_budget -= costOfKeepingAGame;
        const Step from = m_steps[index];
        const Helix& game = m_games.back();
        tryLeg(game.turn());
        for (const double target : aimsAt(game, from.arrival.row, m_trial.tick() - game.tick())) {
            const Arrival arrival = tryLeg(target);
            if (arrival.ending == Ending::Lost ||
                !m_seen.insert(situationOf(m_trial, arrival)).second)
                continue;
            const bool lower = arrival.ending == Ending::Landed && arrival.row > from.lowestLanding;
            const double toGo = secondsToGetThrough(m_trial, arrival.row);
            const int rank = arrival.ending == Ending::Won ? arrival.row + 1 : arrival.row;
            m_open.emplace(-rank, m_trial.time() + 2 * toGo, int(m_steps.size()));
            m_steps.push_back({.parent = index,
                               .game = int(m_games.size()) - 1,
                               .leg = {target, m_trial.tick()},
                               .arrival = arrival,
                               .lowestLanding = lower ? arrival.row : from.lowestLanding,
                               .landings = from.landings + (lower ? 1 : 0),
                               .toGo = toGo});
        }
    }

    /// Unless it wins, only as far as the first lower landing: the rest is looked at afresh.
    Route routeTo(int last) const
    {
        const Step& start = m_steps.front();
        const Step& end = m_steps[last];
        const bool wins = end.arrival.ending == Ending::Won;
        Route route{.advances = wins || end.arrival.row > start.arrival.row ||
                                end.toGo < start.toGo - 1e-6};
        for (int index = last; index > 0; index = m_steps[index].parent) {
            if (wins || m_steps[m_steps[index].parent].landings == 0)
                route.legs.push_back(m_steps[index].leg);
        }
        std::ranges::reverse(route.legs);
        return route;
    }

    using Candidate = std::tuple<int, double, int>; ///< The least is the best; the last is a step.

    std::vector<Step> m_steps; ///< The first is the start.
    std::deque<Helix> m_games; ///< Only those that have been branched from.
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> m_open;
    std::set<uint64_t> m_seen;
    Helix m_trial;
    int64_t m_budget;
};

} // namespace

Route searchRoute(const Helix& game, int64_t budget)
{
    return Search(game, budget).run();
}

} // namespace carom
