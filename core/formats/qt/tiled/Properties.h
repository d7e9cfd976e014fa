#pragma once

#include "core/formats/Format.h"
#include "core/formats/json/JsonTree.h"
#include "core/formats/qt/tiled/MapNode.h"

/// A map's properties are the keys of a `.carom` file, dotted. They are made from what its writer
/// gives and checked by its reader, so no key needs to be listed here.
namespace carom::tiled {

inline constexpr std::string_view packPrefix = "pack.";
inline constexpr const char* brickType = "brick";
inline constexpr const char* powerUpType = "powerUp";
/// The property of such a tile that has its character.
inline constexpr const char* keyProperty = "key";

/// Gives `owner` a property called `name`, or one for each value inside an object.
void addValue(MapNode& owner, const std::string& name, const JsonValue& value);
/// The same for each member of `object`, but for those with the names in `without`.
void addMembers(MapNode& owner, std::string_view prefix, const JsonValue& object,
                const std::vector<std::string>& without = {});
/// The same for a level, a kind, a power-up or an object, whose custom properties become Tiled's.
void addHolder(MapNode& owner, Holder holder, const JsonValue& object, const UnknownKeys& unknown,
               const PropertyTypes& types, const std::vector<std::string>& without);
/// The JSON as one text, in a property whose name tells so.
void addJson(MapNode& owner, const std::string& name, const JsonValue& value);

/// A `.carom` file in the making, whose values know where in the map they come from.
class Draft {
public:
    explicit Draft(const MapNode& origin) : m_origin(&origin) {}

    /// The value at a dotted key, made if need be.
    Draft& at(std::string_view dottedKey, const MapNode& origin);
    Draft& member(const std::string& key, const MapNode& origin);
    /// Makes this a list.
    Draft& append(const MapNode& origin);
    /// In place of all that it held.
    Draft& set(std::string json);
    /// Takes a `property` node whose name, after any prefix, is `name`. Go by the order of the
    /// names.
    void take(std::string_view name, const MapNode& property);

    /// Likewise, as a custom property.
    void takeCustom(std::string_view name, const MapNode& property);
    /// As one or the other, by its name.
    void takeFor(Holder holder, std::string_view name, const MapNode& property);

    /// Throws an error, which like the warnings has its place in the map.
    Pack read(std::vector<Problem>& warnings) const;

private:
    void write(std::string& text, std::vector<const MapNode*>& lines) const;

    const MapNode* m_origin;
    std::string m_key;
    std::string m_json;
    bool m_isList = false;
    std::vector<Draft> m_children;
    std::map<std::string, size_t> m_indexes;
};

/// What `addJson` wrote under `name`, or null.
std::unique_ptr<const JsonTree> jsonIn(const MapNode& owner, const std::string& name);

} // namespace carom::tiled
