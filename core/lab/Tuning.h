#pragma once

#include "core/lab/Runner.h"

namespace carom {

/// A numeric setting, and the values that it is to take.
struct Axis {
    const Setting* setting = nullptr;
    double from = 0;
    double to = 0;
    int steps = 2; ///< Both ends count.

    static constexpr int mostSteps = 1000;

    /// `KEY=FROM:TO:STEPS`, or without `withSteps`, `KEY=FROM:TO`.
    static Result<Axis> parse(std::string_view text, bool withSteps);
    /// `share` of the way, as a value that the setting can take.
    double valueAt(double share) const;
    double valueOf(int step) const { return valueAt(steps > 1 ? double(step) / (steps - 1) : 0); }

    bool operator==(const Axis&) const = default;
};

/// Gives the level its own values of those settings. One end of a range of angles pushes the other
/// along.
void applyValues(Pack& pack, int level, std::span<const Axis> axes, std::span<const double> values);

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

    double value = 0;       ///< If none reaches the target, the one that comes nearest.
    Summary confirmed;      ///< On seeds that the search has not seen.
    uint64_t freshSeed = 0; ///< The first of those.
    bool reached = false;
    std::vector<SweepPoint> tried;
};

/// Looks for a value at which that share of games is won. Nothing if it was stopped.
std::optional<Tuned> tune(const Trial& trial, const Axis& axis, double winRate,
                          const Effort& effort);

} // namespace carom
