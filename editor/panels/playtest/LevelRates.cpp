#include "editor/panels/playtest/LevelRates.h"

namespace carom {

void LevelRates::follow(const Pack& pack, const Contestant& player, int games)
{
    Trial shared = Trial::of(pack, {});
    shared.player = player;
    shared.games = games;
    if (shared != m_shared) {
        m_shared = std::move(shared);
        for (Entry& entry : m_entries)
            entry.summary.reset();
    }

    // A stroke changes one level of perhaps thousands, so the others are left where they are.
    std::vector<std::pair<size_t, Entry>> changed;
    for (size_t index = 0; index < pack.levels.size(); ++index) {
        const Level& level = pack.levels[index];
        if (index < m_entries.size() && m_entries[index].written == level)
            continue;
        Entry entry{level, Trial::of(pack, level).level()};
        if (const auto same = std::ranges::find(m_entries, entry.played, &Entry::played);
            same != m_entries.end())
            entry.summary = same->summary;
        changed.emplace_back(index, std::move(entry));
    }
    m_entries.resize(pack.levels.size());
    for (auto& [index, entry] : changed)
        m_entries[index] = std::move(entry);
}

Summary LevelRates::of(int level) const
{
    return level < std::ssize(m_entries) ? m_entries[level].summary.value_or(Summary()) : Summary();
}

std::vector<Summary> LevelRates::all() const
{
    std::vector<Summary> summaries(m_entries.size());
    for (int level = 0; level < std::ssize(summaries); ++level)
        summaries[level] = of(level);
    return summaries;
}

void LevelRates::take(int level, const Summary& summary)
{
    if (summary.games >= of(level).games)
        m_entries[level].summary = summary;
}

LevelRates::Work LevelRates::missing() const
{
    Work work{m_shared};
    for (int level = 0; level < std::ssize(m_entries); ++level) {
        if (!m_entries[level].summary)
            work.levels.emplace_back(level, m_entries[level].played);
    }
    return work;
}

} // namespace carom
