#include "core/base/Encoding.h"
#include "core/base/Limits.h"
#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/formats/DamageLog.h"
#include "core/formats/lbreakout/LBreakoutFormat.h"
#include "core/formats/lbreakout/LBreakoutPack.h"

#include <array>

namespace carom {
namespace {

enum class Keyword { None, Level, Bricks, Bonus };

Keyword keywordOf(std::string_view line)
{
    if (line.find(':') == std::string_view::npos)
        return Keyword::None;
    line = trimmed(line);
    if (startsWithWord(line, "level:"))
        return Keyword::Level;
    if (startsWithWord(line, "bricks:"))
        return Keyword::Bricks;
    return startsWithWord(line, "bonus:") ? Keyword::Bonus : Keyword::None;
}

using TileOfKey = std::array<Tile, 128>;

template <typename Entry>
TileOfKey tilesOf(const std::vector<Entry>& palette)
{
    TileOfKey tiles{};
    for (char32_t key = 0; key < tiles.size(); ++key)
        tiles[key] = tileWithKey(palette, key);
    return tiles;
}

std::string nameFrom(std::string_view line)
{
    return std::string(line.substr(0, line.find_last_not_of(" \t") + 1));
}

/// The game goes by position alone, and stops at the first surprise. This goes by the keywords, and
/// so finds its feet again at the next one.
class SetReader {
public:
    explicit SetReader(std::string_view text) : m_lines(text) {}

    Result<LoadedPack> read(std::string title)
    {
        m_pack.title = std::move(title);
        m_pack.levels.clear();
        for (Level level; findLevel(level); level = {}) {
            if (auto fits = limits::check(limits::levels, m_pack.levels.size() + 1); !fits) {
                fits.error().line = m_lines.number();
                return tl::unexpected(fits.error());
            }
            readGrids(level);
            m_pack.levels.push_back(std::move(level));
        }
        if (m_pack.levels.empty())
            return failure("no-levels", {CAROM_TR("the file has no level")});
        return LoadedPack{std::move(m_pack), m_damage.take()};
    }

private:
    /// Reads up to a level's first row.
    bool findLevel(Level& level)
    {
        std::vector<Lines> strays;
        while (!m_lines.atEnd()) {
            const Lines place = m_lines;
            const std::string_view line = trimmed(m_lines.take());
            const Keyword keyword = keywordOf(line);
            if (keyword == Keyword::Level || keyword == Keyword::Bricks) {
                if (keyword == Keyword::Level && !strays.empty())
                    noteStray(strays.front());
                m_damage.enterLevel(int(m_pack.levels.size()) + 1);
                if (keyword == Keyword::Level) {
                    readHeading(level);
                } else {
                    noteMissing(place.number(), "Level:");
                    nameAfter(strays, level);
                }
                return true;
            }
            if (m_pack.levels.empty() && startsWithWord(line, "version:")) {
                m_pack.revision = trimmed(line.substr(line.find(':') + 1));
            } else if (!line.empty()) {
                if (strays.size() == 3) {
                    noteStray(strays.front());
                    strays.erase(strays.begin());
                }
                strays.push_back(place);
            }
        }
        if (!strays.empty())
            noteStray(strays.front());
        return false;
    }

    /// The last line is the name, and the one before it the author.
    static void nameAfter(const std::vector<Lines>& heading, Level& level)
    {
        if (!heading.empty())
            level.name = nameFrom(heading.back().line());
        if (heading.size() > 1)
            level.author = nameFrom(heading[heading.size() - 2].line());
    }

    void readHeading(Level& level)
    {
        // In their places, an author and a name may be empty or look like keywords.
        const Lines start = m_lines;
        level.author = nameFrom(m_lines.take());
        level.name = nameFrom(m_lines.take());
        const Lines afterName = m_lines;
        if (keywordOf(m_lines.take()) == Keyword::Bricks)
            return;

        constexpr size_t longestHeading = 5;
        std::vector<Lines> heading;
        for (m_lines = start; !m_lines.atEnd() && keywordOf(m_lines.line()) == Keyword::None &&
                              heading.size() < longestHeading;
             m_lines.take()) {
            if (!trimmed(m_lines.line()).empty())
                heading.push_back(m_lines);
        }
        if (heading.size() == longestHeading && keywordOf(m_lines.line()) != Keyword::Bricks) {
            m_lines = afterName;
            expect(Keyword::Bricks, "Bricks:");
            return;
        }
        if (heading.size() != 2)
            m_damage.note(start.number(),
                          {CAROM_TR("one line of author and one of name should stand here")});
        level = {};
        nameAfter(heading, level);
        expect(Keyword::Bricks, "Bricks:");
    }

