#include "core/formats/grid/model/CsvTable.h"

#include "core/base/Lines.h"

#include <algorithm>
#include <array>

namespace carom {
namespace {

constexpr std::string_view separators = ",;\t";
constexpr size_t bytesThatTell = 1 << 20;

bool startsAFormula(std::string_view text)
{
    // Spreadsheets in East Asian locales take the full-width signs too.
    constexpr std::array<std::string_view, 11> starts{"=", "+",  "-",  "@",  "\t", "\r",
                                                      "'", "＝", "＋", "－", "＠"};
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return std::ranges::any_of(starts,
                               [&](std::string_view start) { return text.starts_with(start); });
}

/// Excel's way to name the separator, in a line of its own.
bool namesItsSeparator(std::string_view text)
{
    return text.size() > 5 && (text.starts_with("sep=") || text.starts_with("SEP=")) &&
           text[5] == '\n';
}

void skipBlankLines(std::string_view& rest, int& line)
{
    for (size_t end = 0; (end = rest.find_first_not_of(' ')) < rest.size() && rest[end] == '\n';
         ++line)
        rest.remove_prefix(end + 1);
    if (rest.find_first_not_of(' ') == std::string_view::npos)
        rest = {};
}

} // namespace

char separatorOf(std::string_view text)
{
    if (namesItsSeparator(text))
        return text[4];
    // The true one parts every row; another may be a cell's text.
    std::array<std::pair<int, int>, separators.size()> rowsAndCounts{};
    std::array<bool, separators.size()> inRow{};
    bool quoted = false;
    for (const char character : text.substr(0, bytesThatTell)) {
        quoted = quoted != (character == '"');
        if (const size_t which = separators.find(character); !quoted && which < separators.size()) {
            rowsAndCounts[which].first += inRow[which] ? 0 : 1;
            ++rowsAndCounts[which].second;
            inRow[which] = true;
        } else if (!quoted && character == '\n') {
            inRow = {};
        }
    }
    const auto best = std::ranges::max_element(rowsAndCounts);
    return best->first > 0 ? separators[best - rowsAndCounts.begin()] : '\0';
}

Result<void> readCsv(std::string_view text,
                     const std::function<Result<void>(int column, int row, std::string cell)>& take)
{
    const char separator = separatorOf(text);
    const bool named = namesItsSeparator(text);
    std::string_view rest = text.substr(named ? 6 : 0);
    int line = named ? 2 : 1;
    for (int row = 0; skipBlankLines(rest, line), !rest.empty(); ++row, ++line) {
        for (int column = 0, more = 1; more != 0; ++column) {
            std::string cell;
            const Result<bool> goesOn =
                takeCsvCell(rest, separator == '\0' ? ',' : separator, cell);
            line += goesOn ? linesIn(cell) : 0;
            auto taken = goesOn.and_then([&](bool) { return take(column, row, std::move(cell)); });
            if (!taken) {
                taken.error().line = line;
                return taken;
            }
            more = *goesOn ? 1 : 0;
        }
    }
    return {};
}

Result<bool> takeCsvCell(std::string_view& rest, char separator, std::string& cell)
{
    rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
    for (bool first = true; rest.starts_with('"'); first = false) {
        const size_t close = rest.find('"', 1);
        if (close == std::string_view::npos)
            return failure("bad-syntax", {CAROM_TR("a quotation mark is never closed")});
        cell += rest.substr(first ? 1 : 0, first ? close - 1 : close);
        rest.remove_prefix(close + 1);
    }
    const size_t end = std::min(rest.find_first_of(std::string{separator, '\n'}), rest.size());
    cell += rest.substr(0, end);
    cell.erase(cell.find_last_not_of(' ') + 1);
    const bool more = end < rest.size() && rest[end] != '\n';
    rest.remove_prefix(std::min(end + 1, rest.size()));
    return more;
}

std::string csvCell(std::string_view text)
{
    std::string cell = startsAFormula(text) ? "'" : "";
    for (const char character : text)
        cell.append(character == '"' ? 2 : 1, character);
    return cell.find_first_of(",;\t\"\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

std::string_view unguarded(std::string_view cell)
{
    return cell.starts_with('\'') && startsAFormula(cell.substr(1)) ? cell.substr(1) : cell;
}

} // namespace carom
