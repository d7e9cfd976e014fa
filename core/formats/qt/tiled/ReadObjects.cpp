#include "core/formats/qt/tiled/MapObjects.h"

#include "core/formats/qt/tiled/Outline.h"
#include "core/level/Text.h"

#include <QLineF>

#include <deque>
#include <set>

namespace carom::tiled {
namespace {

/// What is dragged by hand needs no more digits.
double tidy(double value)
{
    constexpr double steps = 10'000;
    return double(qRound64(std::clamp(value, -1e12, 1e12) * steps)) / steps;
}

/// The values of an object that its shape shows.
std::map<std::string, double> measured(ObjectType type, const Outline& outline, const Scale& scale,
                                       QPointF offset)
{
    const std::vector<Vec2> places = outline.places(scale, offset);
    const Vec2 centre = (places.front() + places.back()) / 2.0;
    const Vec2 span = places.back() - places.front();
    std::map<std::string, double> values{{"x", centre.x}, {"y", centre.y}};
    if (glm::length(span) > 0 && type == ObjectType::Barrier) {
        const double angle = QLineF(0, 0, span.x, -span.y).angle();
        values["length"] = glm::length(span);
        values["angle"] = angle > 180 ? angle - 360 : angle;
    } else if (glm::length(span) > 0 && !outline.isLine()) {
        values["radius"] = (glm::length(span) + glm::distance(places[1], places[2])) / 4;
    }
    for (auto& [key, value] : values)
        value = tidy(value);
    return values;
}

class ObjectReader {
public:
    ObjectReader(const MapNode& map, MapFiles& files, const Scale& scale)
        : m_map(map), m_files(files), m_scale(scale), m_draft(map)
    {
        m_draft.member("format", map).set("\"carom\"");
        m_draft.member("version", map).set("1");
    }

    /// A pack with nothing but the objects and paths.
    Pack read(std::vector<PlacedObject> objects, std::vector<Problem>& warnings)
    {
        for (PlacedObject& object : objects) {
            applyTemplate(object);
            m_byId[object.node->string("id")] = object;
        }
        Draft level(m_map);
        level.member("layout", m_map).set("[]");
        size_t count = 0;
        std::vector<const MapNode*> others;
        for (const PlacedObject& object : objects) {
            const MapNode& node = *object.node;
            const std::string type = lowerCase(node.userType());
            if (const auto index = objectTypeProperty().parse(type)) {
                node.expectWithin(limits::objects, ++count);
                readObject(object, ObjectType(int(*index)), level.at("objects", node).append(node));
            } else if (type == levelPaddlePath) {
                readPath(object, false, level.at(levelPaddlePath, node));
            } else if (type == packPaddlePath) {
                readPath(object, false, m_draft.at(type.substr(packPrefix.size()), node));
            } else if (type != fieldType) {
                others.push_back(&node);
            }
        }
        std::erase_if(others, [&](const MapNode* node) { return m_followed.contains(node); });
        if (!others.empty())
            warnings.push_back(others.front()->warning(
                "import-object",
                {CAROM_TR("objects left out, as they are no floater, barrier or zone: %1"),
                 {std::to_string(others.size())}}));
        m_draft.member("levels", m_map).append(m_map) = std::move(level);
        return m_draft.read(warnings);
    }

private:
    /// Many objects may share a template or a path, which must not multiply a file's size.
    void countCopy(const MapNode& node)
    {
        m_copied += sizeof(MapNode) + node.text.size();
        for (const auto& [key, value] : node.attributes)
            m_copied += key.size() + value.size();
        node.expectWithin(limits::fileBytes, m_copied);
        for (const MapNode& child : node.children)
            countCopy(child);
    }

    /// What an object leaves out comes from its template.
    void applyTemplate(PlacedObject& object)
    {
        if (!object.node->find("template"))
            return;
        const MapNode* base = m_files.load(*object.node, "template", "template").child("object");
        // Only an object that we can use is worth the copy.
        if (!base ||
            (object.node->userType().empty() && !objectTypeProperty().parse(base->userType())))
            return;
        countCopy(*base);
        MapNode& merged = m_merged.emplace_back(*object.node);
        merged.attributes.insert(merged.attributes.end(), base->attributes.begin(),
                                 base->attributes.end());
        const auto own = object.node->properties();
        std::erase_if(merged.children,
                      [](const MapNode& node) { return node.name == "properties"; });
        merged.children.insert(merged.children.begin(), {"properties"});
        for (const auto& source : {base->properties(), own}) {
            for (const auto& [name, property] : source)
                merged.children.front().children.push_back(*property);
        }
        if (const MapNode* line = base->child("polyline"))
            merged.children.push_back(*line);
        object.node = &merged;
    }

    void readObject(const PlacedObject& object, ObjectType type, Draft& draft)
    {
        const MapNode& node = *object.node;
        for (const auto& [name, property] : node.properties()) {
            if (name == pathProperty && type == ObjectType::Floater) {
                if (const auto path = m_byId.find(property->value()); path != m_byId.end())
                    readPath(path->second, true, draft.member(name, *property));
            } else if (name != drawnProperty) {
                draft.take(name, *property);
            }
        }
        draft.member("type", node).set(objectTypeProperty().json(double(type)));

        const auto drawn = Outline::parse(node.property(drawnProperty));
        const Outline outline = drawn ? Outline(node).snappedTo(*drawn) : Outline(node);
        std::map<std::string, double> before;
        if (drawn)
            before = measured(type, *drawn, m_scale, {});
        for (const auto& [key, value] : measured(type, outline, m_scale, object.offset)) {
            if (!before.contains(key) || before[key] != value || node.property(key).empty())
                draft.member(key, node).set(numberText(value));
        }
    }

    void readPath(const PlacedObject& object, bool ofFloater, Draft& draft)
    {
        const MapNode& node = *object.node;
        countCopy(node);
        m_followed.insert(&node);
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
    MapFiles& m_files;
    Scale m_scale;
    Draft m_draft;
    std::map<std::string, PlacedObject> m_byId;
    std::set<const MapNode*> m_followed;
    std::deque<MapNode> m_merged;
    size_t m_copied = 0;
};

} // namespace

void readObjects(const MapNode& map, const std::vector<PlacedObject>& objects, MapFiles& files,
                 Pack& pack, std::vector<Problem>& warnings)
{
    Level& level = pack.levels.front();
    Pack read = ObjectReader(map, files, Scale(pack.settingsOf(level), tileSizeOf(map)))
                    .read(objects, warnings);
    level.objects = std::move(read.levels.front().objects);
    if (read.levels.front().paddlePath)
        level.paddlePath = read.levels.front().paddlePath;
    if (!read.paddlePath.empty())
        pack.paddlePath = read.paddlePath;
}

} // namespace carom::tiled
