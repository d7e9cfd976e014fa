#include "core/lab/design/Proposal.h"

#include "core/players/Player.h"

#include <cmath>

namespace carom {

std::vector<Message> Proposal::changes(const std::function<std::string(const Axis&)>& titleOf) const
{
    std::vector<Message> words = edits;
    for (const auto& [axis, from, to] : retunings)
        words.push_back(
            {CAROM_TR("%1 from %2 to %3"), {titleOf(axis), numberText(from), numberText(to)}});
    return words;
}

void keepTarget(Level& level, double winRate, const std::string& player)
{
    level.targetWinRate = std::floor(winRate * 1e6 + 0.5) / 1e6;
    level.targetPlayer = player == Contestant().name ? "" : player;
}

} // namespace carom
