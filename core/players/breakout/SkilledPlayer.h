#pragma once

#include "core/players/Player.h"
#include "core/players/breakout/BallJudgement.h"
#include "core/players/breakout/Quarry.h"

#include <array>

namespace carom {

/// The `novice`, `casual` and `expert` of Breakout. It glances at the screen about ten times a
/// second, and what it makes of a glance reaches its hand a reaction time later.
class SkilledPlayer : public Player {
public:
    SkilledPlayer(const Skill& skill, uint64_t seed);

    Input decide(const Game& game) override;
    void playOn(Game& game, int64_t until) override;

private:
    struct Intent {
        double x = 0;
        bool launch = false;
    };

    /// Where the paddle has to be, and in how many seconds after the hand gets to know.
    struct Duty {
        double x = 0;
        double seconds = 0;
        double ballX = 0;
    };

    /// What it has made of a ball, which holds for as long as that flies on as expected.
    struct Judgement {
        std::optional<Arrival> arrival;
        Vec2 velocity{};
        int64_t tick = 0;
        double trusted = 0; ///< For how many seconds at most.
    };

    /// Does what is due before this tick, and returns in how many the next thing is.
    int64_t think(const Game& game);
    void takeHold(const Breakout& game);
    Intent glance(const Breakout& game);
    /// The ball that comes first among those that it can reach.
    const Ball& chooseBall(const Breakout& game);
    std::optional<Arrival> judge(const Breakout& game, const Ball& ball);
    Intent serve(const Breakout& game);
    Duty meet(const Breakout& game, const Arrival& arrival);
    void takeAim(const Breakout& game, const Arrival& arrival);
    /// Where to be meanwhile: under a good drop or a brick to shoot.
    double useSpareTime(const Breakout& game, const Duty& duty);
    std::optional<Vec2> markForMissiles(const Breakout& game);
    /// The nearest place to `x` that it can afford and get to without a bad drop.
    double keepClear(const Breakout& game, const Duty& duty, double x) const;
    /// Whether it can stay at `x` for so long, and still be back for the ball.
    bool canAfford(const Breakout& game, const Duty& duty, double x, double seconds) const;
    /// In seconds after the hand gets to know: when the drop can first and last touch the paddle.
    Interval passageOf(const Breakout& game, const FallingDrop& drop) const;
    double secondsToMove(const Breakout& game, double distance) const;
    void obey(const Intent& intent);

    Skill m_skill;
    Random m_random;
    int m_glancesLate;    ///< An intent reaches the hand at so many glances after its own.
    double m_glanceTicks; ///< On average.
    double m_delay;       ///< In seconds.
    int64_t m_glances = 0;
    int64_t m_ticks = 0;
    int64_t m_nextGlance = 0;
    /// On their way to the hand; there is room for the longest reaction time.
    std::array<Intent, 16> m_intents{};

    // What it has in mind.
    double m_wanted = 0;
    int m_ball = -1;        ///< The one that it watches come down.
    bool m_timed = false;   ///< Whether it has made up its mind when that lands,
    bool m_aimed = false;   ///< and where to send it.
    double m_aim = 0;       ///< From the paddle's middle, in half widths.
    double m_bias = 0;      ///< Of its eye, in standard deviations; it drifts.
    double m_mistiming = 0; ///< Of this return, in seconds.
    int m_fruitless = 0;    ///< Returns since a brick last changed.
    uint64_t m_bricksSeen = 0;
    std::optional<Vec2> m_mark;         ///< For missiles,
    std::optional<Quarry> m_quarry;     ///< unless they are for this.
    double m_roof = 0;                  ///< The underside of the lowest bricks,
    std::optional<uint64_t> m_roofSeen; ///< at this version of them.
    int m_glancesHeld = 0;              ///< For which the ball has waited on the paddle.
    std::array<Judgement, Breakout::maxBalls> m_judgements{}; ///< By `Ball::id`.

    // Its hand.
    Random m_slips; ///< Apart, or what the eye has only just seen would change them.
    Glide m_hand{.steers = true};
    double m_slip = 0;
    Intent m_order;
};

} // namespace carom
