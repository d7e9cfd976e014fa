#pragma once

#include "core/lab/balance/BalanceAxes.h"
#include "core/lab/design/Bench.h"
#include "core/lab/design/Curve.h"
#include "core/lab/design/Proposal.h"

namespace carom {

struct BalanceRequest {
    Curve curve;
    /// What may change in each level. The last does the fine work, and the others are kept smooth
    /// from level to level.
    std::vector<std::vector<Axis>> axes;
    bool ofRuns = false; ///< The curve is the share of runs that pass each level.
    bool mayReorder = false;
    /// Bricks, drops and objects change too, where the axes do not reach.
    bool mayEdit = false;
};

struct Balanced {
    /// A better order, as the index that the level at each place has now; or empty. The proposals
    /// are in it only if the request allows that.
    std::vector<int> order;
    bool reordered = false;
    /// With `ofRuns`, their games are runs, and a win is one that has passed.
    std::vector<Proposal> levels;
};

/// Nothing if it was stopped.
std::optional<Balanced> balance(const Pack& pack, const BalanceRequest& request,
                                const SearchOptions& options, const ProposalSink& found = {});

} // namespace carom