    /// No row has a colon, so a line with one is taken for the keyword misspelt.
    void expect(Keyword keyword, const char* word)
    {
        const Keyword found = keywordOf(m_lines.line());
        if (found != keyword)
            noteMissing(m_lines.number(), word);
        if (found == keyword || (found == Keyword::None && trimmed(m_lines.line()).ends_with(':')))
            m_lines.take();
    }

    void readGrids(Level& level)
    {
        level.layout = readGrid(m_kinds);
        // Before the keyword, any further rows are too many. Without it they are the bonuses.
        Lines ahead = m_lines;
        while (findRow(ahead))
            ahead.take();
        findRow(m_lines);
        if (keywordOf(ahead.line()) == Keyword::Bonus && ahead.number() != m_lines.number()) {
            noteStray(m_lines);
            m_lines = ahead;
        }
        expect(Keyword::Bonus, "Bonus:");
        level.setGrid(Layer::Drops, readGrid(m_bonuses));
    }

    /// Passes over blank lines; enough spaces are a row of empty cells.
    bool findRow(Lines& lines) const
    {
        while (!lines.atEnd() && std::ssize(lines.line()) < m_room.columns() &&
               trimmed(lines.line()).empty())
            lines.take();
        return !lines.atEnd() && keywordOf(lines.line()) == Keyword::None &&
               !trimmed(lines.line()).ends_with(':');
    }

    CellGrid readGrid(const TileOfKey& tileOf)
    {
        std::vector<Tile> tiles(m_room.tiles().size());
        int row = 0;
        for (; row < m_room.rows() && findRow(m_lines); ++row, m_lines.take())
            readRow(tileOf, std::span(tiles).subspan(m_room.indexOf({0, row}), m_room.columns()));
        if (row < m_room.rows()) {
            m_damage.note(m_lines.number(),
                          {CAROM_TR("a grid ends after %1 of its %2 rows; the rest is left empty"),
                           {std::to_string(row), std::to_string(m_room.rows())}});
        }
        return {m_room.columns(), m_room.rows(), std::move(tiles)};
    }

    void readRow(const TileOfKey& tileOf, std::span<Tile> row)
    {
        std::string_view rest = m_lines.line();
        for (Tile& tile : row) {
            if (rest.empty()) {
                m_damage.note(m_lines.number(),
                              {CAROM_TR("a row has fewer than %1 cells; the rest is left empty"),
                               {std::to_string(row.size())}});
                return;
            }
            const char32_t key = takeCodePoint(rest).value_or(U'?');
            tile = key < tileOf.size() ? tileOf[key] : noTile;
            if (tile == noTile && key != U'.' && key != U' ')
                m_damage.note(m_lines.number(),
                              {CAROM_TR("the game does not know \"%1\"; the cell is left empty"),
                               {excerpt(toUtf8(key))}});
        }
        if (rest.find_first_not_of(". \t") != std::string_view::npos)
            m_damage.note(m_lines.number(),
                          {CAROM_TR("cells beyond column %1 are left out, as in the game"),
                           {std::to_string(row.size())}},
                          "outside-grid");
    }

    void noteMissing(int line, const char* word)
    {
        m_damage.note(line, {CAROM_TR("the keyword \"%1\" is missing"), {word}});
    }

    void noteStray(const Lines& place)
    {
        m_damage.note(place.number(),
                      {CAROM_TR("text from \"%1\" on has no place, and is left out"),
                       {excerpt(place.line())}});
    }

    Lines m_lines;
    Pack m_pack = lbreakoutPack();
    CellGrid m_room = m_pack.levels.front().layout;
    TileOfKey m_kinds = tilesOf(m_pack.bricks);
    TileOfKey m_bonuses = tilesOf(m_pack.powerUps);
    DamageLog m_damage;
};

} // namespace

bool isLBreakoutSet(std::string_view start)
{
    Lines lines(trimmed(start));
    if (lines.line().starts_with('<'))
        return false;
    // Other games' grids have titles such as `Level: 3` and `Bricks:` too.
    const bool versioned = startsWithWord(lines.line(), "version:");
    const bool startsBare = lowerCase(trimmed(lines.line())) == "level:";
    for (Keyword earlier = Keyword::None; !lines.atEnd();) {
        const std::string_view line = lines.take();
        const Keyword keyword = keywordOf(line);
        if (keyword == Keyword::None)
            continue;
        const bool isBare = trimmed(line).ends_with(':');
        if ((isBare && (versioned || startsBare)) ||
            (earlier != Keyword::None && earlier != keyword &&
             (keyword == Keyword::Bonus || earlier == Keyword::Bonus)))
            return true;
        earlier = keyword;
    }
    return false;
}

Result<LoadedPack> readLBreakout(std::string_view bytes, const std::filesystem::path& file)
{
    const std::string text = decodeAnyText(bytes);
    return SetReader(text).read(decodeAnyText(file.filename().string()));
}

} // namespace carom
