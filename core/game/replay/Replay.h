#pragma once

#include "core/game/Game.h"

namespace carom {

/// All that it takes to play one game again, bit for bit.
struct Replay {
    static constexpr int64_t mostTicks = int64_t{24} * 3600 * ticksPerSecond;

    /// The same input up to a tick, which is not included.
    struct Run {
        int64_t end = 0;
        Input input;
    };
    /// What the designer has done before a tick. Each does one thing.
    struct Change {
        int64_t tick = 0;
        std::optional<Pack> tuning; ///< With one level, whose live settings take over.
        Tile grant = noTile;
        bool unlimitedLives = false;

        void applyTo(Game& game) const;
    };

    Pack pack; ///< With one level.
    uint64_t seed = 0;
    std::optional<BallStart> ball;
    std::vector<Run> inputs;
    std::vector<Change> changes;  ///< In order of time.
    std::vector<uint64_t> hashes; ///< After each whole second.
    uint64_t lastHash = 0;        ///< After the last tick, before any change there.
    int rulesVersion = currentRulesVersion;
    /// From the earlier levels of a run.
    int64_t carriedScore = 0;
    int carriedLives = 0;

    int64_t ticks() const { return inputs.empty() ? 0 : inputs.back().end; }
    /// Past the end, none.
    Input inputAt(int64_t tick) const;
    /// Without any of the changes.
    std::unique_ptr<Game> newGame() const;
    /// Makes the changes that are due at the game's tick.
    void applyChanges(Game& game) const;
    /// Adds the tick that the game has just played with that input.
    void addTick(const Input& input, const Game& game);
    /// Whether the game, which has just played a tick, goes against the hash of a whole second.
    bool contradicts(const Game& game) const;
    /// Whether the game, which can go no further, ends on `lastHash`.
    bool endsLike(const Game& game) const
    {
        return game.tick() == ticks() && game.hash() == lastHash;
    }
};

} // namespace carom
