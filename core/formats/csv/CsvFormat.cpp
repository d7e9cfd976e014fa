#include "core/formats/csv/CsvFormat.h"

#include "core/base/Text.h"
#include "core/formats/GameExport.h"
#include "core/formats/grid/GridFormat.h"
#include "core/formats/grid/model/CsvTable.h"

#include <array>

namespace carom {
namespace {

Result<Export> write(const Pack& pack, const ExportPaths& paths)
{
    Export done;
    std::vector<std::string> cells{"."};
    for (const BrickKind& kind : pack.bricks)
        cells.push_back(csvCell(toUtf8(kind.key)));
    std::array<bool, 256> used{};
    done.losses.push_back(loss(
        "export-kind",
        {CAROM_TR(
            "a cell holds only a kind's key: not its colour or rules, nor a level's name or author")},
        -1));
    listLostMedia({}, pack, done.losses);
    for (int index = 0; index < std::ssize(pack.levels); ++index) {
        const Level& level = pack.levels[index];
        const bool isFull = std::ranges::count(level.layout.tiles(), noTile) == 0;
        std::string text;
        for (int cell = 0; cell < std::ssize(level.layout.tiles()); ++cell) {
            const Tile tile = level.layout.tiles()[cell];
            used[tile] = true;
            // With no dot in the grid, these would be taken for its empty cells.
            if (isFull && (cells[tile] == "0" || cells[tile] == "_"))
                text += '\'';
            text += cells[tile] + ((cell + 1) % level.layout.columns() == 0 ? "\r\n" : ",");
        }
        // Without the mark, Excel reads anything but ASCII wrongly.
        if (std::ranges::any_of(text, [](unsigned char byte) { return byte > 127; }))
            text.insert(0, "\xef\xbb\xbf");
        done.files.push_back({paths.ofLevel(index, pack.levels.size()), std::move(text)});
        listLostRules({}, pack, index, done.losses);
        if (level.dropCount() > 0)
            done.losses.push_back(
                loss("export-power-up", {CAROM_TR("the format cannot hold drops")}, index));
    }
    for (size_t tile = 1; tile < cells.size(); ++tile) {
        if (used[tile])
            done.mappings.push_back({Layer::Bricks, Tile(tile), toUtf8(pack.kind(Tile(tile)).key)});
    }
    return done;
}

/// Text with the same number of separators in each of its first lines.
bool recognises(std::string_view start)
{
    const bool binary = std::ranges::any_of(
        start, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; });
    if (binary || separatorOf(start) == '\0')
        return false;
    std::vector<int> widths;
    (void)readCsv(start.substr(0, start.rfind('\n')),
                  [&](int column, int row, const std::string& /*cell*/) {
                      widths.resize(row + 1);
                      widths[row] = column + 1;
                      return Result<void>();
                  });
    return !widths.empty() && widths[0] > 1 &&
           std::ranges::count(widths, widths[0]) == std::ssize(widths);
}

} // namespace

const Format& csvFormat()
{
    static const Format format{.key = "csv",
                               .label = CAROM_TR("CSV grid"),
                               .extensions = {"csv", "tsv"},
                               .recognises = recognises,
                               .read = readByScanning<scanGrids>,
                               .write = write,
                               .scan = scanGrids};
    return format;
}

} // namespace carom
