#include "core/formats/grid/json/BrickList.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/formats/carom/PropertyValues.h"
#include "core/formats/grid/json/JsonSource.h"
#include "core/formats/tokens/Colors.h"
#include "core/formats/tokens/Tokens.h"
#include "core/formats/tokens/Words.h"

#include <cmath>
#include <set>

namespace carom::grid {
namespace {

using Type = JsonValue::Type;

/// The token of a brick that has nothing but its place.
constexpr const char* plainBrick = "brick";

bool isPlace(const JsonValue& value)
{
    return value.type == Type::Number && std::abs(value.number) < 1e9;
}

/// Says whether the member was a part of the brick's place.
bool takePlace(const JsonValue& member, ListedBrick& brick)
{
    const std::string key = plainName(member.key);
    const auto take = [&](const JsonValue*& target, WordList keys) {
        const bool taken = !target && isPlace(member) && isOneOf(key, keys);
        target = taken ? &member : target;
        return taken;
    };
    if (take(brick.column,
             {"col", "column", "gridx", "cellx", "tilex", "colindex", "columnindex"}) ||
        take(brick.row, {"row", "line", "gridy", "celly", "tiley", "rowindex"}) ||
        take(brick.x, {"x", "posx", "xpos", "positionx", "left"}) ||
        take(brick.y, {"y", "posy", "ypos", "positiony", "top"}))
        return true;
    if (!mentions(member.key,
                  {"position", "pos", "location", "coord", "coordinate", "cell", "at", "place"}))
        return false;
    if (member.type == Type::Array && member.size >= 2 && !brick.x && isPlace(*member.first) &&
        isPlace(*member.first->next)) {
        brick.x = member.first;
        brick.y = member.first->next;
        return true;
    }
    bool taken = false;
    for (const JsonValue& part : member)
        taken = takePlace(part, brick) || taken;
    return taken;
}

bool takeSize(const JsonValue& member, Spot& spot, bool inSize = false)
{
    const std::string key = plainName(member.key);
    const bool across = isOneOf(key, {"width", "w"}) || (inSize && key == "x");
    const bool down = isOneOf(key, {"height", "h"}) || (inSize && key == "y");
    if ((across || down) && isPlace(member))
        (across ? spot.width : spot.height) = std::max(member.number, 0.0);
    if (key != "size")
        return across || down;
    for (const JsonValue& part : member)
        takeSize(part, spot, true);
    return member.type == Type::Object || member.type == Type::Null;
}

bool namesKind(std::string_view key)
{
    return mentions(key, {"type", "kind", "id", "color", "colour", "variant", "class", "name",
                          "tile", "brick", "block", "sprite", "value", "code", "t"});
}

} // namespace

std::optional<BrickList> BrickList::read(const JsonValue& list)
{
    BrickList found;
    for (const JsonValue& entry : list) {
        if (entry.type != Type::Object)
            return {};
        ListedBrick brick{&entry};
        Spot spot{.line = entry.line};
        const JsonValue* shortColumn = entry.find("c");
        const JsonValue* shortRow = entry.find("r");
        if (shortColumn && shortRow && isPlace(*shortColumn) && isPlace(*shortRow) &&
            !entry.find("x")) {
            brick.column = shortColumn;
            brick.row = shortRow;
        }
        for (const JsonValue& member : entry) {
            if (&member != brick.column && &member != brick.row && !takePlace(member, brick) &&
                !takeSize(member, spot))
                brick.traits.push_back(&member);
        }
        if (!brick.column || !brick.row)
            brick.column = brick.row = nullptr;
        if (!brick.x || !brick.y)
            brick.x = brick.y = nullptr;
        if ((!brick.column && !brick.x) ||
            (!found.m_bricks.empty() && !brick.column != !found.m_bricks[0].column))
            return {};
        if (brick.column || spot.width == 0 || spot.height == 0)
            spot.width = spot.height = 0;
        spot.x = (brick.column ? brick.column : brick.x)->number;
        spot.y = (brick.column ? brick.row : brick.y)->number;
        found.m_bricks.push_back(std::move(brick));
        found.m_spots.push_back(spot);
    }
    found.findIds();
    found.dropWalls();
    for (const ListedBrick& brick : found.m_bricks) {
        if (!found.m_kind && brick.traits.size() == 1 && !brick.traits[0]->first &&
            namesKind(brick.traits[0]->key))
            found.m_kind = brick.traits[0];
    }
    return found;
}

/// A member that differs in every brick is no part of a kind.
void BrickList::findIds()
{
    for (const JsonValue* trait :
         m_bricks.empty() ? std::vector<const JsonValue*>() : std::vector(m_bricks[0].traits)) {
        const std::string key = plainName(trait->key);
        const bool isNamed = key == "name" && m_bricks.size() > 8;
        if (!isNamed && (!isOneOf(key, {"id", "uid", "uuid", "guid", "index"}) ||
                         (m_bricks[0].traits.size() == 1 && m_bricks.size() < 8)))
            continue;
        std::set<std::string> values;
        for (const ListedBrick& brick : m_bricks) {
            const JsonValue* own = brick.entry->find(trait->key);
            if (!own || own->first || !values.insert(own->json()).second)
                break;
        }
        if (values.size() < m_bricks.size())
            continue;
        for (ListedBrick& brick : m_bricks)
            std::erase(brick.traits, brick.id = brick.entry->find(trait->key));
        return;
    }
}

void BrickList::dropWalls()
{
    if (m_spots.empty())
        return;
    constexpr double cellsOfAWall = 4;
    const CellFrame cells = frame();
    const Spot usual = usualAmong(m_spots);
    const auto isWall = [&](const Spot& spot) {
        return spot.width > cellsOfAWall * std::max(cells.width, usual.width) ||
               spot.height > cellsOfAWall * std::max(cells.height, usual.height);
    };
    std::vector<ListedBrick> kept;
    for (size_t index = 0; index < m_spots.size(); ++index) {
        if (!isWall(m_spots[index]))
            kept.push_back(std::move(m_bricks[index]));
    }
    m_bricks = std::move(kept);
    m_walls = int(std::erase_if(m_spots, isWall));
}

CellFrame BrickList::frame() const
{
    return m_bricks.empty() || m_bricks[0].column ? CellFrame() : frameOf(m_spots);
}

std::string BrickList::tokenOf(const ListedBrick& brick) const
{
    if (brick.traits.empty())
        return plainBrick;
    if (m_kind && brick.traits.size() == 1 && brick.traits[0]->key == m_kind->key &&
        !brick.traits[0]->first) {
        if (std::string plain = grid::tokenOf(*brick.traits[0]); !plain.empty())
            return plain;
    }
    std::map<std::string_view, std::string> sorted;
    for (const JsonValue* trait : brick.traits)
        sorted.emplace(trait->key, trait->json());
    std::string token;
    for (const auto& [key, json] : sorted)
        token += (token.empty() ? "{" : ", ") + jsonString(key) + ": " + json;
    return token + '}';
}

std::optional<std::vector<std::pair<std::string, std::string>>>
BrickList::traitsOf(const std::string& token) const
{
    std::vector<std::pair<std::string, std::string>> traits;
    if (const auto tree = JsonTree::parse(token); tree && token.starts_with('{')) {
        for (const JsonValue& member : (*tree)->root())
            traits.emplace_back(member.key, member.json());
        return traits;
    }
    const auto isPlain = [](const ListedBrick& brick) { return brick.traits.empty(); };
    if (token == plainBrick && (!m_kind || std::ranges::any_of(m_bricks, isPlain)))
        return traits;
    const bool isText = !m_kind || m_kind->type == Type::String;
    if ((!m_kind && !m_bricks.empty()) || (!isText && !isBareJson(token)))
        return {};
    return {{{std::string(m_kind ? m_kind->key : "type"), isText ? jsonString(token) : token}}};
}

bool isBareJson(std::string_view token)
{
    const auto tree = JsonTree::parse(token);
    return tree && ((*tree)->root().type == Type::Number || (*tree)->root().type == Type::Flag);
}

Token describedToken(std::string text)
{
    Token token{std::move(text)};
    const auto tree = JsonTree::parse(token.text.starts_with('{') ? token.text : "");
    if (!tree)
        return token;
    BrickKind& kind = token.kind.emplace(BrickKind{.key = 0, .token = token.text});
    std::string name;
    for (const JsonValue& member : (*tree)->root()) {
        if (const auto json = propertyJson(member.json()))
            takeProperty(kind, std::string(member.key), *json);
        const bool tells =
            member.type == Type::String || (member.type != Type::Null && !member.first &&
                                            (member.number != 0 || namesKind(member.key)));
        if (tells && name.size() < 24)
            name += (name.empty() ? "" : " ") +
                    (member.type == Type::String ? "" : std::string(member.key) + ' ') +
                    tokenOf(member);
    }
    kind.name = kind.name.empty() ? name : kind.name;
    kind.color = kind.color == Color() ? colorMentionedIn(kind.name).value_or(Color()) : kind.color;
    return token;
}

Result<void> addBrickList(const BrickList& list, FoundGrid found, GridFile& file)
{
    if (list.wallCount() > 0)
        file.warnings.push_back(
            warningAt(found.line, "import-object",
                      {CAROM_TR("entries left out, as they are far larger than a brick: %1"),
                       {std::to_string(list.wallCount())}}));
    CellFrame frame = list.frame();
    const Snapped snapped = snap(list.spots(), frame, file.warnings);
    const Cell first{std::min(snapped.least.column, 0), std::min(snapped.least.row, 0)};
    frame.left += first.column * frame.width;
    frame.top += first.row * frame.height;
    found.frame = frame;
    found.columns = std::max(found.columns, snapped.most.column - first.column + 1);
    found.rows = std::max(found.rows, snapped.most.row - first.row + 1);
    const auto fits = limits::check(limits::columns, found.columns).and_then([&] {
        return limits::check(limits::rows, found.rows);
    });
    if (!fits)
        return atLine(fits.error(), found.line);
    found.hasBlanks = true;
    found.cellShape = frame.width >= 8 ? frame.height / frame.width : 0;
    found.cells.resize(size_t(found.columns) * size_t(found.rows));
    for (size_t index = 0; index < list.bricks().size(); ++index) {
        const Cell cell = snapped.cells[index] - first;
        const auto token = file.count({.text = list.tokenOf(list.bricks()[index]),
                                       .line = list.spots()[index].line,
                                       .cell = cell});
        if (!token)
            return tl::unexpected(token.error());
        found.cells[cell.row * found.columns + cell.column] = *token;
    }
    return file.add(std::move(found));
}

} // namespace carom::grid
