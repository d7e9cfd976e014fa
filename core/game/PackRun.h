#pragma once

#include "core/game/Game.h"

namespace carom {

/// All that is known of a game from outside, whichever game it is.
struct Standing {
    int64_t score = 0;
    int lives = 0; ///< 0 where they are unlimited.
    Outcome outcome = Outcome::Running;

    static Standing of(const Game& game) { return {game.score(), game.lives(), game.outcome()}; }
};

/// The indexes of the levels that can be won. A run passes over the others.
std::vector<int> winnableLevels(const Pack& pack);

/// A pack played as one game, level after level with score and lives carried over, up to the
/// victory or the last life. Levels are indexes into `pack.levels`.
class PackRun {
public:
    /// From that level, or the next that can be won. Nothing if there is none.
    static std::optional<PackRun> start(const Pack& pack, Difficulty difficulty, int level = 0);

    Difficulty difficulty() const { return m_difficulty; }
    int firstLevel() const { return m_levels.front(); }
    int level() const { return m_levels[m_at]; }
    std::optional<int> nextLevel() const;
    /// After the last level that was finished. The outcome is that of the whole run.
    const Standing& standing() const { return m_standing; }

    /// Of the current level. `pack` is the one that the run started with.
    std::unique_ptr<Game> newGame(const Pack& pack, uint64_t seed) const;
    /// Takes in how that game has ended.
    void finishLevel(const Standing& end);
    /// Goes to the next level, if the run goes on.
    void advance();

private:
    PackRun(std::vector<int> levels, Difficulty difficulty)
        : m_levels(std::move(levels)), m_difficulty(difficulty)
    {
    }

    std::vector<int> m_levels;
    size_t m_at = 0;
    Difficulty m_difficulty;
    Standing m_standing;
};

} // namespace carom
