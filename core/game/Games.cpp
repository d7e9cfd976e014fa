#include "core/game/Games.h"

#include "core/game/SkilledPlayers.h"
#include "core/game/breakout/PerfectPlayer.h"
#include "core/game/breakout/SkilledPlayer.h"
#include "core/game/helix/SkilledTowerPlayer.h"
#include "core/game/helix/TowerPlayer.h"

#include <array>

namespace carom {
namespace {

struct GameEntry {
    bool wrapsRound;
    std::unique_ptr<Game> (*makeGame)(const Pack&, const Level&, uint64_t);
    std::unique_ptr<Player> (*makePlayer)(uint64_t);
    std::unique_ptr<Player> (*makeSkilled)(const Skill&, uint64_t);
};

template <typename Rules, typename Perfect, typename Skilled>
constexpr GameEntry entry()
{
    return {
        Rules::wrapsRound,
        [](const Pack& pack, const Level& level, uint64_t seed) -> std::unique_ptr<Game> {
            return std::make_unique<Rules>(pack, level, seed);
        },
        [](uint64_t seed) -> std::unique_ptr<Player> { return std::make_unique<Perfect>(seed); },
        [](const Skill& skill, uint64_t seed) -> std::unique_ptr<Player> {
            return std::make_unique<Skilled>(skill, seed);
        }};
}

/// In the order of `GameMode`.
constexpr std::array games{
    entry<Breakout, PerfectPlayer, SkilledPlayer>(),
    entry<Helix, TowerPlayer, SkilledTowerPlayer>(),
};

} // namespace

GameMode modeOf(const Pack& pack, const Level& level)
{
    return pack.settingsOf(level).mode;
}

bool wrapsRound(GameMode mode)
{
    return games.at(size_t(mode)).wrapsRound;
}

std::unique_ptr<Game> makeGame(const Pack& pack, const Level& level, uint64_t seed)
{
    return games.at(size_t(modeOf(pack, level))).makeGame(pack, level, seed);
}

std::unique_ptr<Player> makePerfectPlayer(GameMode mode, uint64_t seed)
{
    return games.at(size_t(mode)).makePlayer(seed);
}

std::unique_ptr<Player> makeSkilledPlayer(GameMode mode, const Skill& skill, uint64_t seed)
{
    return games.at(size_t(mode)).makeSkilled(skill, seed);
}

} // namespace carom
