#include "core/formats/qt/tiled/MapObjects.h"

#include "core/base/Text.h"
#include "core/formats/qt/tiled/Outline.h"

#include <QLineF>

#include <glm/common.hpp>

namespace carom::tiled {
namespace {

/// What is dragged by hand needs no more digits.
double tidy(double value)
{
    constexpr double steps = 10'000;
    return double(qRound64(std::clamp(value, -1e12, 1e12) * steps)) / steps;
}

using Measures = std::map<std::string, double>;

Measures tidied(Measures values)
{
    for (auto& [key, value] : values)
        value = tidy(value);
    return values;
}

Measures barrierBetween(Vec2 from, Vec2 to)
{
    const Vec2 span = to - from;
    Measures values{{"x", (from.x + to.x) / 2}, {"y", (from.y + to.y) / 2}};
    if (glm::length(span) > 0) {
        const double angle = QLineF(0, 0, span.x, -span.y).angle();
        values["length"] = glm::length(span);
        values["angle"] = angle > 180 ? angle - 360 : angle;
    }
    return tidied(values);
}

/// The objects that a shape shows, by those of their values that it does.
struct Measured {
    std::vector<Measures> objects;
    bool fits = true; ///< Else they are only the nearest thing to it.
};

/// One for each stretch of a line, or along the longer side of a box.
Measured barriersOf(const Outline& outline, const std::vector<Vec2>& places)
{
    Measured found;
    if (!outline.isLine()) {
        const double across = glm::distance(places[0], places[3]);
        const double upright = glm::distance(places[1], places[2]);
        found.objects = {upright > across ? barrierBetween(places[2], places[1])
                                          : barrierBetween(places[0], places[3])};
        found.fits = std::min(across, upright) <= std::max(across, upright) / 4;
        return found;
    }
    for (size_t index = 1; index < places.size(); ++index)
        found.objects.push_back(barrierBetween(places[index - 1], places[index]));
    if (places.size() == 1 || (outline.isPolygon() && places.size() > 2))
        found.objects.push_back(barrierBetween(places.back(), places.front()));
    return found;
}

Measured circleOf(const Outline& outline, const std::vector<Vec2>& places, bool isRound)
{
    Box bounds{places.front(), places.front()};
    for (const Vec2 place : places)
        bounds = {glm::min(bounds.low, place), glm::max(bounds.high, place)};
    const Vec2 size = outline.isLine() ? bounds.size()
                                       : Vec2(glm::distance(places[0], places[3]),
                                              glm::distance(places[1], places[2]));
    const Vec2 centre = outline.isLine() ? bounds.centre() : (places[0] + places[3]) / 2.0;
    Measures values{{"x", centre.x}, {"y", centre.y}};
    if (size.x > 0)
        values["radius"] = (size.x + size.y) / 4;
    return {{tidied(values)}, size == Vec2(0) || (isRound && qAbs(size.x - size.y) <= size.x / 20)};
}

class ObjectReader {
public:
    ObjectReader(const MapNode& map, Inheritance& inheritance, const Scale& scale,
                 std::span<const PowerUp> powerUps, std::vector<Problem>& warnings)
        : m_map(map), m_inheritance(inheritance), m_scale(scale), m_warnings(warnings),
          m_draft(map), m_level(map)
    {
        m_draft.member("format", map).set("\"carom\"");
        m_draft.member("version", map)
            .set(parseNumber(map.property("pack.version")) == 1 ? "1" : "2");
        // Only their keys matter, to a floater's drop.
        for (const PowerUp& powerUp : powerUps)
            m_draft.member("powerUps", map)
                .member(toUtf8(powerUp.key), map)
                .set(R"({"effect": "points"})");
        m_level.member("layout", map).set("[]");
    }

    /// A pack with nothing but the objects and paths.
    Pack read(const std::vector<PlacedObject>& objects)
    {
        for (const PlacedObject& object : objects)
            m_byId[object.node->string("id")] = object;
        for (const PlacedObject& object : objects) {
            const MapNode& node = *object.node;
            const std::string type = lowerCase(node.userType());
            if (const auto index = objectTypeProperty().parse(type))
                readShape(object, ObjectType(int(*index)));
            else if (type == levelPaddlePath)
                readPath(object, false, m_level.at(levelPaddlePath, node));
            else if (type == packPaddlePath)
                readPath(object, false, m_draft.at(type.substr(packPrefix.size()), node));
        }
        m_draft.member("levels", m_map).append(m_map) = std::move(m_level);
        return m_draft.read(m_warnings);
    }

private:
    Measured measure(const MapNode& node, ObjectType type, const Outline& outline,
                     QPointF offset) const
    {
        const std::vector<Vec2> places = outline.places(m_scale, offset);
        return type == ObjectType::Barrier
                   ? barriersOf(outline, places)
                   : circleOf(outline, places, node.child("ellipse") || node.whole("gid", 0) != 0);
    }

