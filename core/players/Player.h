#pragma once

#include "core/game/Game.h"
#include "core/players/Skill.h"

namespace carom {

/// A simulated player. It is asked before every tick of one game.
class Player {
public:
    virtual ~Player() = default;
    virtual Input decide(const Game& game) = 0;
    /// Plays up to the tick `until`, or through the first tick that has events. The game goes just
    /// as it does if the player is asked tick by tick.
    virtual void playOn(Game& game, int64_t until);
};

std::span<const std::string> playerNames();

/// Null if there is no player of that name. It can play only games of that mode.
std::unique_ptr<Player> makePlayer(std::string_view name, GameMode mode, uint64_t seed);

/// Says who plays.
struct Contestant {
    std::string name = "casual"; ///< One of `playerNames`.
    std::optional<Skill> skill;  ///< In place of that player's own.

    std::unique_ptr<Player> make(GameMode mode, uint64_t seed) const;

    bool operator==(const Contestant&) const = default;
};

/// Whether the game is neither over nor has lasted `seconds`.
inline bool hasTimeLeft(const Game& game, double seconds)
{
    return game.outcome() == Outcome::Running &&
           double(game.tick()) < seconds * ticksPerSecond - 1e-6;
}

/// Plays for as long as there is time left, calling `afterTick()` as it goes.
template <typename AfterTick>
void playOut(Game& game, Player& player, double seconds, AfterTick afterTick)
{
    while (hasTimeLeft(game, seconds)) {
        game.step(player.decide(game));
        afterTick();
    }
}

} // namespace carom
