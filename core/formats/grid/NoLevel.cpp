#include "core/formats/grid/NoLevel.h"

#include "core/formats/Lines.h"
#include "core/formats/grid/Tokens.h"
#include "core/formats/grid/Words.h"
#include "core/level/Text.h"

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

/// Of a drawn level, most cells are like the one beside them.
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

} // namespace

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
                {".c",     ".h",    ".cc", ".cpp", ".hpp", ".cs", ".java", ".kt",   ".js",
                 ".mjs",   ".ts",   ".py", ".lua", ".gd",  ".go", ".rs",   ".rb",   ".php",
                 ".swift", ".dart", ".sh", ".css", ".asm", ".s",  ".glsl", ".cmake"}))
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