    void readShape(const PlacedObject& object, ObjectType type)
    {
        const MapNode& node = *object.node;
        const auto drawn = Outline::parse(node.property(drawnProperty));
        const Measured now = measure(
            node, type, drawn ? Outline(node).snappedTo(*drawn) : Outline(node), object.offset);
        const Measures before =
            drawn ? measure(node, type, *drawn, {}).objects.front() : Measures();
        if (!now.fits && now.objects.front() != before) {
            m_warnings.push_back(node.warning(
                "import-shape",
                {type == ObjectType::Barrier
                     ? CAROM_TR("a barrier has no thickness, so this box has become a line")
                     : CAROM_TR(
                           "a floater or a zone is round, so this shape has become a circle")}));
        }
        for (const Measures& values : now.objects) {
            node.expectWithin(limits::objects, ++m_count);
            Draft& draft = m_level.at("objects", node).append(node);
            readProperties(node, type, draft);
            for (const auto& [key, value] : values) {
                if (!before.contains(key) || before.at(key) != value || node.property(key).empty())
                    draft.member(key, node).set(numberText(value));
            }
        }
    }

    void readProperties(const MapNode& node, ObjectType type, Draft& draft)
    {
        for (const auto& [name, property] : node.properties()) {
            m_inheritance.countCopy(*property);
            if (name == pathProperty && type == ObjectType::Floater) {
                if (const auto path = m_byId.find(property->value()); path != m_byId.end())
                    readPath(path->second, true, draft.member(name, *property));
                else if (property->value() != "0")
                    m_warnings.push_back(property->warning(
                        "bad-path", {CAROM_TR("the floater's path is not in the map")}));
            } else if (name != drawnProperty) {
                draft.takeFor(Holder::Object, name, *property);
            }
        }
        draft.member("type", node).set(objectTypeProperty().json(double(type)));
    }

    void readPath(const PlacedObject& object, bool ofFloater, Draft& draft)
    {
        const MapNode& node = *object.node;
        m_inheritance.countCopy(node);
        const auto drawn = Outline::parse(node.property(drawnProperty));
        const Outline outline = drawn ? Outline(node).snappedTo(*drawn) : Outline(node);
        if (!outline.isLine())
            node.refuse("bad-path", {CAROM_TR("a path must be a polyline")});
        const std::vector<Vec2> places = outline.places(m_scale, object.offset);
        const std::vector<Vec2> before = drawn ? drawn->places(m_scale, {}) : std::vector<Vec2>();
        const auto exact = jsonIn(node, pointsProperty);
        const JsonValue* point = exact ? exact->root().first : nullptr;
        draft.set("[]");
        // A floater's line starts at its place, which is no point of its path.
        for (size_t index = ofFloater ? 1 : 0; index < places.size(); ++index) {
            const Vec2 place = places[index];
            draft.append(node).set(point && index < before.size() && before[index] == place
                                       ? point->json()
                                       : "{\"x\":" + numberText(tidy(place.x)) +
                                             ",\"y\":" + numberText(tidy(place.y)) + '}');
            point = point ? point->next : nullptr;
        }
    }

    const MapNode& m_map;
    Inheritance& m_inheritance;
    Scale m_scale;
    std::vector<Problem>& m_warnings;
    Draft m_draft;
    Draft m_level;
    std::map<std::string, PlacedObject> m_byId;
    size_t m_count = 0;
};

} // namespace

void readObjects(const MapNode& map, std::vector<PlacedObject> objects, const CellFrame& frame,
                 Inheritance& inheritance, Pack& pack, std::vector<Problem>& warnings)
{
    if (objects.empty())
        return;
    for (PlacedObject& object : objects)
        object.offset -= QPointF(frame.left, frame.top);
    Level& level = pack.levels.front();
    const Scale scale(pack.settingsOf(level), {frame.width, frame.height});
    Pack read = ObjectReader(map, inheritance, scale, pack.powerUps, warnings).read(objects);
    level.objects = std::move(read.levels.front().objects);
    if (read.levels.front().paddlePath)
        level.paddlePath = read.levels.front().paddlePath;
    if (!read.paddlePath.empty())
        pack.paddlePath = read.paddlePath;
}

} // namespace carom::tiled
