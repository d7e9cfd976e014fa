#pragma once

#include "core/game/Ball.h"
#include "core/game/Input.h"

#include <array>

namespace carom {

class Breakout;

/// Works out for how many ticks nothing can happen, and runs those without a test. It makes the
/// same additions as single ticks would, so every bit of the game stays the same.
class Coasting {
public:
    void advance(Breakout& game, Glide& hand, int64_t until);
    /// For when something other than a tick has changed the game.
    void forget() { m_knownAt = -1; }

    /// It holds nothing but what follows from the rest of the game.
    bool operator==(const Coasting& /*other*/) const { return true; }

private:
    /// The ticks up to which a ball touches nothing that stands still, no floater or group either,
    /// and is over the paddle's way.
    struct Outlook {
        int64_t amongFixtures = -1;
        int64_t amongAll = -1;
        int64_t overPaddle = -1;
    };

    struct Quiet {
        int64_t underThisHand = 0;
        int64_t underAnyHand = 0;
    };

    /// `clear` gets a bit for each ball that has at least one.
    Quiet quietTicksOfBalls(const Breakout& game, const Glide& hand, uint64_t& clear);
    static void lookAhead(const Breakout& game, const Ball& ball, Outlook& outlook);
    /// Shortened by the drops, the missiles and all timers.
    static Quiet withTheRest(const Breakout& game, const Glide& hand, Quiet quiet);
    static void coast(Breakout& game, Glide& hand, int ticks);
    static bool upsetsOutlooks(const Breakout& game);

    std::array<Outlook, 64> m_outlooks{}; ///< By `Ball::id`.
    int64_t m_quietUntil = 0;
    int64_t m_knownAt = -1; ///< The tick at which they were last kept up.
};

} // namespace carom
