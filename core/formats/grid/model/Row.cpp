#include "core/formats/grid/model/Row.h"

#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/formats/grid/model/CsvTable.h"
#include "core/formats/tokens/Tokens.h"
#include "core/formats/tokens/Words.h"

#include <algorithm>
#include <map>

namespace carom::grid {
namespace {

/// More than a spreadsheet has. The rest of a longer line counts as one cell.
constexpr size_t mostCells = 1 << 15;
constexpr std::string_view blanks = " \t";

std::optional<Row> splitAt(std::string_view line, char separator)
{
    Row row;
    std::string_view rest = line;
    for (bool more = true; more && row.size() < mostCells;) {
        rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
        RowCell& cell = row.emplace_back(RowCell{.span = {line.size() - rest.size()}});
        const Result<bool> goesOn = takeCsvCell(rest, separator, cell.token);
        if (!goesOn)
            return {};
        more = *goesOn;
        cell.span.end = line.size() - rest.size() - (more ? 1 : 0);
        cell.span.end = cell.span.begin + cell.span.in(line).find_last_not_of(blanks) + 1;
        cell.token.erase(cell.token.find_last_not_of(blanks) + 1);
        cell.guarded =
            unguarded(cell.token) != cell.token || cell.token == "'0" || cell.token == "'_";
        cell.token.erase(0, cell.guarded ? 1 : 0);
    }
    if (rest.find_first_not_of(std::string{separator, ' '}) != std::string_view::npos)
        row.push_back({"…"});
    return row;
}

std::vector<Row> splitAll(std::span<const std::string_view> lines, Parting parting,
                          Vocabulary& vocabulary)
{
    std::vector<Row> rows;
    for (const std::string_view line : lines)
        vocabulary.learn(rows.emplace_back(splitRow(line, parting).value_or(Row())));
    return rows;
}

/// The lines that it parts into cells, and those cells.
std::pair<size_t, size_t> partedBy(std::span<const std::string_view> lines, Parting parting)
{
    const auto has = [&](std::string_view line) {
        return line.find(separatorOf(parting)) < line.size();
    };
    if (std::ranges::none_of(lines, has))
        return {};
    Vocabulary vocabulary;
    std::pair<size_t, size_t> found;
    for (const Row& row : splitAll(lines, parting, vocabulary)) {
        const auto filled =
            std::ranges::count_if(row, [](const RowCell& cell) { return !cell.token.empty(); });
        // Tabs also indent, and trail.
        const bool parts =
            filled > 1 || parting != Parting::Tabs ||
            std::ranges::all_of(row, [](const RowCell& cell) { return cell.token.size() < 2; });
        const bool spaced = std::ranges::any_of(
            row, [](const RowCell& cell) { return std::ranges::count(cell.token, ' ') > 1; });
        if (row.size() > 1 && parts && !spaced)
            found = {found.first + 1, found.second + row.size()};
    }
    return found;
}

bool hasLikeTokens(const std::vector<const Row*>& rows, bool marksEmpty)
{
    size_t shortest = SIZE_MAX;
    size_t longest = 0;
    bool runs = false;
    for (const Row* row : rows) {
        for (const RowCell& cell : *row) {
            const std::string& token = cell.token;
            if (hasWord(token) ||
                (marksEmpty && (emptinessOf(token) != Emptiness::None || isWhole(token))))
                continue;
            shortest = std::min(shortest, lengthOf(token));
            longest = std::max(longest, lengthOf(token));
            runs = runs || (isRun(token) && (!isWhole(token) || token.size() > 2));
        }
    }
    return longest <= shortest || (!runs && longest <= shortest + 3);
}

/// Whether the lines without the separator look like rows of characters, and no column of cells.
bool areRowsOfOneLength(std::span<const std::string_view> lines, char separator)
{
    std::map<size_t, size_t> byLength;
    for (const std::string_view line : lines) {
        if (line.find(separator) == std::string_view::npos && trimmed(line).size() > 1 &&
            ++byLength[trimmed(line).size()] * 3 >= lines.size() * 2)
            return true;
    }
    return false;
}

/// Whether runs of spaces give tokens and rows of like length.
bool isSpaced(std::span<const std::string_view> lines, size_t wordless)
{
    Vocabulary vocabulary;
    const std::vector<Row> all = splitAll(lines, Parting::Spaces, vocabulary);
    std::vector<const Row*> rows;
    for (const Row& row : all) {
        if (row.size() > 1 && vocabulary.shareOfCells(row) >= 0.6)
            rows.push_back(&row);
    }
    // A size line or two do not make a grid.
    const auto lone = size_t(std::ranges::count_if(all, [](const Row& row) {
        return row.size() == 1 && !hasWord(row[0].token) && lengthOf(row[0].token) > 3;
    }));
    if (rows.empty() || rows.size() <= lone || (lone == 0 && rows.size() * 3 < wordless))
        return false;

    bool marksEmpty = false;
    bool single = true;
    bool regular = true;
    bool sameCount = true;
    const Row& last = *rows.back();
    for (const Row* row : rows) {
        sameCount = sameCount && row->size() == last.size();
        regular = regular && row->front().span.begin == last.front().span.begin;
        for (size_t index = 0; index < row->size(); ++index) {
            const RowCell& cell = (*row)[index];
            marksEmpty =
                marksEmpty || emptinessOf(cell.token) != Emptiness::None || hasWord(cell.token);
            single = single && lengthOf(cell.token) == 1;
            regular = regular && (index == 0 || cell.span.begin - (*row)[index - 1].span.end ==
                                                    last[1].span.begin - last[0].span.end);
        }
    }
    // Where a line without spaces is as long as one with them, both are characters.
    const bool solidRow = std::ranges::any_of(all, [&](const Row& row) {
        return row.size() == 1 && !hasWord(row[0].token) && lengthOf(row[0].token) > 2 &&
               std::ranges::any_of(rows, [&](const Row* other) {
                   return other->back().span.end == row[0].span.end;
               });
    });
    return !solidRow && hasLikeTokens(rows, marksEmpty) &&
           (regular || marksEmpty || (sameCount && !single));
}

} // namespace

char separatorOf(Parting parting)
{
    return parting == Parting::Commas       ? ','
           : parting == Parting::Semicolons ? ';'
           : parting == Parting::Tabs       ? '\t'
                                            : '\0';
}

std::optional<Row> splitRow(std::string_view line, Parting parting, bool toItsEnd)
{
    toItsEnd = toItsEnd && parting == Parting::Characters;
    if (!toItsEnd && trimmed(line).empty() &&
        (parting != Parting::Tabs || line.find('\t') == std::string_view::npos))
        return Row();
    if (separatorOf(parting) != '\0')
        return splitAt(line, separatorOf(parting));
    Row row;
    const size_t end = toItsEnd ? line.size() : line.find_last_not_of(blanks) + 1;
    for (size_t at = 0; at < end && row.size() <= mostCells; at = row.back().span.end) {
        Span span{at, at + 1};
        if (parting == Parting::Spaces) {
            span.begin = line.find_first_not_of(blanks, at);
            span.end = std::min(line.find_first_of(blanks, span.begin), end);
        }
        while (span.end < end && (line[span.end] & 0xc0) == 0x80)
            ++span.end;
        row.push_back({std::string(trimmed(span.in(line))), span});
    }
    return row;
}

void Vocabulary::learn(const Row& row)
{
    constexpr size_t mostTokens = 10'000;
    for (int column = 0; column < std::ssize(row) && m_columns.size() < mostTokens; ++column) {
        const std::string& token = row[column].token;
        if (token.size() < 2)
            continue;
        const auto [entry, fresh] = m_columns.try_emplace(token, column);
        if (fresh ? isPlainToken(token) : entry->second != column && token.size() <= 32)
            entry->second = anyColumn;
    }
}

bool Vocabulary::isCell(const std::string& token) const
{
    if (token.size() < 2)
        return true;
    const auto found = m_columns.find(token);
    return found == m_columns.end() ? isPlainToken(token) : found->second == anyColumn;
}

double Vocabulary::shareOfCells(const Row& row) const
{
    int filled = 0;
    int cells = 0;
    for (const RowCell& cell : row) {
        filled += cell.token.empty() ? 0 : 1;
        cells += !cell.token.empty() && isCell(cell.token) ? 1 : 0;
    }
    return filled == 0 ? 1 : double(cells) / filled;
}

Parting guessParting(std::span<const std::string_view> lines)
{
    const auto wordless = size_t(std::ranges::count_if(
        lines, [](std::string_view line) { return !hasWord(line) && trimmed(line).size() > 2; }));
    Parting best = Parting::Commas;
    std::pair<size_t, size_t> most;
    for (const Parting parting : {Parting::Commas, Parting::Semicolons, Parting::Tabs}) {
        if (const auto parted = partedBy(lines, parting); parted > most) {
            most = parted;
            best = parting;
        }
    }
    const auto isParted = [&](std::string_view line) {
        return !hasWord(line) && line.find(separatorOf(best)) < line.size();
    };
    // Commas in titles count for nothing against rows without any.
    const auto wordlessParted = size_t(std::ranges::count_if(lines, isParted));
    const bool spaced = isSpaced(lines, wordless);
    const bool allParted = most.first == lines.size();
    if (most.first > 0 &&
        (allParted || (wordless > 0 ? wordlessParted * 2 > wordless ||
                                          (wordlessParted > 0 && most.first > wordless)
                                    : (!spaced && !areRowsOfOneLength(lines, separatorOf(best))) ||
                                          most.first * 2 > lines.size())))
        return best;
    return spaced ? Parting::Spaces : Parting::Characters;
}

} // namespace carom::grid
