#include "core/lab/design/Proposal.h"

#include "core/players/Player.h"

#include <cmath>

namespace carom {

void keepTarget(Level& level, double winRate, const std::string& player)
{
    level.targetWinRate = std::floor(winRate * 1e6 + 0.5) / 1e6;
    level.targetPlayer = player == Contestant().name ? "" : player;
}

} // namespace carom
