#pragma once

#include "core/checks/Checks.h"
#include "core/formats/carom/PackText.h"

#include <QStringList>

namespace carom::test {

/// Such as `damaged-level@12 outside-grid@40`, with each problem's line if it has one.
inline QString codesOf(const std::vector<Problem>& problems)
{
    QStringList codes;
    for (const Problem& problem : problems)
        codes << QString::fromStdString(problem.code) +
                     (problem.line > 0 ? '@' + QString::number(problem.line) : "");
    return codes.join(' ');
}

/// What the checks say of the target game's limits.
inline std::vector<Finding> gameLimits(const Pack& pack, const Level& level)
{
    std::vector<Finding> findings = checkLevel(pack, level).value();
    std::erase_if(findings,
                  [](const Finding& found) { return found.problem.code != "game-limit"; });
    return findings;
}

inline Pack throughCarom(const Pack& pack)
{
    return parseCarom(writeCarom(pack)).value().pack;
}

/// The keys of a row's kinds, without the empty cells at its end.
inline QString rowOf(const Pack& pack, int level, int row)
{
    const CellGrid& layout = pack.levels.at(level).layout;
    QString keys;
    for (int column = 0; column < layout.columns(); ++column) {
        const Tile tile = layout.at({column, row});
        keys += tile == noTile ? '.' : char(pack.kind(tile).key);
    }
    while (keys.endsWith('.'))
        keys.chop(1);
    return keys;
}

} // namespace carom::test
