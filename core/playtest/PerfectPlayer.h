#pragma once

#include "core/playtest/Player.h"

namespace carom {

/// Plays copies of the game to learn where the ball will come down, and tries several places on
/// the paddle to find the return that does most damage. It knows what no person can, the random
/// bounces to come, so it shows that a level can be won and not how hard that is.
class PerfectPlayer : public Player {
public:
    explicit PerfectPlayer(uint64_t seed) : m_random(seed, Random::Stream::Player) {}

    Input decide(const Breakout& game) override;

private:
    /// To have the paddle at `x` by `tick`.
    struct Plan {
        double x = 0;
        int64_t tick = 0;

        Input inputFor(const Breakout& game) const;
    };

    bool planIsStale(const Breakout& game) const;
    void makePlan(const Breakout& game);
    /// For a ball at the edge of its reach: heads past the landing, so that the paddle does not
    /// brake, and settles for a touch with a corner. Leaves `m_future` just after that touch.
    std::optional<Plan> findLunge(const Breakout& game, double landingX, int64_t landingTick);
    /// Higher is better; nothing if the plan misses the ball.
    std::optional<double> rate(const Breakout& game, const Plan& plan);

    Random m_random;
    std::optional<Breakout> m_future; ///< Kept for its memory.
    Plan m_plan;
    int64_t m_planUntil = 0;
    int64_t m_expectedTick = -1;
    int m_retunings = 0;
};

} // namespace carom
