#pragma once

#include "core/players/Player.h"
#include "core/players/breakout/BallJudgement.h"

#include <array>

namespace carom {

/// The `novice`, `casual` and `expert` of Breakout. It glances at the screen a dozen times a
/// second, and what it makes of a glance reaches its hand a reaction time later.
class SkilledPlayer : public Player {
public:
    SkilledPlayer(const Skill& skill, uint64_t seed);

    Input decide(const Game& game) override;

private:
    static constexpr int glanceTicks = 10;

    struct Intent {
        double x = 0;
        bool launch = false;
    };

    /// Where the paddle has to be, and in how many seconds after the hand gets to know.
    struct Duty {
        double x = 0;
        double seconds = 0;
    };

    void takeHold(const Breakout& game);
    Intent glance(const Breakout& game);
    /// The ball that comes first among those that it can reach.
    std::optional<Arrival> chooseBall(const Breakout& game);
    Duty meet(const Breakout& game, const Arrival& arrival);
    void takeAim(const Breakout& game, const Arrival& arrival);
    /// Where to be meanwhile: under a good drop or a brick to shoot, and clear of bad drops.
    double useSpareTime(const Breakout& game, const Duty& duty);
    double secondsToMove(const Breakout& game, double distance) const;
    void obey(const Intent& intent);

    Skill m_skill;
    Random m_random;
    int m_delayTicks;
    int64_t m_ticks = 0;
    int64_t m_nextGlance = 0;
    int64_t m_nextOrder;
    /// On their way to the hand; there is room for the longest reaction time.
    std::array<Intent, 16> m_intents{};

    // What it has in mind.
    double m_wanted = 0;
    int m_ball = -1;        ///< The one that it watches come down.
    bool m_aimed = false;   ///< At that ball.
    double m_aim = 0;       ///< From the paddle's middle, in half widths.
    double m_bias = 0;      ///< Of its eye, in standard deviations; it drifts.
    double m_mistiming = 0; ///< Of this return, in seconds.
    int m_fruitless = 0;    ///< Returns since a brick last changed.
    uint64_t m_bricksSeen = 0;
    std::optional<Vec2> m_mark; ///< For missiles.

    // Its hand.
    double m_hand = 0;
    double m_stride = 0; ///< The most that it moves in a tick.
    double m_slip = 0;
    double m_tremble = 0;
    Intent m_order;
};

} // namespace carom
