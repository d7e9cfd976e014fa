#pragma once

#include "core/game/replay/TesterGame.h"
#include "core/lab/Runner.h"

namespace carom {

/// Why a game does not count.
struct Objection {
    const char* code; ///< Never renamed.
    Message message;
};

/// What testers' games say of a pack as it is now.
struct TesterReport {
    struct Verdict {
        int level = -1; ///< An index into the pack's, if it has one like the game's.
        std::optional<Objection> objection;
        GameRecord record;    ///< Its outcome is `Running` if they gave up.
        double shareLeft = 0; ///< Of the bricks, or the floors.
    };
    struct OfLevel {
        Results results; ///< Of the games that count.
        int testers = 0;
        int stoppedHere = 0;            ///< Testers whose last game was of this level, and not won.
        std::optional<double> hardness; ///< Means, of the games that were rated.
        std::optional<double> fun;
        std::optional<double>
            gaveUpAfter; ///< Medians of the games that were left unfinished: seconds,
        std::optional<double> gaveUpWith; ///< and the share that was left.
    };

    std::vector<Verdict> verdicts; ///< One for each game.
    std::vector<OfLevel> levels;

    int rejected() const;
};

/// For each game: nothing, unless it goes another way than it was recorded, or repeats another.
/// If it is stopped, the rest have none.
std::vector<std::optional<Objection>> objectionsTo(std::span<const TesterGame> games,
                                                   const Effort& effort);

/// Those to which there is none.
std::vector<TesterGame> soundOnes(std::span<const TesterGame> games,
                                  std::span<const std::optional<Objection>> objections);

/// Replays them all. Nothing if it was stopped.
std::optional<TesterReport> reportOn(const Pack& pack, std::span<const TesterGame> games,
                                     Difficulty difficulty, const Effort& effort);

} // namespace carom
