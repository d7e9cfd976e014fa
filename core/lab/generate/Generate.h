#pragma once

#include "core/lab/design/Bench.h"
#include "core/lab/design/Curve.h"
#include "core/lab/design/Proposal.h"

namespace carom {

struct GenerateRequest {
    Curve curve; ///< A level is made for each of its targets.
    GameMode mode = GameMode::Breakout;
    std::optional<Level> favourite; ///< Of that game, to breed from.
};

struct Generated {
    Pack pack; ///< With just the new levels.
    std::vector<Proposal> levels;
};

/// The game that most of its levels are of.
GameMode usualModeOf(const Pack& pack);

/// Draws levels that pass every check, and balances them onto the curve. `found` gets each twice:
/// as it is drawn, and with its figures. It fails if the pack allows no such level, or if it is
/// stopped.
Result<Generated> generate(const Pack& style, const GenerateRequest& request,
                           const SearchOptions& options,
                           const std::function<void(const Pack&, const Proposal&)>& found = {});

} // namespace carom
