#include "core/formats/carom/PackText.h"

#include "core/base/Text.h"
#include "core/formats/carom/LabKeys.h"
#include "core/formats/carom/OriginKeys.h"
#include "core/formats/carom/PropertyKeys.h"
#include "core/formats/carom/TriggerKeys.h"
#include "core/formats/carom/Versions.h"

namespace carom {
namespace {

JsonOut valueJson(const PropertyInfo& property, double value)
{
    return JsonOut::raw(property.json(value));
}

template <typename Owner>
void addProperties(JsonOut& json, std::span<const Property<Owner>> properties, const Owner& owner)
{
    for (const auto& property : properties)
        json.addDotted(property.key, valueJson(property, property.get(owner)));
}

void addUnlessEmpty(JsonOut& json, const char* key, const std::string& text)
{
    if (!text.empty())
        json.add(key, JsonOut::string(text));
}

template <typename Entry>
JsonOut entryJson(const Entry& entry)
{
    JsonOut json;
    json.add("name", JsonOut::string(entry.name)).add("color", JsonOut::string(entry.color.text()));
    return json;
}

JsonOut kindJson(const BrickKind& kind)
{
    JsonOut json = entryJson(kind);
    for (const auto& property : brickProperties()) {
        // What is left out is 0 or off.
        if (property.get(kind) != 0 || property.defaultValue != 0)
            json.add(property.key, valueJson(property, property.get(kind)));
    }
    addUnlessEmpty(json, "grows", toUtf8(kind.grows));
    addUnlessEmpty(json, "texture", kind.texture);
    if (kind.bounce)
        addProperties(json.member("bounce"), brickBounceProperties(), *kind.bounce);
    addUnlessEmpty(json, "token", kind.token);
    addCustomProperties(json, kind.properties);
    return json.addAll(kind.unknownKeys);
}

JsonOut powerUpJson(const PowerUp& powerUp)
{
    JsonOut json = entryJson(powerUp);
    json.add("effect", valueJson(effectProperty(), double(powerUp.effect)))
        .add("amount", valueJson(effectInfo(powerUp.effect).amount, powerUp.amount))
        .add("seconds", JsonOut::number(powerUp.seconds));
    for (const auto& option : powerUpOptions()) {
        if (option.get(powerUp) != option.defaultValue)
            json.addDotted(option.key, valueJson(option, option.get(powerUp)));
    }
    addUnlessEmpty(json, "texture", powerUp.texture);
    addCustomProperties(json, powerUp.properties);
    return json.addAll(powerUp.unknownKeys);
}

template <typename Entry>
JsonOut gridJson(const std::vector<Entry>& palette, const CellGrid& grid)
{
    JsonOut rows = JsonOut::array();
    for (int row = 0; row < grid.rows(); ++row) {
        std::string text;
        for (int column = 0; column < grid.columns(); ++column) {
            const Tile tile = grid.at({column, row});
            appendUtf8(text, tile == noTile ? U'.' : palette[tile - 1].key);
        }
        rows.append(JsonOut::string(text));
    }
    return rows;
}

JsonOut pathJson(const Path& path)
{
    JsonOut points = JsonOut::array();
    for (const PathPoint& point : path) {
        JsonOut json;
        addProperties(json, pointProperties(), point);
        points.append(json.addAll(point.unknownKeys));
    }
    return points;
}

JsonOut spinJson(const Spin& spin)
{
    JsonOut json;
    for (const auto& [row, speed] : spin)
        json.add(std::to_string(row), JsonOut::number(speed));
    return json;
}

JsonOut objectJson(const FieldObject& object)
{
    JsonOut json;
    json.add("type", valueJson(objectTypeProperty(), double(object.type)));
    addUnlessEmpty(json, "id", object.id);
    for (const auto& property : objectProperties(object.type)) {
        if (property.sinceVersion == 1 || property.get(object) != property.defaultValue)
            json.addDotted(property.key, valueJson(property, property.get(object)));
    }
    if (object.color)
        json.add("color", JsonOut::string(object.color->text()));
    if (object.drop != 0)
        json.add("drop", JsonOut::string(toUtf8(object.drop)));
    addUnlessEmpty(json, "to", object.to);
    if (!object.path.empty())
        json.add("path", pathJson(object.path));
    addCustomProperties(json, object.properties);
    return json.addAll(object.unknownKeys);
}

JsonOut groupJson(const Pack& pack, const BrickGroup& group)
{
    JsonOut json;
    json.add("id", JsonOut::string(group.id)).add("layout", gridJson(pack.bricks, group.layout));
    if (!group.drops.tiles().empty())
        json.add("drops", gridJson(pack.powerUps, group.drops));
    for (size_t size = 0; size < group.grid.size(); ++size) {
        if (group.grid[size])
            json.addDotted(groupGridSettings()[size]->key, JsonOut::number(*group.grid[size]));
    }
    for (const auto& property : groupProperties()) {
        if (property.key == "x" || property.key == "y" ||
            property.get(group) != property.defaultValue)
            json.add(property.key, valueJson(property, property.get(group)));
    }
    if (!group.path.empty())
        json.add("path", pathJson(group.path));
    addCustomProperties(json, group.properties);
    return json.addAll(group.unknownKeys);
}

JsonOut levelJson(const Pack& pack, const Level& level)
{
    JsonOut json;
    json.add("name", JsonOut::string(level.name));
    addUnlessEmpty(json, "author", level.author);
    json.add("layout", gridJson(pack.bricks, level.layout));
    if (!level.drops.tiles().empty())
        json.add("drops", gridJson(pack.powerUps, level.drops));
    for (const auto& [tile, count] : level.randomDrops)
        json.member("randomDrops").add(toUtf8(pack.powerUp(tile).key), JsonOut::number(count));
    if (!level.objects.empty()) {
        JsonOut objects = JsonOut::array();
        for (const FieldObject& object : level.objects)
            objects.append(objectJson(object));
        json.add("objects", std::move(objects));
    }
    if (!level.groups.empty()) {
        JsonOut groups = JsonOut::array();
        for (const BrickGroup& group : level.groups)
            groups.append(groupJson(pack, group));
        json.add("groups", std::move(groups));
    }
    if (!level.triggers.empty())
        json.add("triggers", triggersJson(level.triggers));
    for (const auto& [row, value] : level.overrides)
        json.addDotted(row->key, valueJson(*row, value));
    if (level.paddlePath)
        json.addDotted("paddle.path", pathJson(*level.paddlePath));
    if (level.spin)
        json.addDotted(spinProperty().key, spinJson(*level.spin));
    addTargets(json, level);
    addCustomProperties(json, level.properties);
    addOrigin(json, level.origin);
    return json.addAll(keysBesideTargets(level));
}

JsonOut packJson(const Pack& pack, int version)
{
    JsonOut json;
    json.add("format", JsonOut::string("carom"))
        .add("version", JsonOut::number(version))
        .add("title", JsonOut::string(pack.title));
    addUnlessEmpty(json, "target", pack.target);
    addUnlessEmpty(json, "revision", pack.revision);
    addUnlessEmpty(json, "music", pack.music);
    addUnlessEmpty(json, "background", pack.background);
    for (size_t part = 0; part < pack.textures.size(); ++part)
        addUnlessEmpty(json, partTextureKeys[part], pack.textures[part]);
    addPropertyTypes(json, pack.propertyTypes);
    addCustomProperties(json, pack.properties);
    JsonOut& palette = json.member("bricks");
    for (const BrickKind& kind : pack.bricks)
        palette.add(toUtf8(kind.key), kindJson(kind));
    for (const PowerUp& powerUp : pack.powerUps)
        json.member("powerUps").add(toUtf8(powerUp.key), powerUpJson(powerUp));
    addProperties(json.member("hard"), hardProperties(), pack.hard);
    addPlayers(json, pack.players);

    JsonOut& defaults = json.member("defaults");
    for (const Setting& row : settingsTable()) {
        if (row.writtenAtDefault || pack.packValue(row) != row.defaultValue)
            defaults.addDotted(row.key, valueJson(row, pack.packValue(row)));
    }
    if (!pack.paddlePath.empty())
        defaults.addDotted("paddle.path", pathJson(pack.paddlePath));
    if (!pack.spin.empty())
        defaults.addDotted(spinProperty().key, spinJson(pack.spin));

    JsonOut levels = JsonOut::array();
    for (const Level& level : pack.levels)
        levels.append(levelJson(pack, level));
    json.add("levels", std::move(levels));
    addOrigin(json, pack.origin);
    json.addAll(pack.players.empty() ? pack.unknownKeys
                                     : withKeyApart(pack.unknownKeys, "players"));
    return json;
}

} // namespace

std::string writeCarom(const Pack& pack)
{
    const int version = formatVersionFor(pack);
    return packJson(version == 1 ? pack : withKeysOfVersion1Apart(pack), version).text();
}

} // namespace carom
