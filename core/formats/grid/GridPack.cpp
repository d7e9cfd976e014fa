#include "core/formats/grid/GridPack.h"

#include "core/base/Encoding.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/edits/PaletteEdits.h"
#include "core/formats/grid/EmptyTokens.h"
#include "core/formats/tokens/Colors.h"
#include "core/formats/tokens/Tokens.h"
#include "core/formats/tokens/Words.h"

namespace carom {

using namespace grid;

namespace {

class Builder {
public:
    Builder(std::span<GridFile> files, const std::filesystem::path& folder)
        : m_files(files), m_folder(folder)
    {
    }

    Result<Imported> run(const ImportOptions& options)
    {
        settleReadings(m_files, options, m_done);
        if (m_files.size() == 1) {
            for (Problem& note : m_done.notes)
                note.file = m_files[0].path.string();
        }
        pack().title = decodeAnyText(m_files[0].path.stem().string());
        pack().powerUps.assign(standardPowerUps().begin(), standardPowerUps().end());
        // Single characters go first, so that each keeps itself as its key.
        for (const bool single : {true, false}) {
            for (const GridFile& file : m_files) {
                if (auto added = addKinds(file, single); !added)
                    return inFile(added.error(), file);
            }
        }
        for (GridFile& file : m_files) {
            if (auto added = addLevels(file); !added)
                return inFile(added.error(), file);
        }
        softenHashMarks();
        fitFields(pack(), m_shapes);
        return std::move(m_done);
    }

private:
    Pack& pack() { return m_done.pack; }

    static tl::unexpected<Problem> inFile(Problem problem, const GridFile& file)
    {
        problem.file = file.path.string();
        return tl::unexpected(std::move(problem));
    }

    Result<void> addKinds(const GridFile& file, bool single)
    {
        for (const Token& token : std::span(file.tokens).subspan(1)) {
            if ((lengthOf(token.text) == 1) != single)
                continue;
            const bool empty = isEmptyIn(file, token);
            m_done.addToken({token.text, token.count, empty});
            if (empty || m_tiles.contains(identityOf(token.text)))
                continue;
            BrickKind kind = token.kind.value_or(kindOf(token.text));
            kind.token = token.text;
            if (const auto added = addBrickKind(pack(), kind); !added)
                return atLine(added.error(), token.line);
            m_tiles[identityOf(token.text)] = Tile(pack().bricks.size());
            // A title or a note would otherwise pass for a brick.
            if (!token.kind && !single && !isWhole(token.text) && !starterKindOf(token.text) &&
                !colorMentionedIn(token.text)) {
                m_done.warnings.push_back(
                    warningAt(token.line, "new-kind",
                              {CAROM_TR("\"%1\" in column %2, row %3 has become a brick kind"),
                               {excerpt(token.text), std::to_string(token.cell.column),
                                std::to_string(token.cell.row)}}));
                m_done.warnings.back().file = file.path.string();
            }
        }
        return {};
    }

    Result<void> addLevels(GridFile& file)
    {
        std::vector<Tile> tiles;
        tiles.reserve(file.tokens.size());
        for (const Token& token : file.tokens)
            tiles.push_back(isEmptyIn(file, token) ? noTile : m_tiles.at(identityOf(token.text)));
        const std::string stem = decodeAnyText(file.path.stem().string());
        std::error_code error;
        const std::string path = absolute(file.path, error)
                                     .lexically_normal()
                                     .lexically_proximate(m_folder)
                                     .generic_string();
        // A pack could not give such a name back.
        const bool goesBack =
            file.grids.front().shape != Shape::Other && decodeText(path) == path && !path.empty();
        std::map<std::string, int> underKey;
        for (FoundGrid& found : file.grids) {
            const auto fits = limits::check(limits::levels, pack().levels.size() + 1).and_then([&] {
                return limits::check(limits::cells, m_cells += found.cells.size());
            });
            if (!fits)
                return atLine(fits.error(), found.line);
            const std::string number =
                file.grids.size() > 1 ? ' ' + std::to_string(&found - file.grids.data() + 1) : "";
            pack().levels.push_back(
                {.name = found.name.empty() ? stem + number : found.name,
                 .layout = CellGrid::made(
                     found.columns, found.rows,
                     [&](Cell cell) {
                         return tiles[found.cells[cell.row * found.columns + cell.column]];
                     }),
                 .properties = std::move(found.properties),
                 .origin = goesBack
                               ? LevelOrigin{path, found.key, underKey[found.key]++, found.frame}
                               : LevelOrigin()});
            m_shapes.push_back(found.cellShape);
            m_isSheet.push_back(separatorOf(found.parting) != '\0');
        }
        if (goesBack) {
            pack().origin.folder = decodeAnyText(m_folder.generic_string());
            pack().origin.files[path] = file.reading;
        }
        addPackProperties(pack(), file.properties, file.warnings);
        for (auto* problems : {&file.warnings, &file.notes}) {
            for (Problem& problem : *problems)
                problem.file = problem.file.empty() ? file.path.string() : problem.file;
        }
        std::ranges::move(file.warnings, std::back_inserter(m_done.warnings));
        m_done.add(std::move(static_cast<ImportReport&>(file)));
        return {};
    }

    /// In a sheet `#` is steel, but many a game draws all its bricks with it.
    void softenHashMarks()
    {
        const auto mark = std::ranges::find(pack().bricks, "#", &BrickKind::token);
        if (mark == pack().bricks.end())
            return;
        constexpr int manyBricks = 20;
        int64_t marks = 0;
        int64_t all = 0;
        for (size_t index = 0; index < pack().levels.size(); ++index) {
            const auto tiles = pack().levels[index].layout.tiles();
            marks += m_isSheet[index]
                         ? 0
                         : std::ranges::count(tiles, Tile(mark - pack().bricks.begin() + 1));
            all += std::ssize(tiles) - std::ranges::count(tiles, noTile);
        }
        if (marks < all && (all < manyBricks || marks * 5 < all * 4))
            return;
        *mark = {.key = mark->key, .name = "#", .token = "#"};
        m_done.note(
            "import-kind",
            {CAROM_TR("\"#\" was taken for a brick that breaks, since there is little else")});
    }

    std::span<GridFile> m_files;
    const std::filesystem::path& m_folder;
    Imported m_done;
    std::map<std::string, Tile> m_tiles; ///< By a token's identity.
    std::vector<double> m_shapes;        ///< By level.
    std::vector<bool> m_isSheet;
    size_t m_cells = 0;
};

} // namespace

Result<Imported> packOfGrids(std::span<GridFile> files, const std::filesystem::path& folder,
                             const ImportOptions& options)
{
    return Builder(files, folder).run(options);
}

} // namespace carom
