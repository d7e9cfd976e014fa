#pragma once

#include "core/checks/Finding.h"
#include "core/lab/Runner.h"

namespace carom {

/// Finds the levels that are clearly off their target win rate, and remembers what it has played.
class DriftChecker {
public:
    /// Only of the levels that it has played as they are.
    std::vector<Finding> known(const Pack& pack) const;
    /// Plays the others first. Nothing if it was stopped.
    std::optional<std::vector<Finding>> check(const Pack& pack, const Effort& effort);

private:
    struct Played {
        Trial trial;
        double target;
        Summary summary;
    };

    /// Nothing if the level has no target that can be checked.
    static std::optional<Played> wantedOf(const Pack& pack, const Level& level);
    const Played* find(const Played& wanted) const;

    std::vector<Played> m_played;
};

} // namespace carom
