#include "core/game/GameList.h"

#include "core/game/breakout/Breakout.h"
#include "core/game/helix/Helix.h"
#include "core/level/GameProfile.h"

namespace carom {

GameMode modeOf(const Pack& pack, const Level& level)
{
    return pack.settingsOf(level).mode;
}

bool wrapsRound(GameMode mode)
{
    return profileOf(mode).wrapsRound;
}

std::unique_ptr<Game> makeGame(const Pack& pack, const Level& level, uint64_t seed)
{
    switch (modeOf(pack, level)) {
    case GameMode::Breakout: return std::make_unique<Breakout>(pack, level, seed);
    case GameMode::Helix: return std::make_unique<Helix>(pack, level, seed);
    }
    return nullptr;
}

} // namespace carom
