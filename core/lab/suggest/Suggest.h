#pragma once

#include "core/lab/design/Bench.h"
#include "core/lab/design/Proposal.h"

namespace carom {

struct SuggestRequest {
    enum class Wish { Easier, Harder, WinRate, Shorter, LessWaiting };
    /// By how much `Easier` and `Harder` move the win rate.
    static constexpr double stride = 0.15;

    Wish wish = Wish::Easier;
    double winRate = 0.7; ///< For that wish.
    int count = 6;

    bool isAboutTime() const { return wish == Wish::Shorter || wish == Wish::LessWaiting; }
};

/// Different variants of the level, which differ from it in at most a quarter of its bricks and in
/// no setting. Those that reach the target come as they are found; the nearest of the rest fill up
/// at the end. For a time, the target is in seconds. Fewer if no more were found, or if it was
/// stopped.
std::vector<Proposal> suggest(const Pack& pack, const Level& level, const SuggestRequest& request,
                              const SearchOptions& options, const ProposalSink& found = {});

/// With a name of its own, to stand beside the level that it is a variant of.
Level asNewLevel(const Proposal& variant);

} // namespace carom
