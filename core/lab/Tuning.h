#pragma once

#include "core/lab/Axis.h"
#include "core/lab/Runner.h"

namespace carom {

struct SweepPoint {
    std::vector<double> values; ///< One for each axis.
    Summary summary;
};

/// Every combination, on the same seeds; the last axis changes fastest. `found` is called with
/// each as it is done. If it is stopped, the rest are missing.
std::vector<SweepPoint> sweep(const Trial& trial, std::span<const Axis> axes, const Effort& effort,
                              const std::function<void(const SweepPoint&)>& found = {});

struct Tuned {
    static constexpr double tolerance = 0.03;
    /// The share of games that may time out. With more, a level is too long, and not too hard.
    static constexpr double mostTimeOuts = 0.05;

    double value = 0;       ///< If none reaches the target, the one that comes nearest.
    Summary confirmed;      ///< On seeds that the search has not seen.
    uint64_t freshSeed = 0; ///< The first of those.
    bool reached = false;
    std::vector<SweepPoint> tried;

    bool tooLong() const { return confirmed.timeOutRate() > mostTimeOuts; }
};

/// The win rate, if all but a few of the games that timed out had been won.
double easeOf(const Summary& summary);

/// Looks for the value nearest to the level's own at which that share of games is won, and the rest
/// are lost. `found` is called with each point that it tries. Nothing if it was stopped.
std::optional<Tuned> tune(const Trial& trial, const Axis& axis, double winRate,
                          const Effort& effort,
                          const std::function<void(const SweepPoint&)>& found = {});

} // namespace carom
