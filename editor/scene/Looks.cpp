#include "editor/scene/Looks.h"

#include "core/level/BrickTraits.h"

namespace carom {
namespace {

constexpr QRgb normalColor = 0xffff50e0;

bool isDark(Color color)
{
    return qGray(color.rgb) < 80;
}

} // namespace

Face faceOf(const BrickKind& kind, Tile tile, double aspect)
{
    return {.mark = tile - 1,
            .emblem = emblemOf(kind),
            .finish = kind.indestructible ? Face::Finish::Metal
                      : kind.hits > 1     ? Face::Finish::Armoured
                                          : Face::Finish::Plain,
            .pattern = kind.pattern,
            .lightInk = isDark(kind.color),
            .aspect = aspect};
}

Face faceOf(const PowerUp& powerUp, double aspect)
{
    return {.emblem = emblemOf(powerUp), .lightInk = isDark(powerUp.color), .aspect = aspect};
}

int cracksAfter(int damage, int hits)
{
    return hits > 0 ? std::min((damage * Face::mostCracks + hits - 1) / hits, Face::mostCracks) : 0;
}

void addNormals(Scene& scene, std::span<const Event> bounces, double radius, double length)
{
    for (const Event& bounce : bounces) {
        const Vec2 contact = bounce.position - bounce.normal * radius;
        addLines(scene, {contact, contact + bounce.normal * length}, normalColor);
        scene.strokes.push_back(spot(Stroke::Style::Disc, contact, normalColor, 0, 2.5));
    }
}

double unitOf(const Settings& settings)
{
    return std::max(settings.field.width, settings.field.height) / 28;
}

} // namespace carom
