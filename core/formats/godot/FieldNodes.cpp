#include "core/base/Trig.h"
#include "core/formats/godot/LevelNodes.h"
#include "core/physics/GroupShape.h"

#include <numbers>

namespace carom {
namespace {

constexpr double pixelsPerUnit = 32;
constexpr Color objectColor{0xb9c3e0};

std::string vectorText(Vec2 way)
{
    return SceneText::call("Vector2", {way.x * pixelsPerUnit, -way.y * pixelsPerUnit});
}

std::vector<Vec2> cornersOf(BrickShape shape, Vec2 half)
{
    std::vector<Vec2> corners;
    for (int degrees = 0; shape == BrickShape::Round && degrees < 360; degrees += 15)
        corners.push_back(turned(up, degrees) * std::min(half.x, half.y));
    for (const Vec2 corner : {Vec2(-1, 1), Vec2(1, 1), Vec2(1, -1), Vec2(-1, -1)}) {
        if (shape == BrickShape::Box || (isTriangle(shape) && corner != -squareCornerOf(shape)))
            corners.push_back(corner * half);
    }
    return corners;
}

class FieldNodes {
public:
    FieldNodes(SceneText& scene, const GodotLevel& level)
        : m_scene(scene), m_level(level), m_settings(level.pack.settingsOf(level.level))
    {
    }

    void addAll()
    {
        SceneText::Node root = m_level.root("Node2D");
        root.metadata.emplace_back("pixels_per_unit", SceneText::number(pixelsPerUnit));
        m_scene.add("", root);
        addWalls();
        const Level& level = m_level.level;
        const Lattice lattice(m_settings, level.layout.columns(), level.layout.rows());
        addBricks(m_scene.add(".", {"Bricks", "Node2D"}), level.layout, level.drops,
                  lattice.brickBox({}).size() / 2.0, true,
                  [&](Cell cell) { return placed(lattice.brickBox(cell).centre() - topLeft()); });
        addEach("groups", "Groups", level.groups, &FieldNodes::addGroup);
        addEach("objects", "Objects", level.objects, &FieldNodes::addObject);
    }

private:
    Vec2 topLeft() const { return {0, m_settings.field.height}; }

    static SceneText::Entries placed(Vec2 way, double degrees = 0, bool shown = true)
    {
        SceneText::Entries entries{{"position", vectorText(way)}};
        if (degrees != 0)
            entries.emplace_back("rotation", SceneText::number(-degrees * std::numbers::pi / 180));
        if (!shown)
            entries.emplace_back("visible", "false");
        return entries;
    }

    std::string pointsText(const std::vector<Vec2>& points) const
    {
        std::vector<double> numbers;
        for (const Vec2 point : points)
            numbers.insert(numbers.end(), {point.x * pixelsPerUnit, -point.y * pixelsPerUnit});
        return SceneText::call(m_scene.either("PackedVector2Array", "PoolVector2Array"), numbers);
    }

    std::string shapeOf(BrickShape shape, Vec2 half)
    {
        if (shape == BrickShape::Round)
            return m_scene.resource(
                "CircleShape2D",
                {{"radius", SceneText::number(std::min(half.x, half.y) * pixelsPerUnit)}});
        if (isTriangle(shape))
            return m_scene.resource("ConvexPolygonShape2D",
                                    {{"points", pointsText(cornersOf(shape, half))}});
        return m_scene.resource("RectangleShape2D",
                                {{m_scene.either("size", "extents"),
                                  vectorText(half * Vec2(1, -1) * (m_scene.isOld() ? 1.0 : 2.0))}});
    }

    void addShape(const std::string& body, const std::string& shape, bool solid,
                  bool oneWay = false)
    {
        SceneText::Node node{"Shape", "CollisionShape2D", {{"shape", shape}}};
        if (!solid)
            node.properties.emplace_back("disabled", "true");
        if (oneWay)
            node.properties.emplace_back("one_way_collision", "true");
        m_scene.add(body, node);
    }

    void addLook(const std::string& body, BrickShape shape, Vec2 half, Color color)
    {
        m_scene.add(body, {"Look",
                           "Polygon2D",
                           {{"color", SceneText::color(color)},
                            {"polygon", pointsText(cornersOf(shape, half))}}});
    }

