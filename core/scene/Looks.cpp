#include "core/scene/Looks.h"

#include "core/level/BrickTraits.h"

namespace carom {
namespace {

constexpr Rgba normalColor = 0xffff50e0;

bool isDark(Color color)
{
    return dot(channelsOf(color.rgb), {11, 16, 5}) < 80 * 32;
}

Emblem emblemOf(const PowerUp& powerUp)
{
    switch (powerUp.effect) {
    case Effect::Points: return Emblem::Points;
    case Effect::Life: return Emblem::Life;
    case Effect::PaddleWidth: return powerUp.amount > 1 ? Emblem::Wider : Emblem::Narrower;
    case Effect::BallSpeed: return powerUp.amount > 1 ? Emblem::Faster : Emblem::Slower;
    case Effect::ExtraBall: return Emblem::ExtraBall;
    case Effect::Split: return Emblem::Split;
    case Effect::Sticky: return Emblem::Sticky;
    case Effect::Missile: return Emblem::Missile;
    case Effect::Pierce: return Emblem::Pierce;
    case Effect::Floor: return Emblem::Floor;
    case Effect::PaddleGrowth: return powerUp.amount > 0 ? Emblem::Wider : Emblem::Narrower;
    case Effect::ExplosiveBall:
    case Effect::SpreadBombs: return Emblem::Bomb;
    case Effect::Shower: return Emblem::Shower;
    case Effect::Freeze: return Emblem::Freeze;
    case Effect::Random: return Emblem::Random;
    case Effect::Joker: return Emblem::Joker;
    case Effect::Darkness: return Emblem::Darkness;
    case Effect::Chaos: return Emblem::Chaos;
    case Effect::Ghost: return Emblem::Ghost;
    case Effect::EndAll: return Emblem::EndAll;
    case Effect::AddTime: return Emblem::AddTime;
    case Effect::GoodMagnet: return Emblem::GoodMagnet;
    case Effect::BadMagnet: return Emblem::BadMagnet;
    case Effect::WeakBall: return Emblem::WeakBall;
    case Effect::Reveal: return Emblem::Reveal;
    case Effect::Soften: return Emblem::Soften;
    case Effect::TopSpeed: return Emblem::Faster;
    case Effect::BaseSpeed: return Emblem::Slower;
    case Effect::LoseLife: return Emblem::Deadly;
    case Effect::Win: return Emblem::Goal;
    }
    return Emblem::None;
}

} // namespace

Rgba colorOf(const FieldObject& object)
{
    constexpr Rgba solidFloaterColor = 0xff8b93a7;
    return object.color      ? withAlpha(object.color->rgb, 1)
           : object.hits > 0 ? floaterColor
                             : solidFloaterColor;
}

Decal decalOf(const BrickKind& kind, Tile tile, double aspect)
{
    return {.mark = tile - 1,
            .emblem = emblemOf(kind),
            .finish = kind.indestructible ? Decal::Finish::Metal
                      : kind.hits > 1     ? Decal::Finish::Armoured
                                          : Decal::Finish::Plain,
            .pattern = kind.pattern,
            .texture = kind.texture,
            .lightInk = isDark(kind.color),
            .aspect = kind.shape == BrickShape::Round ? 1 : aspect,
            .shape = kind.shape};
}

Decal decalOf(const PowerUp& powerUp)
{
    return {.emblem = emblemOf(powerUp),
            .texture = powerUp.texture,
            .lightInk = isDark(powerUp.color),
            .shape = BrickShape::Round,
            .pictureHidesEmblem = true};
}

int cracksAfter(int damage, int hits)
{
    return hits > 0 ? std::min((damage * Decal::mostCracks + hits - 1) / hits, Decal::mostCracks)
                    : 0;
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
