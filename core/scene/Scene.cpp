#include "core/scene/Scene.h"

#include <cmath>
#include <glm/trigonometric.hpp>

namespace carom {

int Scene::indexOf(const Decal& decal)
{
    const auto index = int(std::ranges::find(decals, decal) - decals.begin());
    if (index == std::ssize(decals))
        decals.push_back(decal);
    return index;
}

int Scene::decalFor(TexturedPart part, Vec2 size, BrickShape shape, int cracks)
{
    const std::string& texture = partTextures[size_t(part)];
    // In steps, or a paddle that grows would take a new decal in every frame.
    const double aspect = std::exp2(std::round(std::log2(size.x / size.y)));
    return texture.empty() ? -1
                           : indexOf({.mark = Decal::noMark,
                                      .texture = texture,
                                      .cracks = cracks,
                                      .aspect = aspect,
                                      .shape = shape});
}

Tagging::~Tagging()
{
    const auto mark = [this](auto added) {
        for (auto& part : added) {
            part.tag = m_tag;
            ++m_tag.part;
        }
    };
    mark(std::span(m_scene.actors).subspan(m_firstActor));
    mark(std::span(m_scene.strokes).subspan(m_firstStroke));
}

void addLines(Scene& scene, const std::vector<Vec2>& points, Rgba color, double pixels)
{
    for (size_t point = 1; point < points.size(); ++point)
        scene.strokes.push_back(
            {.from = points[point - 1], .to = points[point], .color = color, .pixels = pixels});
}

void addOutline(Scene& scene, const Box& box, Rgba color, double pixels)
{
    addLines(scene, {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}, box.low},
             color, pixels);
}

void addOutline(Scene& scene, const Placement& axes, const Box& box, Rgba color, double pixels)
{
    addLines(scene,
             {axes.toField(box.low), axes.toField(Vec2(box.high.x, box.low.y)),
              axes.toField(box.high), axes.toField(Vec2(box.low.x, box.high.y)),
              axes.toField(box.low)},
             color, pixels);
}

float angleOf(Vec2 direction)
{
    return float(glm::degrees(std::atan2(direction.y, direction.x)));
}

Vec3 lampOver(const Scene& scene)
{
    if (scene.projection)
        return Vec3(0, 0, scene.projection->focus) + Vec3(-1, -1.8, 2.6) * scene.projection->reach;
    const double size = std::max(length(scene.bounds.size()), 8 * scene.depth);
    return Vec3(scene.bounds.centre(), 0) + Vec3(-0.36, 0.55, 0.85) * size;
}

std::pair<double, double> uprightOf(const Piece& piece, double depth)
{
    // Blocks stand on the board; balls fly in the field's plane.
    if (piece.shape == Shape::Ball)
        return {piece.base * depth, std::min(piece.box.size().x / 2, depth)};
    return {(2 * piece.base + piece.height - 1) * depth / 2, piece.height * depth / 2};
}

Rgba flatGroundOf(const Scenery& scenery)
{
    return scenery.ground ? dimmed(*scenery.ground, 0.6) : boardColor;
}

Rgba dimmed(Rgba color, double share)
{
    const glm::dvec3 from = channelsOf(boardColor);
    const glm::dvec3 to = channelsOf(color);
    return opaqueColor({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share),
                        std::lerp(from.z, to.z, share)});
}

} // namespace carom
