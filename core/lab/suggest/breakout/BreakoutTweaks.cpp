#include "core/lab/suggest/breakout/BreakoutTweaks.h"

#include "core/lab/suggest/breakout/ObjectTweaks.h"
#include "core/physics/Lattice.h"

namespace carom {
namespace {

using Maybe = std::optional<Tile>;

Maybe unlessNone(Tile tile)
{
    return tile == noTile ? Maybe() : tile;
}

/// A trigger may wait for it.
bool isSpecial(const Draft& draft, Tile tile)
{
    return tile == noTile || draft.pack.kind(tile).goal ||
           std::ranges::any_of(draft.level.triggers, [&](const Trigger& trigger) {
               return trigger.when.target.brick == draft.pack.kind(tile).key;
           });
}

bool isLight(const Draft& draft, Cell cell)
{
    return isAmong(draft.kinds.light, draft.at(cell)) && !isSpecial(draft, draft.at(cell));
}

bool touches(const Draft& draft, Cell cell, std::span<const Tile> tiles)
{
    return std::ranges::any_of(draft.beside(cell), [&](Tile tile) { return isAmong(tiles, tile); });
}

bool trim(Draft& draft)
{
    return draft.edit(Layer::Bricks, [&](Cell cell) {
        return !isSpecial(draft, draft.at(cell)) && isAmong(draft.beside(cell), noTile) &&
                       draft.level.drops.at(cell) == noTile
                   ? noTile
                   : Maybe();
    });
}

/// Only along the picture's outline: bricks that grew from one another would draw a new one.
bool grow(Draft& draft)
{
    const auto isOnOutline = [&](Cell cell) {
        return std::ranges::count(draft.beside(cell, draft.original.layout), noTile) < 4;
    };
    const Lattice lattice(draft.settings, draft.level.layout.columns(), draft.level.layout.rows());
    return draft.edit(Layer::Bricks, [&](Cell cell) {
        const auto around = draft.beside(cell);
        const auto* const like = std::ranges::find_if(around, [&](Tile tile) {
            return isAmong(draft.kinds.light, tile) || isAmong(draft.kinds.tough, tile);
        });
        const Box box = lattice.brickBox(cell);
        const bool fits = box.low.x >= 0 && box.high.x <= draft.settings.field.width &&
                          box.low.y > 0.3 * draft.settings.field.height;
        return draft.at(cell) == noTile && like != around.end() && fits && isOnOutline(cell)
                   ? *like
                   : Maybe();
    });
}

bool soften(Draft& draft)
{
    return draft.edit(Layer::Bricks, [&](Cell cell) {
        const Tile tile = draft.at(cell);
        const bool troublesome = !isSpecial(draft, tile) && !isAmong(draft.kinds.light, tile) &&
                                 !draft.pack.kind(tile).explodes;
        return troublesome ? unlessNone(nearestInColor(draft.pack, draft.kinds.light, tile))
                           : Maybe();
    });
}

bool toughen(Draft& draft)
{
    return draft.edit(Layer::Bricks, [&](Cell cell) {
        return isLight(draft, cell)
                   ? unlessNone(nearestInColor(draft.pack, draft.kinds.tough, draft.at(cell)))
                   : Maybe();
    });
}

/// Apart from one another, since a patch of them would hide the picture.
bool scatter(Draft& draft, std::span<const Tile> tiles, bool atTheBottom)
{
    return draft.edit(Layer::Bricks, [&](Cell cell) {
        const bool placed = atTheBottom ? draft.beside(cell)[3] == noTile
                                        : std::ranges::count(draft.beside(cell), noTile) <= 1;
        return isLight(draft, cell) && placed && !tiles.empty() && !touches(draft, cell, tiles) &&
                       draft.level.drops.at(cell) == noTile
                   ? tiles.front()
                   : Maybe();
    });
}

bool addBombs(Draft& draft)
{
    return scatter(draft, draft.kinds.bombs, false);
}

bool addSteel(Draft& draft)
{
    return scatter(draft, draft.kinds.steel, true);
}

bool addHazards(Draft& draft)
{
    return scatter(draft, draft.kinds.hazards, false);
}

bool takeBombs(Draft& draft)
{
    return draft.edit(Layer::Bricks, [&](Cell cell) {
        return isAmong(draft.kinds.bombs, draft.at(cell)) && !isSpecial(draft, draft.at(cell))
                   ? unlessNone(nearestInColor(draft.pack, draft.kinds.light, draft.at(cell)))
                   : Maybe();
    });
}

bool addDrop(Draft& draft, const std::function<bool(const PowerUp&)>& wanted)
{
    std::vector<Tile> tiles;
    for (size_t tile = 1; tile <= draft.pack.powerUps.size(); ++tile) {
        if (wanted(draft.pack.powerUp(Tile(tile))))
            tiles.push_back(Tile(tile));
    }
    if (tiles.empty() ||
        2 * draft.level.dropCount() >= countBricks(draft.pack, draft.level).breakable)
        return false;
    const Tile drop = anyOf(tiles, draft.random);
    // One that hides at random could come to lie in a locked cell.
    if (draft.level.locked.tiles().empty() &&
        (!draft.level.randomDrops.empty() || draft.level.drops.tiles().empty())) {
        ++draft.level.randomDrops[drop];
        return true;
    }
    return draft.edit(Layer::Drops, [&](Cell cell) {
        return draft.at(cell) != noTile && draft.pack.kind(draft.at(cell)).breakable() &&
                       draft.level.drops.at(cell) == noTile
                   ? drop
                   : Maybe();
    });
}

bool takeDrop(Draft& draft, int worth)
{
    const auto goes = [&](Tile tile) {
        return tile != noTile && worthOf(draft.pack.powerUp(tile)) == worth;
    };
    const auto hidden =
        std::ranges::find_if(draft.level.randomDrops, goes, &std::pair<const Tile, int>::first);
    if (hidden == draft.level.randomDrops.end())
        return draft.edit(Layer::Drops, [&](Cell cell) {
            return goes(draft.level.drops.at(cell)) ? noTile : Maybe();
        });
    if (--hidden->second == 0)
        draft.level.randomDrops.erase(hidden);
    return true;
}

bool addGoodDrop(Draft& draft)
{
    // A life is too large a step.
    return addDrop(draft, [](const PowerUp& powerUp) {
        return worthOf(powerUp) > 0 && powerUp.effect != Effect::Life;
    });
}

bool addBadDrop(Draft& draft)
{
    return addDrop(draft, [](const PowerUp& powerUp) { return worthOf(powerUp) < 0; });
}

bool addWeapon(Draft& draft)
{
    return addDrop(draft, [](const PowerUp& powerUp) {
        return powerUp.effect == Effect::Missile || powerUp.effect == Effect::Pierce ||
               powerUp.effect == Effect::ExplosiveBall;
    });
}

bool takeGoodDrop(Draft& draft)
{
    return takeDrop(draft, 1);
}

bool takeBadDrop(Draft& draft)
{
    return takeDrop(draft, -1);
}

} // namespace

const Tweaks& breakoutTweaks()
{
    static const Tweaks tweaks{
        .easier = {.themes = {addBombs, trim, soften, takeObstacle, addWeapon, takeBadDrop,
                              addGoodDrop},
                   .finishes = {{addGoodDrop, addWeapon, addBombs},
                                {trim, soften, takeObstacle, takeBadDrop}},
                   .touches = {{soften, trim}, {addGoodDrop}}},
        // Floaters finish, since edits of bricks mostly make a game harder by making it longer.
        .harder = {.themes = {toughen, takeGoodDrop, addSteel, addBadDrop, grow, takeBombs,
                              addBumpers, addPatrol, addHazards},
                   .finishes = {{tightenGuard},
                                {takeGoodDrop, addBadDrop},
                                {toughen, takeBombs, grow, addSteel, addHazards}},
                   .touches = {{tightenGuard}, {addBadDrop, toughen}}},
        .quicker = {.themes = {addWeapon, addBombs, trim, soften},
                    .finishes = {{addWeapon, addBombs, trim}, {soften}},
                    .touches = {{soften, trim}}}};
    return tweaks;
}

} // namespace carom
