#include "core/lab/design/Bench.h"

#include "core/game/GameList.h"
#include "core/lab/Playing.h"

namespace carom {

std::vector<GameRecord> Bench::records(const Pack& alone, int games)
{
    const Trial& trial = m_options.trial;
    const Level level = atDifficulty(alone, alone.levels.front(), m_options.difficulty);
    std::vector<GameRecord> records(
        size_t(std::max<int64_t>(int64_t{games} * trial.games / 1000, 4)));
    std::vector<int> lives(records.size());
    const bool done =
        playEach(0, int(records.size()), m_options.effort, [&](int index, int /*job*/) {
            const auto game = makeGame(alone, level, m_seed + index);
            const int carried = m_carried.empty() ? 0 : m_carried[index % m_carried.size()];
            game->carryOver(0, carried);
            records[index] = playGame(*game, trial.player, m_seed + index, trial.seconds, nullptr,
                                      m_options.effort.stop);
            lives[index] = game->lives() > 0 ? game->lives() : carried;
        });
    m_seed += records.size();
    m_survivors.clear();
    for (size_t index = 0; index < records.size(); ++index) {
        if (records[index].outcome == Outcome::Won)
            m_survivors.push_back(lives[index]);
    }
    return done ? records : std::vector<GameRecord>();
}

} // namespace carom
