#include "core/formats/grid/json/JsonShapes.h"

#include "core/base/Limits.h"
#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/formats/grid/json/BrickList.h"
#include "core/formats/grid/json/JsonSource.h"
#include "core/formats/grid/model/NoLevel.h"
#include "core/formats/grid/text/Headers.h"
#include "core/formats/grid/text/TextLines.h"
#include "core/formats/tokens/Colors.h"
#include "core/formats/tokens/Tokens.h"
#include "core/formats/tokens/Words.h"

#include <set>

namespace carom::grid {
namespace {

using Type = JsonValue::Type;

template <typename Test>
bool allIn(const JsonValue& list, Test holds)
{
    for (const JsonValue& element : list) {
        if (!holds(element))
            return false;
    }
    return true;
}

bool isText(const JsonValue& value)
{
    return value.type == Type::String;
}

bool isName(std::string_view text)
{
    const std::string extension = lowerCase(text.substr(text.rfind('.') + 1));
    const bool isFile = text.find('.') < text.size() &&
                        isOneOf(extension, {"json", "txt", "csv", "lvl", "map", "dat", "tmx",
                                            "xml",  "png", "jpg", "gif", "svg", "wav", "ogg",
                                            "mp3",  "js",  "ts",  "py",  "md",  "css", "html"});
    return isFile ||
           (hasWord(text) && (isDigit(text.back()) || text.find_first_of("/:") < text.size())) ||
           colorCalled(text);
}

/// Or a date.
bool isVersion(std::string_view text)
{
    return isDigit(text.front()) && isDigit(text.back()) &&
           (std::ranges::count(text, '.') == 2 || std::ranges::count(text, '-') == 2) &&
           text.find("..") == std::string_view::npos;
}

bool findTexts(const JsonValue& list, Promise promise, FoundGrid& found)
{
    constexpr size_t enough = 600;
    std::vector<std::string_view> rows;
    for (const JsonValue& row : list) {
        if (rows.size() < enough && !trimmed(row.text).empty())
            rows.push_back(row.text.substr(0, 8 * enough));
    }
    if (rows.empty() || std::ranges::count_if(rows, isName) * 2 > std::ssize(rows))
        return false;
    found.parting = guessParting(rows);
    Vocabulary vocabulary;
    std::vector<Row> split;
    std::set<std::string> distinct;
    std::set<size_t> widths;
    size_t cells = 0;
    size_t wordy = 0;
    for (const std::string_view text : rows) {
        const Row& row = split.emplace_back(splitRow(text, found.parting).value_or(Row()));
        vocabulary.learn(row);
        wordy += (found.parting == Parting::Characters ? hasWord(text)
                                                       : vocabulary.shareOfCells(row) < 0.6)
                     ? 1
                     : 0;
        widths.insert(row.size());
        cells += row.size();
        for (const RowCell& cell : row)
            distinct.insert(cell.token);
    }
    if (*widths.rbegin() < 2 || (wordy * 2 >= rows.size() && !areRowsOfLetters(rows)))
        return false;
    found.shape = Shape::Texts;
    // Versions, dates and hashes are no words either, but have no pattern.
    const bool recur = distinct.size() <= 12 && distinct.size() * 2 <= cells && rows.size() > 1 &&
                       *widths.rbegin() > 2;
    const bool isListed = found.key.empty() && widths.size() == 1;
    return promise == Promise::Bricks || (recur && !std::ranges::all_of(rows, isVersion) &&
                                          (isListed || (wordy == 0 && isDrawn(split))));
}

/// Whether each element is itself a grid of texts, and so the list is one of levels.
bool holdsGridsOfTexts(const JsonValue& list)
{
    size_t texts = 0;
    size_t bytes = 0;
    const bool all = allIn(list, [&](const JsonValue& inner) {
        FoundGrid scratch;
        for (const JsonValue& text : inner) {
            ++texts;
            bytes += text.text.size();
        }
        return allIn(inner, isText) && findTexts(inner, Promise::Bricks, scratch);
    });
    return all && bytes >= texts * (mentions(list.key, {"levels", "stages"}) ? 3 : 4);
}

bool findLists(const JsonValue& list, Promise promise, FoundGrid& found)
{
    const auto isRow = [](const JsonValue& row) {
        return row.type == Type::Array &&
               allIn(row,
                     [](const JsonValue& cell) {
                         // An object is a cell if it holds plain values, and no place.
                         return cell.type != Type::Array &&
                                allIn(cell, [](const JsonValue& member) { return !member.first; });
                     }) &&
               (row.size == 0 || !BrickList::read(row));
    };
    if (!allIn(list, isRow) || holdsGridsOfTexts(list))
        return false;
    found.shape = Shape::Lists;
    std::vector<int> lines;
    const std::vector<Row> rows = rowsOf(found, lines);
    Vocabulary vocabulary;
    size_t width = 0;
    bool numeric = true;
    for (const Row& row : rows) {
        vocabulary.learn(row);
        width = std::max(width, row.size());
        numeric = numeric && std::ranges::all_of(row, [](const RowCell& cell) {
                      return isWhole(cell.token) && cell.token.size() < 4;
                  });
    }
    if (width == 0 || isTable(rows, false))
        return false;
    const auto doubtful = std::ranges::count_if(
        rows, [&](const Row& row) { return vocabulary.shareOfCells(row) < 0.6; });
    const bool arePairs = width == 2 && rows.size() > 2;
    const bool areChannels =
        numeric && (width == 3 || width == 4) && std::ranges::any_of(rows, [](const Row& row) {
            return std::ranges::any_of(row,
                                       [](const RowCell& cell) { return cell.token.size() == 3; });
        });
    const bool hasGaps = std::ranges::any_of(rows, [](const Row& row) {
        return std::ranges::any_of(row, &std::string::empty, &RowCell::token);
    });
    const bool areCells = doubtful * 4 < std::ssize(rows) ||
                          (hasGaps && found.key.empty() && doubtful * 2 <= std::ssize(rows));
    return promise == Promise::Bricks || (areCells && !arePairs && !areChannels);
}

bool findBricks(const JsonValue& list, Promise promise, FoundGrid& found)
{
    const auto bricks = BrickList::read(list);
    if (!bricks || bricks->bricks().empty())
        return false;
    found.shape = Shape::Bricks;
    if (promise == Promise::Bricks)
        return true;
    // Points of a curve lie on no grid, and each is in a row of its own.
    std::vector<Problem> misses;
    const Snapped snapped = snap(bricks->spots(), bricks->frame(), misses);
    std::set<int> rows;
    for (const Cell cell : snapped.cells)
        rows.insert(cell.row);
    const bool hasKinds = !bricks->bricks().front().traits.empty();
    return bricks->bricks().front().column || (misses.empty() && hasKinds) ||
           rows.size() * (misses.empty() ? 3 : 6) <= snapped.cells.size() * 2;
}

} // namespace

Promise promiseOf(std::string_view key)
{
    const bool ofBricks = namesBricks(key);
    if (mentions(key, {"color", "colour", "power", "powerup", "bonus", "bonuse", "drop", "item",
                       "hp", "health", "hit", "special"}))
        return ofBricks || mentions(key, {"color", "colour"}) ? Promise::Aside : Promise::Other;
    if (ofBricks && !mentions(key, {"type", "def", "definition", "kind", "image", "sprite"}))
        return Promise::Bricks;
    if (ofBricks ||
        mentions(key, {"palette",    "path",     "point", "waypoint", "vertices",   "polygon",
                       "coordinate", "frame",    "enemy", "enemies",  "ball",       "paddle",
                       "wall",       "obstacle", "spawn", "score",    "file",       "keyword",
                       "name",       "version",  "range", "bound",    "background", "decor",
                       "decoration", "sound",    "tag",   "star",     "portal",     "offset",
                       "legend"}))
        return Promise::Other;
    return mentions(key, {"layout", "grid", "row", "map", "tilemap", "pattern", "level", "stage",
                          "tile", "matrix", "board", "cell", "field", "structure"})
               ? Promise::Bricks
               : Promise::Nothing;
}

const JsonValue* countIn(const JsonValue& object, bool ofColumns)
{
    const JsonValue* found = nullptr;
    for (const JsonValue& member : object) {
        const bool isCount = member.type == Type::Number && member.number >= 1 &&
                             member.number <= double(limits::columns.most) && !member.text.empty();
        // Beside a count of columns, a width is one in pixels.
        if (isCount && (ofColumns ? namesColumns(member.key) : namesRows(member.key)) &&
            (!found || mentions(found->key, {"width", "height"})))
            found = &member;
        if (!found && member.type == Type::Object &&
            isOneOf(plainName(member.key), {"size", "grid", "gridsize", "dimensions"}))
            found = countIn(member, ofColumns);
    }
    return found;
}

bool findShape(const JsonValue& list, Promise promise, const JsonValue* width, FoundGrid& found)
{
    found.value = &list;
    if (!list.first)
        return false;
    if (list.first->type == Type::Object)
        return findBricks(list, promise, found);
    if (list.first->type == Type::Array)
        return findLists(list, promise, found);
    const auto columns = size_t(width ? width->number : 0);
    const auto isCell = [&](const JsonValue& cell) {
        return !cell.first &&
               (!isText(cell) || (lengthOf(cell.text) != columns && isPlainToken(cell.text)) ||
                promise == Promise::Bricks) &&
               (!isText(cell) || lengthOf(cell.text) < columns || hasWord(cell.text));
    };
    if (columns > 1 && list.size % columns == 0 &&
        (list.size > columns || promise == Promise::Bricks) && allIn(list, isCell) &&
        (!isText(*list.first) || !isName(list.first->text) || colorCalled(list.first->text))) {
        found.shape = Shape::Flat;
        found.columns = int(columns);
        return true;
    }
    return allIn(list, isText) && findTexts(list, promise, found);
}

std::vector<Row> rowsOf(const FoundGrid& found, std::vector<int>& lines)
{
    std::vector<Row> rows;
    for (const JsonValue& element : *found.value) {
        if (found.shape != Shape::Flat || rows.empty() ||
            std::ssize(rows.back()) == found.columns) {
            // One too many is enough to be refused.
            if (rows.size() > limits::rows.most)
                break;
            rows.emplace_back();
            lines.push_back(element.line);
        }
        if (found.shape == Shape::Flat)
            rows.back().push_back({tokenOf(element)});
        else if (found.shape == Shape::Texts)
            rows.back() = splitRow(element.text, found.parting, true).value_or(Row());
        for (const JsonValue* cell = element.first; cell; cell = cell->next)
            rows.back().push_back({tokenOf(*cell)});
    }
    return rows;
}

} // namespace carom::grid
