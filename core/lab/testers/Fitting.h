#pragma once

#include "core/game/replay/TesterGame.h"
#include "core/lab/Runner.h"

namespace carom {

struct Fitted {
    /// Games that the skills were not fitted to, and what they foretell of them.
    struct Check {
        int games = 0;
        double winRate = 0;
        double predictedWinRate = 0;
        double livesLost = 0; ///< In a game.
        double predictedLivesLost = 0;
        /// The mean square error of the predicted chance of each win; and of `casual`'s, to
        /// compare.
        double brier = 0;
        double casualBrier = 0;
    };

    Skill skill;
    int games = 0;
    int returns = 0;
    std::optional<Check> heldOut; ///< From five games on.
};

/// Finds the skills whose habits on the same levels are most like those in the games, to none of
/// which there is an objection. Fails if they have too few returns, or if it is stopped.
Result<Fitted> fitPlayer(std::span<const TesterGame> games, uint64_t seed, const Effort& effort);

/// Unless a saved player can have that name.
Result<void> checkPlayerName(const std::string& name);

} // namespace carom
