#include "core/game/PackRun.h"

#include "core/game/GameList.h"

namespace carom {

std::vector<int> winnableLevels(const Pack& pack)
{
    std::vector<int> levels;
    for (int level = 0; level < std::ssize(pack.levels); ++level) {
        if (countBricks(pack, pack.levels[level]).winnable())
            levels.push_back(level);
    }
    return levels;
}

std::optional<PackRun> PackRun::start(const Pack& pack, Difficulty difficulty, int level)
{
    std::vector<int> levels = winnableLevels(pack);
    std::erase_if(levels, [level](int other) { return other < level; });
    if (levels.empty())
        return std::nullopt;
    return PackRun(std::move(levels), difficulty);
}

std::optional<int> PackRun::nextLevel() const
{
    return m_at + 1 < m_levels.size() ? std::optional(m_levels[m_at + 1]) : std::nullopt;
}

std::unique_ptr<Game> PackRun::newGame(const Pack& pack, uint64_t seed) const
{
    auto game = makeGame(pack, atDifficulty(pack, pack.levels[level()], m_difficulty), seed);
    game->carryOver(m_standing.score, m_standing.lives);
    return game;
}

void PackRun::finishLevel(const Standing& end)
{
    m_standing.score = end.score;
    // A level with unlimited lives leaves those from before it as they were.
    if (end.lives > 0 || end.outcome == Outcome::Lost)
        m_standing.lives = end.lives;
    if (end.outcome == Outcome::Lost || !nextLevel())
        m_standing.outcome = end.outcome;
}

void PackRun::advance()
{
    if (m_standing.outcome == Outcome::Running && nextLevel())
        ++m_at;
}

} // namespace carom
