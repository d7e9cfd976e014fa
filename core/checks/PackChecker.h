#pragma once

#include "core/checks/Checks.h"

namespace carom {

/// Checks a pack again and again as it is edited, and each time only the levels that have changed.
class PackChecker {
public:
    /// By level. Returns nothing if it was stopped, but keeps the levels that it had finished.
    std::optional<std::vector<Finding>> check(const Pack& pack, const StopToken& stop = {});

    /// How many levels it has gone through so far, leaving out those that it remembered.
    int levelsChecked() const { return m_levelsChecked; }

private:
    struct Checked {
        Level level;
        std::vector<Finding> findings;
    };

    /// By the address of the layout's cells, which a level keeps when it is copied or moved.
    using Memory = std::multimap<const Tile*, Checked>;

    Pack m_shared; ///< The pack that the memory holds for, without its levels.
    Memory m_memory;
    int m_levelsChecked = 0;
};

} // namespace carom
