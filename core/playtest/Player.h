#pragma once

#include "core/game/Game.h"

namespace carom {

/// A simulated player. It is asked before every tick of one game.
class Player {
public:
    virtual ~Player() = default;
    virtual Input decide(const Game& game) = 0;
};

std::span<const std::string> playerNames();

/// Null if there is no player of that name. It can play only games of that mode.
std::unique_ptr<Player> makePlayer(std::string_view name, GameMode mode, uint64_t seed);

/// Plays until the game is over or has lasted `seconds`, calling `afterTick()` as it goes.
template <typename AfterTick>
void playOut(Game& game, Player& player, double seconds, AfterTick afterTick)
{
    const double ticks = seconds * ticksPerSecond - 1e-6;
    while (game.outcome() == Outcome::Running && double(game.tick()) < ticks) {
        game.step(player.decide(game));
        afterTick();
    }
}

} // namespace carom