    void addWalls()
    {
        const Vec2 size{m_settings.field.width, m_settings.field.height};
        const std::string walls = m_scene.add(".", {"Walls", "Node2D"});
        const auto add = [&](const char* name, Vec2 centre, Vec2 half) {
            addShape(m_scene.add(walls, {name, "StaticBody2D", placed(centre - topLeft())}),
                     shapeOf(BrickShape::Box, half), true);
        };
        add("Left", {-1, size.y / 2}, {1, size.y / 2 + 2});
        add("Right", {size.x + 1, size.y / 2}, {1, size.y / 2 + 2});
        add("Ceiling", {size.x / 2, size.y + 1}, {size.x / 2, 1});
        if (m_settings.field.floor == Floor::Wall)
            add("Floor", {size.x / 2, -1}, {size.x / 2, 1});
    }

    template <typename PlaceOf>
    void addBricks(const std::string& parent, const CellGrid& layout, const CellGrid& drops,
                   Vec2 half, bool solid, PlaceOf placeOf)
    {
        for (int index = 0; index < std::ssize(layout.tiles()); ++index) {
            if (layout.tiles()[index] == noTile)
                continue;
            const BrickKind& kind = m_level.pack.kind(layout.tiles()[index]);
            SceneText::Node node =
                m_level.brick("StaticBody2D", layout, drops, layout.cellAt(index));
            node.properties = placeOf(layout.cellAt(index));
            if (kind.invisible)
                node.properties.emplace_back("visible", "false");
            const std::string body = m_scene.add(parent, node);
            addShape(body, shapeOf(kind.shape, half), solid);
            addLook(body, kind.shape, half, kind.color);
        }
    }

    template <typename Part>
    void addEach(const char* key, const char* folder, const std::vector<Part>& parts,
                 void (FieldNodes::*add)(const std::string&, SceneText::Node, const Part&))
    {
        if (parts.empty())
            return;
        const std::string parent = m_scene.add(".", {folder, "Node2D"});
        for (size_t index = 0; const JsonValue& json : *m_level.json.find(key)) {
            const Part& part = parts[index++];
            (this->*add)(parent,
                         {.name = '_' + std::to_string(index), .metadata = metadataOf(json)}, part);
        }
    }

    void addGroup(const std::string& parent, SceneText::Node node, const BrickGroup& group)
    {
        node.name.insert(0, "Group");
        node.type = "Node2D";
        node.properties = placed(group.position() - topLeft(), group.angle, group.shown);
        const GroupShape shape(group, m_settings);
        addBricks(
            m_scene.add(parent, node), group.layout, group.drops, shape.brick().high, group.shown,
            [&](Cell cell) { return placed(shape.placementOf(cell).centre, bendOf(group, cell)); });
    }

    void addObject(const std::string& parent, SceneText::Node node, const FieldObject& object)
    {
        constexpr std::array names{"Floater", "Barrier", "Zone", "Portal"};
        const bool isBarrier = object.type == ObjectType::Barrier;
        node.name.insert(0, names[size_t(object.type)]);
        node.type = object.isSolid() ? "StaticBody2D" : "Area2D";
        node.properties =
            placed(object.position() - topLeft(), isBarrier ? object.angle : 0, object.shown);
        std::erase_if(node.metadata, [](const auto& entry) { return entry.first == "kind"; });
        node.metadata.emplace_back(
            "kind", jsonString(objectTypeProperty().choices[size_t(object.type)].key));
        const std::string body = m_scene.add(parent, node);
        const Vec2 half = isBarrier ? Vec2(object.length / 2, 0.09) : Vec2(object.radius);
        addShape(body,
                 isBarrier ? m_scene.resource("SegmentShape2D", {{"a", vectorText({-half.x, 0})},
                                                                 {"b", vectorText({half.x, 0})}})
                           : shapeOf(BrickShape::Round, half),
                 object.shown, isBarrier && object.oneSided);
        if (object.isSolid())
            addLook(body, isBarrier ? BrickShape::Box : BrickShape::Round, half,
                    object.color.value_or(objectColor));
    }

    SceneText& m_scene;
    const GodotLevel& m_level;
    Settings m_settings;
};

} // namespace

void addField(SceneText& scene, const GodotLevel& level)
{
    FieldNodes(scene, level).addAll();
}

} // namespace carom
