#include "core/formats/csv/CsvFormat.h"

#include "core/formats/GameExport.h"
#include "core/formats/TextFile.h"
#include "core/formats/csv/CsvTable.h"
#include "core/level/Limits.h"
#include "core/level/PackEdits.h"
#include "core/level/PaletteEdits.h"
#include "core/level/Text.h"

#include <array>

namespace carom {
namespace {

/// Numbers the texts of a sheet as they come.
class Sheet {
public:
    Result<void> take(int column, int row, const std::string& cell)
    {
        const std::string text(unguarded(cell));
        // A spreadsheet may save empty cells far beyond those that were used.
        const bool empty = text.empty() || text == ".";
        if (text.empty() &&
            (size_t(column) >= limits::columns.most || size_t(row) >= limits::rows.most))
            return {};
        return limits::check(limits::columns, column + 1)
            .and_then([&] { return limits::check(limits::rows, row + 1); })
            .and_then([&]() -> Result<void> {
                m_size = {std::max(m_size.column, column + 1), row + 1};
                if (empty)
                    return {};
                const auto [known, fresh] = m_tiles.try_emplace(text, Tile(m_texts.size() + 1));
                if (fresh)
                    m_texts.push_back(text);
                m_dabs.push_back({{column, row}, known->second});
                return limits::check(limits::brickKinds, m_texts.size());
            });
    }

    CellGrid layout() const { return CellGrid(m_size.column, m_size.row).painted(m_dabs); }
    const std::vector<std::string>& texts() const { return m_texts; }

private:
    Cell m_size;
    std::vector<Dab> m_dabs;
    std::vector<std::string> m_texts;
    std::map<std::string, Tile> m_tiles;
};

/// The text's only character, or 0.
char32_t keyOf(std::string_view text)
{
    const char32_t key = takeCodePoint(text).value_or(0);
    return text.empty() && isPaletteKey(key) ? key : 0;
}

/// Hues a golden angle apart, so that any few differ well.
Color freshColor(size_t number)
{
    const auto channel = [&](size_t offset) {
        const int hue = int((number * 137 + offset) % 360);
        return uint32_t(std::clamp(std::abs(hue - 180) - 60, 0, 60) * 160 / 60 + 70);
    };
    return {channel(0) << 16U | channel(240) << 8U | channel(120)};
}

BrickKind kindFor(const std::string& text, const Pack& starter, size_t number)
{
    for (const BrickKind& kind : starter.bricks) {
        if (kind.key == keyOf(text) || lowerCase(kind.name) == lowerCase(text))
            return kind;
    }
    return {
        .key = keyOf(text), .name = text, .color = Color::parse(text).value_or(freshColor(number))};
}

Result<LoadedPack> read(std::string_view bytes, const std::filesystem::path& file)
{
    Sheet sheet;
    const auto done =
        readCsv(decodeAnyText(bytes), [&](int column, int row, const std::string& cell) {
            return sheet.take(column, row, cell);
        });
    if (!done)
        return tl::unexpected(done.error());
    if (sheet.layout().tiles().empty())
        return failure("no-levels", {CAROM_TR("the file has no cells")});

    const Pack starter = newPack();
    Pack pack{.title = decodeAnyText(file.stem().string()), .powerUps = starter.powerUps};
    // Single characters go first, so that each keeps itself as its key.
    std::array<Tile, 256> to{};
    for (const bool single : {true, false}) {
        for (size_t index = 0; index < sheet.texts().size(); ++index) {
            if ((keyOf(sheet.texts()[index]) != 0) != single)
                continue;
            const BrickKind kind = kindFor(sheet.texts()[index], starter, index);
            if (std::ranges::find(pack.bricks, kind) == pack.bricks.end() &&
                addBrickKind(pack, kind))
                to[index + 1] = Tile(pack.bricks.size());
            else
                to[index + 1] = tileWithKey(pack.bricks, kind.key);
        }
    }
    const CellGrid cells = sheet.layout();
    pack.levels = {{.name = pack.title,
                    .layout = CellGrid::made(cells.columns(), cells.rows(),
                                             [&](Cell cell) { return to[cells.at(cell)]; })}};
    fitFieldToGrid(pack);
    // A title or a note would otherwise pass for a brick.
    std::vector<Problem> warnings;
    for (size_t index = 0; index < sheet.texts().size(); ++index) {
        const std::string& text = sheet.texts()[index];
        if (keyOf(text) == 0 && pack.kind(to[index + 1]).name == text && !Color::parse(text)) {
            const Cell first = cells.cellsHolding(Tile(index + 1)).front();
            warnings.push_back(
                loss("new-kind",
                     {CAROM_TR("\"%1\" in column %2, row %3 has become a brick kind"),
                      {excerpt(text), std::to_string(first.column), std::to_string(first.row)}},
                     0));
        }
    }
    return LoadedPack{std::move(pack), std::move(warnings)};
}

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
        std::string text;
        for (int cell = 0; cell < std::ssize(level.layout.tiles()); ++cell) {
            used[level.layout.tiles()[cell]] = true;
            text += cells[level.layout.tiles()[cell]] +
                    ((cell + 1) % level.layout.columns() == 0 ? "\r\n" : ",");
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
    static const Format format{"csv", CAROM_TR("CSV grid"), {"csv", "tsv"}, recognises, read,
                               write};
    return format;
}

} // namespace carom
