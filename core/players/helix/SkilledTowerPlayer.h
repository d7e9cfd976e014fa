#pragma once

#include "core/game/helix/Helix.h"
#include "core/players/Player.h"

namespace carom {

/// The `novice`, `casual` and `expert` of towers. It makes one move for each hop or fall of the
/// ball: in rhythm if the ball did what it expected, and else only after its reaction time.
class SkilledTowerPlayer : public Player {
public:
    SkilledTowerPlayer(const Skill& skill, uint64_t seed)
        : m_skill(skill), m_random(seed, Random::Stream::Player)
    {
    }

    Input decide(const Game& game) override;

private:
    /// How it pictures the ball's next coming down.
    struct Outlook {
        int row = 0;
        double seconds = 0;
        double spinFactor = 1;         ///< What it takes a floor's spin for, over what that is.
        double speed = 0;              ///< Of its turning, in degrees a second.
        double exit = 0;               ///< The turn at which the way down will be.
        double wait = 0;               ///< Until its turn begins.
        std::optional<double> knock;   ///< In how many seconds the ball meets the floor above.
        std::optional<double> rebound; ///< How long after a landing it would.
    };

    void makeMove(const Helix& game, bool expected);
    /// The best turn within `reach` that leaves room for error.
    double chooseTurn(const Helix& game, const Outlook& outlook, double reach);
    /// Above 0 for getting down, and far below for a hazard.
    double worthOf(const Helix& game, const Outlook& outlook, double turn) const;
    /// Whether the ball rises into a hazard on its way to that turn.
    static bool knocksOnHazard(const Helix& game, const Outlook& outlook, double turn);
    void findExit(const Helix& game, Outlook& outlook);

    Skill m_skill;
    Random m_random;
    int64_t m_ticks = 0;
    int64_t m_nextLook = 0; ///< Unless something happens before.
    int m_row = -1;
    int m_hops = 0; ///< On that floor.
    int m_way = 1;  ///< Round it.
    bool m_expectsGap = false;
    bool m_mindsItsHead = false; ///< There are hazards overhead, so it moves after a knock too.

    double m_hand = 0;
    double m_goal = 0;
    double m_stride = 0;
    int64_t m_startTick = 0;
};

} // namespace carom
