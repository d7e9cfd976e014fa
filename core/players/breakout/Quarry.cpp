#include "core/players/breakout/Quarry.h"

namespace carom {

std::optional<Quarry> Quarry::pick(const Breakout& game, Random& random)
{
    constexpr int mostCellsSeen = 4096;
    constexpr int weightOfAKey = 6;
    if (game.has(Effect::Darkness))
        return std::nullopt;
    const BrickWall& wall = game.bricks();
    std::optional<Quarry> chosen;
    int weights = 0;
    const auto offer = [&](std::optional<Quarry> quarry, int weight) {
        weights += weight;
        if (random.below(weights) < weight)
            chosen = quarry;
    };
    const int cells = int(wall.allTiles().size());
    const int step = 1 + cells / mostCellsSeen;
    for (int cell = step > 1 ? random.below(step) : 0; cell < cells; cell += step) {
        const Quarry brick{cell};
        if (!brick.isWorthHitting(game))
            continue;
        if (!wall.kindAt(cell).breakable())
            offer(brick, weightOfAKey);
        else
            offer(wall.groupOf(cell) < 0 ? std::nullopt : std::optional(brick), 1);
    }
    for (int index = 0; index < std::ssize(game.objects()); ++index) {
        if (const Quarry thing{.object = index}; thing.isWorthHitting(game))
            offer(thing, weightOfAKey);
    }
    return chosen;
}

bool Quarry::isWorthHitting(const Breakout& game) const
{
    using enum TriggerEvent;
    const Triggers& triggers = game.triggers();
    if (object >= 0) {
        const ObjectState& state = game.objects()[object];
        const auto isAwaited = [&](TriggerEvent event) {
            return triggers.awaits(event, {.object = object});
        };
        return state.present && ((game.objectInfo(object).needed && !state.beaten) ||
                                 std::ranges::any_of(std::array{Hit, Break, Enter}, isAwaited));
    }
    const BrickWall& wall = game.bricks();
    const Tile tile = wall.allTiles()[cell];
    if (tile == noTile || wall.hidden(cell))
        return false;
    const int group = wall.groupOf(cell);
    const BrickKind& kind = wall.kind(tile);
    return (group < 0 || game.groups().shown(group)) &&
           (kind.breakable() || kind.goal ||
            (!kind.deadly && triggers.awaits(Hit, {.group = group, .brick = tile})));
}

Vec2 Quarry::lead(const Breakout& game, Vec2 from, double after, double speed) const
{
    constexpr double longestLead = 10;
    const auto placeAfter = [&](double seconds) {
        return object >= 0 ? game.objectField().positionAfter(object, seconds)
                           : game.placementOfCell(cell, game.time() + seconds).centre;
    };
    Vec2 place = placeAfter(after);
    for (int guess = 0; guess < 3 && speed > 0; ++guess)
        place = placeAfter(after + std::min(distance(from, place) / speed, longestLead));
    return place;
}

} // namespace carom
