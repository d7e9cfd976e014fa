#pragma once

#include "core/game/breakout/Breakout.h"

namespace carom {

/// A simulated player. It is asked before every tick of one game.
class Player {
public:
    virtual ~Player() = default;
    virtual Input decide(const Breakout& game) = 0;
};

std::span<const std::string> playerNames();

/// Null if there is no player of that name.
std::unique_ptr<Player> makePlayer(std::string_view name, uint64_t seed);

/// Plays until the game is over or has lasted `seconds`, calling `afterTick()` as it goes.
template <typename AfterTick>
void playOut(Breakout& game, Player& player, double seconds, AfterTick afterTick)
{
    const double ticks = seconds * ticksPerSecond - 1e-6;
    while (game.outcome() == Outcome::Running && double(game.tick()) < ticks) {
        game.step(player.decide(game));
        afterTick();
    }
}

} // namespace carom
