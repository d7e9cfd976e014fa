#pragma once

#include "core/lab/Runner.h"
#include "core/level/Difficulty.h"

namespace carom {

/// A pack, and who is to play it how often as the arcade does, with lives carried over.
struct RunTrial {
    Pack pack;
    Contestant player;
    uint64_t seed = 1; ///< Run `i` plays its level `n`, from 0, with the seed `seed + i + n × 2³²`.
    int games = 1000;
    double seconds = 600; ///< After which a level is given up, and the run with it.
    Difficulty difficulty = Difficulty::Normal;
    int firstLevel = 0;

    bool operator==(const RunTrial&) const = default;
};

/// How many runs got how far.
struct RunSummary {
    struct Leg {
        int level = 0; ///< An index into the pack's.
        int reached = 0;
        int passed = 0;
        int timedOut = 0;
    };

    int games = 0;
    std::vector<Leg> levels; ///< Those that can be won: a run passes over the others.

    double shareOf(int runs) const { return games > 0 ? double(runs) / games : 0; }
    int finished() const { return levels.empty() ? 0 : levels.back().passed; }
    int timedOut() const;
};

/// Nothing if it was stopped.
std::optional<RunSummary> playRuns(const RunTrial& trial, const Effort& effort);

} // namespace carom
