#include "editor/panels/triggers/TriggerLinks.h"

#include "core/scene/Looks.h"

namespace carom {
namespace {

std::optional<Vec2> placeOf(const Level& level, const Game& game, const TriggerTarget& target)
{
    if (const int group = level.groupWithId(target.group);
        group >= 0 && group < game.groups().size()) {
        // A ring is met at its rim, since its centre is often another group's too.
        const Placement placed = game.groups().placementAt(group, game.time());
        return placed.centre + Vec2(-0.6, 0.8) * level.groups[group].ring;
    }
    if (const int object = level.objectWithId(target.object); object >= 0)
        return level.objects[object].position();
    const BrickWall& wall = game.bricks();
    for (int index = 0; target.brick != 0 && index < std::ssize(wall.allTiles()); ++index) {
        if (wall.allTiles()[index] != noTile && wall.kindAt(index).key == target.brick)
            return game.placementOfCell(index, game.time()).centre;
    }
    return std::nullopt;
}

} // namespace

void addTriggerLinks(Scene& scene, const Level& level, const Game& game, int trigger, bool current)
{
    constexpr int places = 16;
    const Trigger& linked = level.triggers[trigger];
    const double unit = unitOf(game.settings());
    const std::optional<Vec2> source = placeOf(level, game, linked.when.target);
    const Vec2 from = source.value_or(
        Vec2(scene.board.low.x, scene.board.high.y - (1 + trigger % places) * unit));
    const Rgba color = withAlpha(triggerColor, current ? 1 : 0.4);
    const size_t first = scene.strokes.size();
    for (const TriggerAction& action : linked.actions) {
        const std::optional<Vec2> to = placeOf(level, game, action.target);
        if (!to)
            continue;
        const Vec2 barb = directionOf(*to - from, up) * (0.6 * unit);
        addLines(scene, {from, *to}, color, current ? 1.1 : 0.6);
        addLines(scene, {*to - barb + rightOf(barb) / 2.0, *to, *to - barb - rightOf(barb) / 2.0},
                 color, current ? 1.1 : 0.6);
    }
    if (source || scene.strokes.size() > first) {
        scene.strokes.push_back(spot(Stroke::Style::Disc, from, backdropColor, 0, current ? 6 : 4));
        scene.strokes.push_back(spot(Stroke::Style::Disc, from, color, 0, current ? 4.5 : 3));
    }
    for (Stroke& stroke : std::span(scene.strokes).subspan(first))
        stroke.lift = 0.5F;
}

} // namespace carom
