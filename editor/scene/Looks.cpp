#include "editor/scene/Looks.h"

namespace carom {
namespace {

constexpr QRgb plainBallColor = 0xfff4f7ff;
constexpr QRgb piercingColor = 0xffffa53c;

bool isDark(Color color)
{
    return qGray(color.rgb) < 80;
}

Emblem emblemOf(const BrickKind& kind)
{
    const std::pair<bool, Emblem> ranked[]{
        {kind.deadly, Emblem::Deadly},   {kind.goal, Emblem::Goal},
        {kind.explodes, Emblem::Bomb},   {!kind.grows.empty(), Emblem::Grows},
        {kind.heals > 0, Emblem::Heals}, {kind.invisible, Emblem::Hidden}};
    for (const auto& [applies, emblem] : ranked) {
        if (applies)
            return emblem;
    }
    return Emblem::None;
}

} // namespace

QRgb colorOf(const Ball& ball, const Breakout& game)
{
    if (game.has(Effect::Pierce))
        return piercingColor;
    return ball.colorOf == noTile ? plainBallColor : colorOf(game.bricks().kind(ball.colorOf));
}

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

double unitOf(const Settings& settings)
{
    return std::max(settings.field.width, settings.field.height) / 28;
}

} // namespace carom
