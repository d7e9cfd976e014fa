#pragma once

#include "core/level/Pack.h"

#include <QDate>
#include <QString>

namespace carom {

struct HighScore {
    int64_t score = 0;
    int firstLevel = 1; ///< Counted from 1, as is the last one that was played.
    int lastLevel = 1;
    QDate date;

    bool operator==(const HighScore&) const = default;
};

/// Of one level's wins: the most points, and the least time.
struct BestResult {
    int64_t score = 0;
    double seconds = 0;

    bool operator==(const BestResult&) const = default;
};

/// The best games of one pack, kept in the user's settings. A pack is known by its title and by
/// its levels' names and bricks, so its scores outlast moving its file and tuning its settings.
class HighScores {
public:
    static constexpr int kept = 10;

    explicit HighScores(const Pack& pack);

    /// The best first. Damaged entries are left out.
    std::vector<HighScore> table(Difficulty difficulty) const;
    /// Its place in the table, from 0, unless it is too low. Of equal scores the older leads.
    std::optional<int> add(Difficulty difficulty, const HighScore& entry);

    /// Nothing until the level has been won.
    std::optional<BestResult> best(Difficulty difficulty, int level) const;
    void addWin(Difficulty difficulty, int level, BestResult result);

private:
    QString keyOf(Difficulty difficulty) const;
    QString keyOf(Difficulty difficulty, int level) const;

    QString m_pack;
};

} // namespace carom
