#pragma once

#include "core/base/Message.h"
#include "core/lab/Axis.h"
#include "core/lab/Statistics.h"
#include "core/level/Pack.h"

#include <functional>

namespace carom {

/// A change of one of a level's numbers.
struct Retuning {
    Axis axis;
    double from = 0;
    double to = 0;
};

/// A level that a search offers, and how it plays.
struct Proposal {
    int index = 0; ///< Its place among the search's results.
    Level level;
    double target = 0;
    Summary before;
    Summary after; ///< On fresh seeds. With no games while it is still being played.
    bool reached = false;
    std::vector<Message> edits; ///< To its cells, drops and objects.
    std::vector<Retuning> retunings;

    /// All that was changed, in words.
    std::vector<Message>
    changes(const std::function<std::string(const Axis&)>& titleOf = &Axis::key) const;
};

/// Is called on the search's own thread.
using ProposalSink = std::function<void(const Proposal&)>;

/// For the check that the level has not drifted.
void keepTarget(Level& level, double winRate, const std::string& player);

} // namespace carom
