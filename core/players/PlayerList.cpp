#include "core/players/PlayerList.h"

#include "core/players/breakout/PerfectPlayer.h"
#include "core/players/breakout/SkilledPlayer.h"
#include "core/players/helix/SkilledTowerPlayer.h"
#include "core/players/helix/TowerPlayer.h"

namespace carom {

std::unique_ptr<Player> makePerfectPlayer(GameMode mode, uint64_t seed)
{
    switch (mode) {
    case GameMode::Breakout: return std::make_unique<PerfectPlayer>(seed);
    case GameMode::Helix: return std::make_unique<TowerPlayer>(seed);
    }
    return nullptr;
}

std::unique_ptr<Player> makeSkilledPlayer(GameMode mode, const Skill& skill, uint64_t seed)
{
    switch (mode) {
    case GameMode::Breakout: return std::make_unique<SkilledPlayer>(skill, seed);
    case GameMode::Helix: return std::make_unique<SkilledTowerPlayer>(skill, seed);
    }
    return nullptr;
}

} // namespace carom
