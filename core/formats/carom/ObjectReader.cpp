#include "core/formats/carom/ObjectReader.h"

#include "core/formats/carom/PropertyKeys.h"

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

FieldObject readFieldObject(JsonReader& reader, const JsonValue& value, const PropertyTypes& types)
{
    FieldObject object;
    reader.enter(reader.required(value, "type"), [&](const JsonValue& type) {
        assignValue(object.type, reader.valueOf(type, objectTypeProperty()));
    });
    reader.required(value, "x");
    reader.required(value, "y");
    JsonReader::Fields fields{{"type", [](const JsonValue&) {}},
                              propertiesField(reader, object.properties, types, Holder::Object)};
    reader.addFields(fields, objectProperties(object.type), object);
    if (object.type == ObjectType::Floater) {
        fields.push_back(
            {"path", [&](const JsonValue& list) { object.path = readPath(reader, list, false); }});
    }
    reader.readObject(value, fields, object.unknownKeys);
    return object;
}

} // namespace

std::vector<FieldObject> readObjects(JsonReader& reader, const JsonValue& list,
                                     const PropertyTypes& types)
{
    std::vector<FieldObject> objects;
    reader.forEach(list, limits::objects, [&](const JsonValue& value) {
        objects.push_back(readFieldObject(reader, value, types));
    });
    return objects;
}

Path readPaddlePath(JsonReader& reader, const JsonValue& list)
{
    return readPath(reader, list, true);
}

} // namespace carom
