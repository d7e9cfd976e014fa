#include "core/formats/qt/tiled/MapKinds.h"

#include "core/base/Text.h"
#include "core/edits/PaletteEdits.h"
#include "core/formats/qt/tiled/PropertyValues.h"
#include "core/formats/tokens/Colors.h"
#include "core/formats/tokens/Tokens.h"

namespace carom::tiled {
namespace {

using maps::Role;

constexpr limits::Limit differentThings{
    20'000, CAROM_TR("more than the limit of 20,000 different tiles and objects")};

Tile mostAlike(const Pack& pack, const BrickKind& kind)
{
    const auto difference = [&](const BrickKind& other) {
        // How it plays counts for more than any colour.
        int sum = other.breakable() == kind.breakable() && other.hits == kind.hits ? 0 : 1 << 20;
        for (const unsigned shift : {0U, 8U, 16U}) {
            const int step =
                int(kind.color.rgb >> shift & 255U) - int(other.color.rgb >> shift & 255U);
            sum += step * step;
        }
        return sum;
    };
    return Tile(std::ranges::min_element(pack.bricks, {}, difference) - pack.bricks.begin() + 1);
}

/// Its type, or what a game that knows no types has put in a property.
std::string typeOf(const MapNode& node)
{
    for (std::string type : {node.userType(), node.property("type"), node.property("name")}) {
        if (!type.empty())
            return type;
    }
    return {};
}

Role firstKnown(std::initializer_list<Role> roles)
{
    const auto* known =
        std::ranges::find_if(roles, [](Role role) { return role != Role::Unknown; });
    return known == roles.end() ? Role::Unknown : *known;
}

} // namespace

const MapNode* MapKinds::tileOf(Gid gid) const
{
    const auto tile = m_tilesets.described().find(gid);
    return tile == m_tilesets.described().end() ? nullptr : tile->second;
}

uint32_t MapKinds::add(maps::MapToken token, Source source)
{
    (source.object ? *source.object : MapNode()).expectWithin(differentThings, m_tokens.size() + 1);
    // Two tilesets may have one name.
    if (!m_texts.insert(token.text).second)
        m_texts.insert(token.text += " #" + std::to_string(source.gid));
    m_tokens.push_back(std::move(token));
    m_sources.push_back(std::move(source));
    return uint32_t(m_tokens.size() - 1);
}

uint32_t MapKinds::tokenOfTile(Gid gid)
{
    if (const auto known = m_tiles.find(gid); known != m_tiles.end())
        return known->second;
    const MapNode* tile = tileOf(gid);
    const std::string type = tile ? typeOf(*tile) : "";
    const std::string number = m_tilesets.nameOf(gid);
    const MapNode* image = tile ? tile->child("image") : nullptr;
    const auto own = m_own.find(gid);
    const Role ownRole = own == m_own.end()                  ? Role::Unknown
                         : own->second.layer == Layer::Drops ? Role::Drop
                                                             : Role::Brick;
    const QSizeF size = own == m_own.end() ? m_tilesets.sizeOf(gid) : QSizeF(0, 0);
    return m_tiles[gid] =
               add({.text = type.empty() ? number : type + " (" + number + ')',
                    .role = firstKnown({ownRole, maps::roleOf(type)}),
                    .hint = firstKnown(
                        {maps::roleOf(
                             image ? std::filesystem::path(image->string("source")).stem().string()
                                   : ""),
                         maps::roleOf(number)}),
                    .isOwn = own != m_own.end(),
                    .width = size.width(),
                    .height = size.height()},
                   {.gid = gid, .name = type.empty() ? number : type});
}

uint32_t MapKinds::tokenOfObject(const MapNode& object, const MapNode& layer)
{
    const auto gid = Gid(object.whole("gid", 0));
    const maps::MapToken tile = gid == 0 ? maps::MapToken() : m_tokens[tokenOfTile(gid)];
    // A number at its end only tells one brick from the next.
    std::string name = object.string("name");
    name.erase(name.find_last_not_of("0123456789 _-#") + 1);
    const std::string type = object.userType();
    std::string label = type.empty() || name.empty() || name == type ? (type.empty() ? name : type)
                                                                     : type + ' ' + name;
    const Role role = firstKnown({maps::roleOf(typeOf(object)), maps::roleOf(name), tile.role});
    std::string values;
    for (const auto& [key, property] : object.properties())
        values += ' ' + key + '=' + grid::plainValue(jsonOf(*property));
    if (gid != 0 && ((label.empty() && values.empty()) || tile.role == Role::Drop))
        return m_tiles.at(gid);

    const bool isBox = std::ranges::none_of(object.children, [](const MapNode& shape) {
        return shape.name == "polyline" || shape.name == "polygon" || shape.name == "text" ||
               shape.name == "ellipse";
    });
    label = !label.empty() ? label
            : gid != 0     ? m_sources[m_tiles.at(gid)].name
            : isBox        ? "rectangle"
                           : "shape";
    const std::string place = gid != 0 ? m_tilesets.nameOf(gid) : layer.string("name");
    const std::string text =
        label + values + (place.empty() || place == label ? "" : " (" + place + ')');
    const auto [known, fresh] = m_objects.try_emplace({gid, text});
    if (fresh) {
        const bool mayBeBrick = isBox || (role == Role::Brick && !object.child("text"));
        known->second = add({text, mayBeBrick ? role : Role::Other, tile.hint},
                            {gid, &object, &layer,
                             gid != 0 || label != "rectangle" || place.empty() ? label : place});
    }
    return known->second;
}

BrickKind MapKinds::kindOf(const Source& source, Imported& imported)
{
    const auto own = m_own.find(source.gid);
    BrickKind kind =
        own != m_own.end() ? imported.pack.kind(own->second.tile) : BrickKind{.key = U'a'};
    kind.name = source.name;
    if (source.gid != 0 && own == m_own.end())
        kind.color = m_tilesets.colorOf(source.gid).value_or(Color());
    for (const MapNode* node : {own == m_own.end() ? tileOf(source.gid) : nullptr, source.object}) {
        for (const auto& [name, property] :
             node ? m_classes.propertiesOf(*node) : std::map<std::string, const MapNode*>()) {
            const std::string key(withoutSuffix(name));
            if (auto fault = grid::takeProperty(kind, key, jsonOf(*property)))
                imported.warnings.emplace_back(property->warning("bad-value", std::move(*fault)))
                    .key = excerpt(key);
            if (kind.properties.contains(key))
                declare(imported.pack, Holder::Brick, key, *property);
        }
    }
    if (kind.properties.contains("color"))
        kind.name =
            std::string(trimmed(kind.name + ' ' + grid::plainValue(kind.properties.at("color"))));
    const std::string place = source.layer ? source.layer->string("name") : "";
    for (const std::string& name :
         {kind.name, place, source.gid == 0 && source.layer ? source.layer->string("color") : ""})
        kind.color =
            kind.color == Color() ? grid::colorMentionedIn(name).value_or(Color()) : kind.color;
    return kind;
}

std::vector<Tile> MapKinds::adopt(const MapNode& map, const maps::MapBricks& found,
                                  Imported& imported)
{
    std::vector<Tile> tiles(m_tokens.size() + 1);
    std::vector<std::pair<size_t, BrickKind>> kinds;
    for (size_t token = 0; token < m_tokens.size(); ++token) {
        if (m_tokens[token].isOwn)
            tiles[token + 1] = m_own.at(m_sources[token].gid).tile;
        else if (!found.uses[token].empty)
            kinds.emplace_back(token, BrickKind());
        else if (found.uses[token].count > 0 && imported.tokens.size() < limits::brickKinds.most)
            imported.addToken(found.uses[token]);
    }
    // Each picture is then read once.
    std::ranges::stable_sort(kinds, {},
                             [&](const auto& kind) { return m_sources[kind.first].gid; });
    for (auto& [token, kind] : kinds) {
        kind = kindOf(m_sources[token], imported);
        kind.token = m_tokens[token].text;
    }
    Pack& pack = imported.pack;
    if (const size_t room = limits::brickKinds.most - pack.bricks.size(); kinds.size() > room) {
        std::ranges::stable_sort(kinds, std::greater(),
                                 [&](const auto& kind) { return found.uses[kind.first].count; });
        imported.warnings.push_back(map.warning(
            "import-kind",
            {CAROM_TR(
                 "a pack holds 255 brick kinds, so the rarest tiles share those most like them: %1"),
             {std::to_string(kinds.size() - room)}}));
    }
    for (const auto& [token, kind] : kinds) {
        const bool added = addBrickKind(pack, kind).has_value();
        tiles[token + 1] = added ? Tile(pack.bricks.size()) : mostAlike(pack, kind);
        if (added)
            imported.addToken(found.uses[token]);
    }
    return tiles;
}

} // namespace carom::tiled
