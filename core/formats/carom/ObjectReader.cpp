#include "core/formats/carom/ObjectReader.h"

#include "core/base/Text.h"
#include "core/formats/carom/PropertyKeys.h"
#include "core/formats/carom/Versions.h"

namespace carom {
namespace {

Path readPath(JsonReader& reader, const JsonValue& list, bool rising)
{
    Path path;
    reader.forEach(list, limits::pathPoints, [&](const JsonValue& value) {
        PathPoint point;
        reader.required(value, "x");
        reader.required(value, "y");
        JsonReader::Fields fields;
        reader.addFields(fields, pointProperties(), point);
        reader.readObject(value, fields, point.unknownKeys);
        if (rising && !path.empty() && point.at.x <= path.back().at.x) {
            reader.refuse(value, "bad-path",
                          {CAROM_TR("the path runs backwards: x must rise, but %1 comes after %2"),
                           {numberText(point.at.x), numberText(path.back().at.x)}});
        }
        path.push_back(std::move(point));
    });
    return path;
}

template <typename Part>
std::string readId(const JsonReader& reader, const JsonValue& value,
                   const std::vector<Part>& others)
{
    std::string id = reader.string(value);
    if (id.empty())
        reader.refuse(value, "bad-value", {CAROM_TR("an id must not be empty")});
    if (std::ranges::find(others, id, &Part::id) != others.end())
        reader.refuse(value, "bad-value", {CAROM_TR("the id \"%1\" is taken"), {excerpt(id)}});
    return id;
}

BrickGroup readGroup(JsonReader& reader, const JsonValue& value,
                     const std::vector<BrickGroup>& others, PaletteReader& palettes,
                     const PropertyTypes& types)
{
    BrickGroup group;
    for (const char* key : {"id", "x", "y"})
        reader.required(value, key);
    // The drops need the layout's size, wherever in the group that stands.
    reader.enter(reader.required(value, "layout"),
                 [&](const JsonValue& rows) { group.layout = palettes.readLayout(rows); });
    JsonReader::Fields fields{
        {"id", [&](const JsonValue& id) { group.id = readId(reader, id, others); }},
        {"layout", [](const JsonValue&) {}},
        {"drops",
         [&](const JsonValue& rows) { group.drops = palettes.readDrops(rows, group.layout); }},
        {"path", [&](const JsonValue& list) { group.path = readPath(reader, list, false); }},
        propertiesField(reader, group.properties, types, Holder::Group)};
    for (size_t size = 0; size < group.grid.size(); ++size) {
        const Setting& row = *groupGridSettings()[size];
        fields.push_back({row.key, [&, size](const JsonValue& number) {
                              group.grid[size] = reader.valueOf(number, row);
                          }});
    }
    reader.addFields(fields, groupProperties(), group);
    reader.readObject(value, fields, group.unknownKeys);
    return group;
}

FieldObject readFieldObject(JsonReader& reader, const JsonValue& value,
                            const std::vector<FieldObject>& others, const PaletteReader& palettes,
                            const PropertyTypes& types)
{
    FieldObject object;
    reader.enter(reader.required(value, "type"), [&](const JsonValue& type) {
        assignValue(object.type, reader.valueOf(type, objectTypeProperty()));
    });
    reader.required(value, "x");
    reader.required(value, "y");
    JsonReader::Fields fields{
        {"type", [](const JsonValue&) {}},
        {"id", [&](const JsonValue& id) { object.id = readId(reader, id, others); }, true},
        propertiesField(reader, object.properties, types, Holder::Object)};
    reader.addFields(fields, objectProperties(object.type), object);
    if (object.type == ObjectType::Floater) {
        fields.push_back(
            {"path", [&](const JsonValue& list) { object.path = readPath(reader, list, false); }});
        fields.push_back({"color",
                          [&](const JsonValue& text) { object.color = palettes.readColor(text); },
                          true});
        fields.push_back({"drop",
                          [&](const JsonValue& key) { object.drop = palettes.readPowerUpKey(key); },
                          true});
    } else if (object.type == ObjectType::Portal) {
        fields.push_back(reader.stringField("to", object.to));
    }
    reader.requireVersion2(fields, objectKeysOfVersion2);
    reader.readObject(value, fields, object.unknownKeys);
    return object;
}

} // namespace

std::vector<FieldObject> readObjects(JsonReader& reader, const JsonValue& list,
                                     const PaletteReader& palettes, const PropertyTypes& types)
{
    std::vector<FieldObject> objects;
    reader.forEach(list, limits::objects, [&](const JsonValue& value) {
        objects.push_back(readFieldObject(reader, value, objects, palettes, types));
    });
    return objects;
}

std::vector<FieldObject> readObjects(JsonReader& reader, const JsonValue& list)
{
    Pack none;
    return readObjects(reader, list, {reader, none}, {});
}

std::vector<BrickGroup> readGroups(JsonReader& reader, const JsonValue& list,
                                   PaletteReader& palettes, const PropertyTypes& types)
{
    std::vector<BrickGroup> groups;
    const auto read = [&](const JsonValue& value) {
        groups.push_back(readGroup(reader, value, groups, palettes, types));
    };
    reader.forEach(list, limits::groups, read, "id");
    return groups;
}

Path readPaddlePath(JsonReader& reader, const JsonValue& list)
{
    return readPath(reader, list, true);
}

} // namespace carom
