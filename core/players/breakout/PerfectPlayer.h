#pragma once

#include "core/players/Player.h"
#include "core/players/breakout/Forecast.h"

namespace carom {

/// Plays copies of the game to learn where a ball will come down, and tries several places on the
/// paddle to find the return that does most damage. It knows what no person can, the random
/// bounces to come, so it shows that a level can be won and not how hard that is.
class PerfectPlayer : public Player {
public:
    explicit PerfectPlayer(uint64_t seed) : m_random(seed, Random::Stream::Player) {}

    Input decide(const Game& played) override;

private:
    /// To have the paddle at `x` by `tick`, and there to return a ball or to serve it.
    struct Plan {
        double x = 0;
        int64_t tick = 0;
        int ball = 0;
        bool serves = false;
        double waitX = 0;      ///< Where it keeps out of a drop's way first,
        int64_t waitUntil = 0; ///< and for how long.

        Input inputFor(const Breakout& game) const;
        bool isDoneBy(const Event& event) const;
    };

    /// A plan that was played through and works. Higher ratings are better; below 0, trouble
    /// follows.
    struct Trial {
        Plan plan;
        double rating = 0;
        int64_t doneTick = 0;
        int64_t lastCatchTick = 0;  ///< Of a drop that takes lives.
        std::optional<Plan> wayOut; ///< A safe plan for the return after it.
    };

    bool planIsStale(const Breakout& game) const;
    void makePlan(const Breakout& game);
    /// Goes for a good drop first, if one comes in time for it to return the ball as well.
    void planFetch(const Breakout& game);
    /// Whether the errand catches a good drop by that tick, and leaves a safe return.
    bool canAfford(const Breakout& game, const Plan& errand, int64_t until);
    /// Has the scout plan from there.
    const PerfectPlayer& scout(const Breakout& future);
    void planServe(const Breakout& game);
    void planReturn(const Breakout& game);
    void tryAims(const Breakout& game, const Landing& landing);
    void tryDodges(const Breakout& game, Plan plan, int64_t dropTick);
    /// For a ball at the edge of its reach: heads past the landing, so that the paddle does not
    /// brake, and settles for a touch with a corner.
    void tryLunges(const Breakout& game, const Landing& landing);
    /// Plays it through, with `patience` more ticks for the ball, and keeps it if it is the best.
    void tryPlan(const Breakout& game, const Plan& plan, int64_t patience);
    /// Judges what comes after the plan, from where `m_future` is.
    double rateFuture(const Plan& plan);
    /// Whether the next return after the plan has a safe aim too. Beside a wall there is little
    /// choice of aim, and all of it may lead to a deadly brick.
    bool findWayOut(const Breakout& game, Trial& trial);
    bool bestIsSafe() const { return m_best && m_best->rating >= 0; }

    Random m_random;
    Forecaster m_forecaster;
    std::optional<Breakout> m_future;       ///< Kept for its memory,
    std::optional<Breakout> m_unplayed;     ///< as is this one, in which the paddle does nothing.
    std::optional<Trial> m_best;            ///< Of `m_plan`, unless that is only a guess.
    std::unique_ptr<PerfectPlayer> m_scout; ///< Plans one return further.
    bool m_scouting = false;
    Plan m_plan;
    int64_t m_planUntil = 0;
    int64_t m_expectedTick = -1;
    int m_retunings = 0;
};

} // namespace carom
