#include "core/base/Trig.h"
#include "core/formats/godot/LevelNodes.h"

namespace carom {
namespace {

/// From the axis to the rim, about the z axis, with its top at 0.
std::string wedgeShape(SceneText& scene, const Settings& settings, double degrees)
{
    constexpr double rimOverRadius = 1.45;
    const int sides = 1 + int(degrees / 15);
    std::vector<double> points;
    for (const double y : {0.0, -settings.helix.thickness}) {
        points.insert(points.end(), {0, y, 0});
        for (int side = 0; side <= sides; ++side) {
            const Vec2 rim = turned(up, degrees * (double(side) / sides - 0.5)) *
                             (rimOverRadius * settings.helix.radius);
            points.insert(points.end(), {rim.x, y, rim.y});
        }
    }
    return scene.resource(
        scene.either("ConvexPolygonShape3D", "ConvexPolygonShape"),
        {{"points",
          SceneText::call(scene.either("PackedVector3Array", "PoolVector3Array"), points)}});
}

} // namespace

void addTower(SceneText& scene, const GodotLevel& level)
{
    const Settings settings = level.pack.settingsOf(level.level);
    const CellGrid& layout = level.level.layout;
    const Spin& spin = level.pack.spinOf(level.level);
    const double sector = 360.0 / std::max(layout.columns(), 1);
    const auto transform = [&](double degrees, double y) {
        const Vec2 out = turned(up, degrees);
        return SceneText::Entries{
            {"transform", SceneText::call(scene.either("Transform3D", "Transform"),
                                          {out.y, 0, out.x, 0, 1, 0, -out.x, 0, out.y, 0, y, 0})}};
    };
    const std::string spatial = scene.either("Node3D", "Spatial");
    const std::string wedge = wedgeShape(scene, settings, sector);
    scene.add("", level.root(spatial));
    for (int row = 0; row < layout.rows(); ++row) {
        const std::string floor =
            scene.add(".", {"Floor_" + std::to_string(row),
                            spatial,
                            transform(0, -row * settings.helix.floorGap),
                            {{"spin", SceneText::number(spin.contains(row) ? spin.at(row) : 0)}}});
        for (int column = 0; column < layout.columns(); ++column) {
            if (layout.at({column, row}) == noTile)
                continue;
            SceneText::Node node = level.brick(scene.either("StaticBody3D", "StaticBody"), layout,
                                               level.level.drops, {column, row});
            node.properties = transform((column + 0.5) * sector, 0);
            scene.add(
                scene.add(floor, node),
                {"Shape", scene.either("CollisionShape3D", "CollisionShape"), {{"shape", wedge}}});
        }
    }
}

} // namespace carom
