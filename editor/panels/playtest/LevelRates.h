#pragma once

#include "core/lab/Statistics.h"
#include "core/lab/Trial.h"

namespace carom {

/// How each level of a pack has played, kept for as long as the level stays the same.
class LevelRates {
public:
    /// What is left to play.
    struct Work {
        Trial shared; ///< With an empty level.
        std::vector<std::pair<int, Level>> levels;
    };

    void follow(const Pack& pack, const Contestant& player, int games);
    /// With no games while it is not known, and for a sandbox.
    Summary of(int level) const;
    std::vector<Summary> all() const;
    /// Unless more games are known already. A sandbox is done with none.
    void take(int level, const Summary& summary);
    Work missing() const;

private:
    struct Entry {
        Level written;
        Level played; ///< As a `Trial` has it.
        std::optional<Summary> summary;
    };

    Trial m_shared;
    std::vector<Entry> m_entries;
};

} // namespace carom
