#include "core/formats/grid/text/Headers.h"

#include "core/base/Limits.h"
#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/formats/tokens/Words.h"

#include <unordered_set>

namespace carom::grid {
namespace {

using Role = TextLine::Role;

struct Number {
    int value;
    Span span; ///< In the whole text.
};

std::vector<Number> numbersAt(const TextLines& sorted, size_t index)
{
    std::vector<Number> numbers;
    const std::string_view line = sorted.at(index);
    const size_t start = sorted.lines[index].span.begin;
    for (size_t at = line.find_first_of("0123456789"); at < line.size();) {
        const size_t end = std::min(line.find_first_not_of("0123456789", at), line.size());
        numbers.push_back({int(std::min(parseNumber(line.substr(at, end - at)).value_or(0), 1e6)),
                           {start + at, start + end}});
        at = line.find_first_of("0123456789", end);
    }
    return numbers;
}

/// Those of a short line that has nothing else.
std::vector<Number> bareNumbersAt(const TextLines& sorted, size_t index)
{
    const bool bare =
        index < sorted.lines.size() && trimmed(sorted.at(index)).size() <= 16 &&
        sorted.at(index).find_first_not_of("0123456789 \t,;xX×") == std::string_view::npos;
    return bare ? numbersAt(sorted, index) : std::vector<Number>();
}

/// Whether just so many rows follow from `first` on, the widest of them with so many columns.
bool gridFollows(const std::vector<TextLine>& lines, size_t first, int columns, int rows)
{
    while (first < lines.size() && lines[first].role == Role::Blank)
        ++first;
    const size_t end = first + size_t(rows);
    if (rows < 1 || size_t(rows) > limits::rows.most || end > lines.size())
        return false;
    int widest = 0;
    for (size_t index = first; index < end && widest <= columns; ++index) {
        if (lines[index].role == Role::Text || lines[index].role == Role::Comment)
            return false;
        widest = std::max(widest, lines[index].width);
    }
    return widest == columns &&
           (end == lines.size() || !lines[end].isRow() || lines[end].width != columns);
}

void passOverSizes(TextLines& sorted)
{
    std::vector<TextLine>& lines = sorted.lines;
    for (size_t index = 0; index < lines.size(); ++index) {
        std::vector<Number> size = bareNumbersAt(sorted, index);
        size_t end = index + 1;
        if (size.size() == 1 && bareNumbersAt(sorted, end).size() == 1)
            size.push_back(bareNumbersAt(sorted, end++).front());
        if (size.size() < 2 || size.size() > 3 || end >= lines.size())
            continue;
        const bool ofCharacters = sorted.parting == Parting::Characters;
        const auto isAsWideAs = [&](size_t other) {
            return other < lines.size() && lines[other].width == lines[index].width &&
                   (!ofCharacters ||
                    bareNumbersAt(sorted, other).size() == bareNumbersAt(sorted, index).size());
        };
        // In a narrow grid of numbers, any row could pass for a size.
        if (isAsWideAs(end) || (isAsWideAs(index - 1) && lines[index - 1].isRow()))
            continue;
        // Under a row it is more likely one too, unless rows follow to the last that it counts.
        const bool underRow = index > 0 && lines[index - 1].isRow();
        const auto states = [&](int columns, int rows) {
            return gridFollows(lines, end, columns, rows) &&
                   (!underRow || lines[end + size_t(rows) - 1].role != Role::Blank);
        };
        if (states(size[0].value, size[1].value) || states(size[1].value, size[0].value))
            lines[index].role = lines[end - 1].role = Role::Text;
    }
}

/// The tokens of the rows that are as wide as one beside them.
std::unordered_set<std::string> regularTokens(const TextLines& sorted)
{
    constexpr size_t enoughRows = 2000;
    std::unordered_set<std::string> tokens;
    const std::vector<TextLine>& lines = sorted.lines;
    for (size_t index = 0, rows = 0; index < lines.size() && rows < enoughRows; ++index) {
        const auto isTwin = [&](size_t other) {
            return other < lines.size() && lines[other].isRow() &&
                   lines[other].width == lines[index].width;
        };
        if (!lines[index].isRow() || !(isTwin(index - 1) || isTwin(index + 1)))
            continue;
        ++rows;
        for (const RowCell& cell : sorted.cellsAt(index))
            tokens.insert(cell.token);
    }
    return tokens;
}

} // namespace

void passOverHeaders(TextLines& sorted)
{
    passOverSizes(sorted);
    std::vector<TextLine>& lines = sorted.lines;
    const auto regular = regularTokens(sorted);
    const auto widthOfRow = [&](size_t index) {
        return index < lines.size() && lines[index].isRow() ? lines[index].width : 0;
    };
    for (size_t index = lines.size(); index-- > 0;) {
        const int width = widthOfRow(index);
        const int below = widthOfRow(index + 1);
        const std::string_view text = trimmed(sorted.at(index));
        const bool isRule =
            text.size() > 2 && isRun(text) && std::string_view("-=~").find(text[0]) < 3;
        if (width == 0 || width == below || width == widthOfRow(index - 1) ||
            (!isRule && below == 0))
            continue;
        const Row row = sorted.cellsAt(index);
        const auto foreign = std::ranges::count_if(
            row, [&](const RowCell& cell) { return !regular.contains(cell.token); });
        const bool overFullRows = below > 2 && below == widthOfRow(index + 2);
        const bool isUniform = std::ranges::count(row, row.back().token, &RowCell::token) == width;
        const bool onTop = widthOfRow(index - 1) == 0;
        const bool numbered = std::ranges::any_of(
            text, [](char sign) { return isDigit(sign) || (sign & 0x80) != 0; });
        const bool isLevelNumber = sorted.parting == Parting::Characters && onTop &&
                                   isWhole(text) && width <= 2 && below >= 5;
        if (isRule ? foreign == width && (!regular.empty() || onTop)
                   : overFullRows && !isUniform &&
                         (isLevelNumber ||
                          (numbered && (onTop ? foreign * 2 >= width : foreign == width))))
            lines[index].role = Role::Text;
    }
}

bool namesColumns(std::string_view key)
{
    return isOneOf(plainName(key),
                   {"w", "width", "cols", "columns", "numcols", "numcolumns", "ncols", "colcount",
                    "columncount", "gridwidth", "gridcols", "gridcolumns", "mapwidth", "levelwidth",
                    "dimx", "sizex", "bricksperrow"});
}

bool namesRows(std::string_view key)
{
    return isOneOf(plainName(key),
                   {"h", "height", "rows", "lines", "numrows", "nrows", "rowcount", "gridheight",
                    "gridrows", "mapheight", "levelheight", "dimy", "sizey"});
}

void findSize(const TextLines& sorted, size_t first, size_t end, FoundGrid& found)
{
    constexpr size_t mostLines = 24;
    std::vector<Number> unnamed;
    for (size_t index = std::max(first, end - std::min(end, mostLines)); index < end; ++index) {
        const bool isBare = !hasWord(sorted.at(index)) ||
                            mentions(sorted.at(index), {"size", "dimension", "dim", "grid"});
        size_t from = sorted.lines[index].span.begin;
        const std::vector<Number> numbers = numbersAt(sorted, index);
        for (size_t at = 0; at < numbers.size(); ++at) {
            const Number& number = numbers[at];
            std::string key;
            for (const std::string& part : partsOf(Span{from, number.span.begin}.in(sorted.text)))
                key += part;
            from = number.span.end;
            const bool beforeX =
                at + 1 < numbers.size() &&
                isOneOf(trimmed(Span{from, numbers[at + 1].span.begin}.in(sorted.text)),
                        {"x", "×"});
            if (namesColumns(key) && number.value == found.columns)
                found.columnCounts.push_back(number.span);
            else if (namesRows(key) && number.value == found.rows)
                found.rowCounts.push_back(number.span);
            else if (isBare || beforeX || key == "x")
                unnamed.push_back(number);
        }
    }
    if (!found.columnCounts.empty() || !found.rowCounts.empty())
        return;
    for (size_t at = unnamed.size(); at-- > 1;) {
        const bool inOrder =
            unnamed[at - 1].value == found.columns && unnamed[at].value == found.rows;
        if (inOrder ||
            (unnamed[at - 1].value == found.rows && unnamed[at].value == found.columns)) {
            found.columnCounts = {unnamed[inOrder ? at - 1 : at].span};
            found.rowCounts = {unnamed[inOrder ? at : at - 1].span};
            found.sizeIsUnnamed = true;
            return;
        }
    }
    if (unnamed.size() == 1 && unnamed[0].value == found.rows)
        found.rowCounts = {unnamed[0].span};
    else if (unnamed.size() == 1 && unnamed[0].value == found.columns)
        found.columnCounts = {unnamed[0].span};
}

std::string findTitle(const TextLines& sorted, size_t first, size_t end)
{
    constexpr std::string_view trimmings = " \t#/[]=-*:,;\"";
    std::string_view title;
    for (size_t index = first; index < end; ++index) {
        std::string_view line = sorted.at(index);
        const size_t sign = line.find_first_of(":=");
        const bool named = sign < line.size() && mentions(line.substr(0, sign), {"name", "title"});
        line.remove_prefix(named ? sign : 0);
        line.remove_prefix(std::min(line.find_first_not_of(trimmings), line.size()));
        line = line.substr(0, line.find_last_not_of(trimmings) + 1);
        if (named)
            return withoutControls(line);
        const bool isKeyword =
            line.find('_') < line.size() || isOneOf(lowerCase(line), {"end", "begin", "start"});
        const bool isLevels =
            mentions(line, {"level", "stage", "round"}) && std::ranges::any_of(line, isDigit);
        if (hasWord(line) && !isKeyword &&
            (isLevels || (title.empty() && line.find_first_of(":=") > line.size())))
            title = line;
    }
    return withoutControls(title);
}

} // namespace carom::grid
