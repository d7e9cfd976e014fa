#pragma once

#include "core/formats/grid/GridFormat.h"
#include "core/formats/qt/Formats.h"

#include <QStringList>

namespace carom::test {

inline std::string casePath(const char* name)
{
    return std::string(CAROM_SOURCE_DIR "/tests/core/formats/cases/") + name;
}

/// Each cell's token, or else its kind's name, as in `a . / . b || c`: two levels, of two rows and
/// of one.
inline QString cellsOf(const Pack& pack)
{
    QStringList levels;
    for (const Level& level : pack.levels) {
        QStringList cells;
        for (int index = 0; index < std::ssize(level.layout.tiles()); ++index) {
            const Tile tile = level.layout.tiles()[index];
            if (index > 0 && index % level.layout.columns() == 0)
                cells << "/";
            cells << QString::fromStdString(tile == noTile ? "."
                                            : pack.kind(tile).token.empty()
                                                ? pack.kind(tile).name
                                                : pack.kind(tile).token);
        }
        levels << cells.join(' ');
    }
    return levels.join(" || ");
}

inline Result<Imported> importGrids(const std::string& bytes, const char* name = "level.txt",
                                    const ImportOptions& options = {})
{
    ImportJob job(options);
    return scanGrids(bytes, std::string("/game/") + name, job)
        .and_then([&](GridFile file) {
            return packOfGrids({&file, 1}, "/game", options);
        })
        .map([](Imported imported) {
            finishImport(imported);
            return imported;
        });
}

/// The cells, or else the error.
template <typename Opened>
QString cellsOrError(const Result<Opened>& opened)
{
    return opened ? cellsOf(opened->pack)
                  : QString::fromStdString(opened.error().message.english());
}

inline QString textsOf(const std::vector<Problem>& problems)
{
    QStringList texts;
    for (const Problem& problem : problems)
        texts << QString::fromStdString(problem.english());
    return texts.join('\n');
}

} // namespace carom::test
