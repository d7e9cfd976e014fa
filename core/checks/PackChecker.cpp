#include "core/checks/PackChecker.h"

namespace carom {

std::optional<std::vector<Finding>> PackChecker::check(const Pack& pack, const StopToken& stop)
{
    Pack shared = pack;
    shared.levels.clear();
    if (shared != m_shared)
        m_memory.clear();
    m_shared = std::move(shared);

    Memory current;
    std::vector<Finding> all;
    for (int index = 0; index < std::ssize(pack.levels); ++index) {
        const Level& level = pack.levels[index];
        const Tile* key = level.layout.tiles().data();
        const auto [first, end] = m_memory.equal_range(key);
        auto entry = std::find_if(first, end,
                                  [&](const auto& known) { return known.second.level == level; });
        if (entry != end) {
            entry = current.insert(m_memory.extract(entry));
        } else if (auto findings = checkLevel(pack, level, stop)) {
            entry = current.emplace(key, Checked{level, *std::move(findings)});
            ++m_levelsChecked;
        } else {
            m_memory.merge(current);
            return std::nullopt;
        }
        for (const Finding& finding : entry->second.findings)
            all.emplace_back(finding).problem.level = index + 1;
    }
    m_memory = std::move(current);
    return all;
}

} // namespace carom
