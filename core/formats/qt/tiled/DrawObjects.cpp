#include "core/formats/qt/tiled/MapObjects.h"

#include "core/formats/qt/tiled/Outline.h"
#include "core/level/GameProfile.h"

namespace carom::tiled {
namespace {

std::string pixelText(double pixels)
{
    // Exact values are in the properties; these need only be short, and within what is read.
    return numberText(double(qRound64(std::clamp(pixels, -1e9, 1e9) * 1000)) / 1000);
}

class Drawing {
public:
    Drawing(const Settings& settings, QSizeF tile) : m_scale(settings, tile) {}

    void addBox(const std::string& type, Vec2 centre, Vec2 half)
    {
        const QPointF corner = m_scale.pixelOf(centre + Vec2(-half.x, half.y));
        const QPointF size = m_scale.pixelOf(centre + Vec2(half.x, -half.y)) - corner;
        add(type, corner, size);
    }

    void addObject(const FieldObject& object, const JsonValue& json, const PropertyTypes& types)
    {
        const std::string type(json.find("type")->text);
        if (object.type == ObjectType::Barrier) {
            addLine(type,
                    {object.position() - object.halfSpan(), object.position() + object.halfSpan()});
        } else {
            addBox(type, object.position(), Vec2(object.radius));
            m_shapes.back().children.push_back({"ellipse"});
        }
        MapNode& shape = noteOutline();
        addHolder(shape, Holder::Object, json, object.unknownKeys, types, {"type", pathProperty});
        if (object.path.empty())
            return;
        shape.addProperty(pathProperty, "object", std::to_string(m_shapes.size() + 1));
        addPath(pathProperty, {object.position()}, object.path, *json.find(pathProperty));
    }

    void addPath(const char* type, std::vector<Vec2> places, const Path& path,
                 const JsonValue& json)
    {
        for (const PathPoint& point : path)
            places.push_back(point.at);
        addLine(type, places);
        addJson(noteOutline(), pointsProperty, json);
    }

    std::vector<MapNode> take() { return std::move(m_shapes); }

private:
    void add(const std::string& type, QPointF place, QPointF size)
    {
        m_shapes.push_back({"object",
                            {{"id", std::to_string(m_shapes.size() + 1)},
                             {"name", ""},
                             {"type", type},
                             {"x", pixelText(place.x())},
                             {"y", pixelText(place.y())},
                             {"width", pixelText(size.x())},
                             {"height", pixelText(size.y())},
                             {"rotation", "0"}}});
    }

    void addLine(const std::string& type, const std::vector<Vec2>& places)
    {
        const QPointF start = m_scale.pixelOf(places.front());
        add(type, start, {});
        std::string points;
        for (const Vec2 place : places) {
            const QPointF way = m_scale.pixelOf(place) - start;
            points += (points.empty() ? "" : " ") + pixelText(way.x()) + ',' + pixelText(way.y());
        }
        m_shapes.back().children.push_back({"polyline", {{"points", points}}});
    }

    MapNode& noteOutline()
    {
        MapNode& shape = m_shapes.back();
        shape.addProperty(drawnProperty, "string", Outline(shape).text());
        return shape;
    }

    Scale m_scale;
    std::vector<MapNode> m_shapes;
};

} // namespace

std::vector<MapNode> drawObjects(const Pack& pack, const JsonValue& json, QSizeF tile)
{
    const Level& level = pack.levels.front();
    const JsonValue& levelJson = *json.find("levels")->first;
    const Settings settings = pack.settingsOf(level);
    Drawing drawing(settings, tile);
    if (profileOf(settings.mode).hasField) {
        const Vec2 half = Vec2(settings.field.width, settings.field.height) / 2.0;
        drawing.addBox(fieldType, half, half);
    }
    if (!level.objects.empty()) {
        auto object = level.objects.begin();
        for (const JsonValue& objectJson : *levelJson.find("objects"))
            drawing.addObject(*object++, objectJson, pack.propertyTypes);
    }
    if (!pack.paddlePath.empty())
        drawing.addPath(packPaddlePath, {}, pack.paddlePath,
                        *json.find("defaults")->find("paddle")->find("path"));
    if (level.paddlePath && !level.paddlePath->empty())
        drawing.addPath(levelPaddlePath, {}, *level.paddlePath,
                        *levelJson.find("paddle")->find("path"));
    return drawing.take();
}

} // namespace carom::tiled
