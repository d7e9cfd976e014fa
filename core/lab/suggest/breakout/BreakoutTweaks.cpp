#include "core/lab/suggest/breakout/BreakoutTweaks.h"

#include "core/physics/Lattice.h"

#include <cmath>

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

/// Its worth to a player: -1, 1, or 0 where that cannot be told.
int worthOf(const PowerUp& powerUp)
{
    using enum Effect;
    constexpr std::array telling{Life,    PaddleWidth, PaddleGrowth, BallSpeed, Floor,
                                 Missile, Pierce,      Split,        ExtraBall, ExplosiveBall,
                                 Freeze,  LoseLife,    TopSpeed};
    return std::ranges::count(telling, powerUp.effect) == 0 ? 0 : powerUp.helps() ? 1 : -1;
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

bool grow(Draft& draft)
{
    const Lattice lattice(draft.settings, draft.level.layout.columns(), draft.level.layout.rows());
    return draft.edit(Layer::Bricks, [&](Cell cell) {
        const auto around = draft.beside(cell);
        const auto* const like = std::ranges::find_if(around, [&](Tile tile) {
            return isAmong(draft.kinds.light, tile) || isAmong(draft.kinds.tough, tile);
        });
        const Box box = lattice.brickBox(cell);
        const bool fits = box.low.x >= 0 && box.high.x <= draft.settings.field.width &&
                          box.low.y > 0.3 * draft.settings.field.height;
        return draft.at(cell) == noTile && like != around.end() && fits ? *like : Maybe();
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
    return addDrop(draft, [](const PowerUp& powerUp) { return worthOf(powerUp) > 0; });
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

/// Floaters between the bricks and the paddle, which send the ball back early. `heights` are shares
/// of the field's.
bool addBumpersAt(Draft& draft, Interval heights)
{
    constexpr int mostFloaters = 8;
    const auto& field = draft.settings.field;
    const double unit = field.width / 28;
    const auto tenths = [&](double length) {
        return unit < 0.5 ? length : std::floor(length * 10 + 0.5) / 10;
    };
    const Lattice lattice(draft.settings, draft.level.layout.columns(), draft.level.layout.rows());
    for (int attempt = 0;
         attempt < 20 && std::ranges::count(draft.level.objects, ObjectType::Floater,
                                            &FieldObject::type) < mostFloaters;
         ++attempt) {
        FieldObject bumper{
            .x = tenths(field.width * draft.random.between(0.12, 0.42)),
            .y = tenths(field.height * draft.random.between(heights.low, heights.high)),
            .radius = tenths(0.6 * unit),
            .hits = 0};
        FieldObject twin = bumper;
        twin.x = tenths(field.width - bumper.x);
        const auto isClear = [&](const FieldObject& added) {
            const auto isNear = [&](const FieldObject& other) {
                return distance(other.position(), added.position()) < other.radius + 2.5 * unit;
            };
            for (int index = 0; index < std::ssize(draft.level.layout.tiles()); ++index) {
                const Cell cell = lattice.cellOf(index);
                if ((draft.at(cell) != noTile || draft.level.locked.at(cell) != noTile) &&
                    distanceTo(lattice.brickBox(cell), added.position()) < 2 * unit)
                    return false;
            }
            return std::ranges::none_of(draft.level.objects, isNear);
        };
        if (isClear(bumper) && isClear(twin)) {
            draft.level.objects.insert(draft.level.objects.end(), {bumper, twin});
            return true;
        }
    }
    return false;
}

bool addBumpers(Draft& draft)
{
    return addBumpersAt(draft, {0.28, 0.42});
}

bool addLowBumpers(Draft& draft)
{
    return addBumpersAt(draft, {0.17, 0.25});
}

/// The lowest, with any twin at its height.
bool takeObstacle(Draft& draft)
{
    const auto goes = [](const FieldObject& object) {
        return object.isSolid() && object.id.empty() && !object.needed && object.drop == 0;
    };
    double lowest = std::numeric_limits<double>::infinity();
    for (const FieldObject& object : draft.level.objects)
        lowest = goes(object) ? std::min(lowest, object.y) : lowest;
    return std::erase_if(draft.level.objects, [&](const FieldObject& object) {
               return goes(object) && object.y == lowest;
           }) > 0;
}

} // namespace

const Tweaks& breakoutTweaks()
{
    static const Tweaks tweaks{
        .easier = {takeBadDrop, takeObstacle, soften, trim, addBombs, addWeapon, addGoodDrop},
        .harder = {addBadDrop, addSteel, addHazards, takeBombs, grow, toughen, takeGoodDrop,
                   addBumpers},
        .quicker = {soften, trim, addBombs, addWeapon},
        .sharper = {takeGoodDrop, addHazards, addBadDrop, addLowBumpers}};
    return tweaks;
}

} // namespace carom
