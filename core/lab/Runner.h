#pragma once

#include "core/base/StopToken.h"
#include "core/lab/Statistics.h"
#include "core/lab/Traces.h"
#include "core/lab/Trial.h"

#include <functional>

namespace carom {

/// How games are got through. None of it changes a result.
struct Effort {
    int jobs = 0; ///< Threads; 0 is one for each core.
    StopToken stop;
    /// Is called on the calling thread with the number of games finished since its last call.
    std::function<void(int)> progress;
};

/// The first games of a trial.
struct Results {
    std::vector<GameRecord> games; ///< In the order of their seeds.
    std::optional<Traces> traces;

    /// None yet, and with traces.
    static Results traced(const Trial& trial);
    /// The same with only what events tell, which costs next to nothing.
    static Results tallied(const Trial& trial);
    Summary summary() const { return Summary::of(games); }

    /// Plays on until there are `count`. If it is stopped it returns false, and is as it was.
    bool extend(const Trial& trial, int count, const Effort& effort);
};

/// All of its games. Nothing if it was stopped.
std::optional<Summary> playtest(const Trial& trial, const Effort& effort);
/// For a comparison: asks `isClear` each time that the games have doubled, and ends once it is.
std::optional<Summary> playtestUntil(const Trial& trial,
                                     const std::function<bool(const Summary&)>& isClear,
                                     const Effort& effort);

} // namespace carom
