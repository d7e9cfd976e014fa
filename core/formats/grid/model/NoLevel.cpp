#include "core/formats/grid/model/NoLevel.h"

#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/formats/tokens/Colors.h"
#include "core/formats/tokens/Tokens.h"
#include "core/formats/tokens/Words.h"

#include <algorithm>
#include <set>

namespace carom::grid {
namespace {

using Column = std::vector<std::string_view>;

size_t distinctIn(const Column& column)
{
    return std::set(column.begin(), column.end()).size();
}

/// Whether two columns name a different place in every row, as a brick's row and column would.
bool listsPlaces(const std::vector<Column>& numeric)
{
    for (const Column& first : numeric) {
        for (const Column& second : numeric) {
            std::set<std::pair<std::string_view, std::string_view>> places;
            for (size_t row = 0; row < first.size(); ++row)
                places.emplace(first[row], second[row]);
            if (places.size() == first.size() && distinctIn(first) >= 5)
                return true;
        }
    }
    return false;
}

struct Evidence {
    size_t cells = 0;        ///< That are not blank.
    bool isOrderly = false;  ///< Few tokens recur, or many lie in runs.
    bool isFamiliar = false; ///< It has a sign for the empty cell, or only tokens that levels have.
    bool isFull = false;     ///< No row is short.
    bool isFiller = true;    ///< Such as underlines and brackets.
};

Evidence evidenceOf(const GridFile& file, const FoundGrid& found)
{
    Evidence evidence;
    std::set<uint16_t> tokens;
    size_t alike = 0;
    for (size_t index = 0; index < found.cells.size(); ++index) {
        const uint16_t token = found.cells[index];
        if (token == 0)
            continue;
        ++evidence.cells;
        if (index > 0 && found.cells[index - 1] == token)
            ++alike;
        else
            tokens.insert(token);
    }
    bool marksEmpty = false;
    bool usual = true;
    for (const uint16_t token : tokens) {
        const std::string& text = file.tokens[token].text;
        marksEmpty = marksEmpty || emptinessOf(text) != Emptiness::None;
        usual = usual &&
                (isWhole(text) || starterKindOf(text) || colorCalled(text) || colorOfInitial(text));
        evidence.isFiller = evidence.isFiller &&
                            text.find_first_not_of("-=~_*/\\|+{}()[];,:\"'%!") == std::string::npos;
    }
    evidence.isOrderly =
        tokens.size() * 2 <= evidence.cells &&
        (tokens.size() <= 5 || (tokens.size() <= 12 && tokens.size() * 3 <= evidence.cells) ||
         alike * 10 >= evidence.cells * 3);
    evidence.isFamiliar = usual || (marksEmpty && tokens.size() <= 12);
    evidence.isFull = evidence.cells == found.cells.size();
    return evidence;
}

} // namespace

bool isDrawn(const std::vector<Row>& rows)
{
    size_t pairs = 0;
    size_t alike = 0;
    for (const Row& row : rows) {
        for (size_t column = 1; column < row.size(); ++column, ++pairs)
            alike += row[column].token == row[column - 1].token ||
                             row[column].token == row[row.size() - 1 - column].token
                         ? 1
                         : 0;
    }
    return alike * 5 >= pairs * 2;
}

bool areLevels(const GridFile& file, size_t otherLines)
{
    size_t cells = 0;
    size_t likelyCells = 0;
    size_t sureCells = 0;
    size_t linesExplained = 0;
    for (const FoundGrid& found : file.grids) {
        const Evidence evidence = evidenceOf(file, found);
        const bool isSheet = separatorOf(found.parting) != '\0';
        const bool isAlone = otherLines == 0 && (isSheet || (evidence.isFull && found.rows > 1));
        cells += evidence.cells;
        if (isAlone || evidence.isOrderly || evidence.isFamiliar || (isSheet && evidence.isFull) ||
            (evidence.isFull && found.rows > 1 && evidence.cells <= 24))
            likelyCells += evidence.cells;
        if (evidence.isOrderly && !evidence.isFiller && found.rows >= 2 && found.columns >= 3 &&
            (evidence.isFull || evidence.isFamiliar || found.rows >= 4)) {
            sureCells += evidence.cells;
            linesExplained += 24 + 2 * size_t(found.rows);
        }
    }
    const bool standAlone =
        otherLines <= 4 + std::min<size_t>(file.grids.size(), 4) || otherLines <= file.grids.size();
    return (standAlone && likelyCells * 10 >= cells * 9) ||
           (sureCells * 10 >= cells * 7 && otherLines <= linesExplained);
}

tl::unexpected<Problem> noLevel(const char* takenFor)
{
    return failure(noLevelCode,
                   {takenFor, {".carom, LBreakout, KBreakout, Tiled, LDtk, TXT, CSV, JSON, PNG"}});
}

Result<void> refuseKnownOthers(std::string_view start, const std::filesystem::path& file)
{
    const std::string extension = lowerCase(file.extension().string());
    const std::string_view text = trimmed(start);
    if (text.starts_with("[gd_scene") || text.starts_with("[gd_resource"))
        return noLevel(CAROM_TR("this is a Godot scene, which Carom does not read. It reads %1"));
    if (text.starts_with("%YAML") && text.find("!u!") != std::string_view::npos)
        return noLevel(CAROM_TR("this is a Unity scene, which Carom does not read. It reads %1"));
    if (text.starts_with("GIF8") || text.starts_with("ÿØÿ") ||
        isOneOf(extension, {".bmp", ".webp", ".svg"}))
        return noLevel(taken::forPicture);
    if (std::ranges::any_of(start, [](unsigned char byte) {
            return byte < ' ' && (byte < '\t' || byte > '\r') && byte != '\x1a';
        }))
        return noLevel(CAROM_TR("this is binary data. Carom reads %1"));
    const std::string_view tag = text.substr(0, text.find_first_of("> \n"));
    if (text.starts_with("<?") || text.starts_with("<!") ||
        (tag.starts_with('<') && tag.size() > 1 && isLetter(tag[1]) &&
         text.find("</") != std::string_view::npos))
        return noLevel(CAROM_TR("this is XML or HTML, but no map or level set. Carom reads %1"));
    if (text.starts_with("#!/") ||
        isOneOf(extension,
                {".c",     ".h",    ".cc",  ".cpp", ".hpp", ".cs", ".java", ".kt",    ".js",
                 ".mjs",   ".ts",   ".py",  ".lua", ".gd",  ".go", ".rs",   ".rb",    ".php",
                 ".swift", ".dart", ".sh",  ".css", ".asm", ".s",  ".glsl", ".cmake", ".cxx",
                 ".pas",   ".inc",  ".sql", ".pyi", ".jsx", ".m",  ".pl"}))
        return noLevel(taken::forCode);
    if (isOneOf(extension, {".md", ".rst", ".log"}))
        return noLevel(taken::forProse);
    return {};
}

bool isLineOfCode(std::string_view line)
{
    line = trimmed(line);
    const std::string_view first = line.substr(0, line.find(' '));
    const auto has = [&](const char* signs) { return line.find(signs) != std::string_view::npos; };
    return hasWord(line) && (line.ends_with(");") || line.ends_with('{') || line.ends_with("):") ||
                             line.ends_with("= [") || line.ends_with("\"\"\"") ||
                             line.ends_with("'''") || (line.ends_with(';') && has(" = ")) ||
                             isOneOf(first, {"import", "#include", "#define", "def", "function",
                                             "const", "var", "let", "local", "return", "using"}));
}

bool isTable(const std::vector<Row>& rows, bool hasHeadings)
{
    std::vector<const Row*> filled;
    size_t width = SIZE_MAX;
    size_t cells = 0;
    size_t fractions = 0;
    std::set<std::string_view> distinct;
    for (const Row& row : rows) {
        if (row.empty())
            continue;
        filled.push_back(&row);
        width = std::min(width, row.size());
        for (const RowCell& cell : row) {
            ++cells;
            // That is enough to tell by, and a large grid is not looked through twice.
            if (cells < 4000 && distinct.insert(cell.token).second && !isWhole(cell.token) &&
                parseNumber(cell.token) && !isPlainToken(cell.token))
                ++fractions;
        }
    }
    const bool scattered = distinct.size() * 10 > std::min<size_t>(cells, 4000) * 7;
    const bool ofCharacters =
        std::ranges::all_of(distinct, [](std::string_view token) { return lengthOf(token) < 2; });
    if (ofCharacters)
        return hasHeadings && scattered;
    if (fractions * 3 > distinct.size() ||
        (scattered && (hasHeadings || (cells > 40 && filled.size() > 1 && width > 1))))
        return true;
    if (filled.size() < 2 || width > 12)
        return false;

    std::vector<Column> numeric;
    bool textual = false;
    for (size_t index = 0; index < width; ++index) {
        Column column;
        for (const Row* row : filled)
            column.emplace_back((*row)[index].token);
        if (std::ranges::all_of(column, isWhole) && distinctIn(column) > 1)
            numeric.push_back(std::move(column));
        else
            textual = textual || std::ranges::none_of(column, [](std::string_view token) {
                          return isPlainToken(token);
                      });
    }
    return (textual && !numeric.empty()) || (filled.size() >= std::max<size_t>(2 * width, 8) &&
                                             !isDrawn(rows) && listsPlaces(numeric));
}

} // namespace carom::grid
