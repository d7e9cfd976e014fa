#include "core/edits/PaletteEdits.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/edits/TriggerEdits.h"

#include <algorithm>
#include <utility>

namespace carom {
namespace {

template <typename Entry>
char32_t freeKey(const std::vector<Entry>& palette)
{
    for (const char32_t key :
         std::u32string_view(U"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")) {
        if (tileWithKey(palette, key) == noTile)
            return key;
    }
    char32_t key = U'À';
    while (tileWithKey(palette, key) != noTile)
        ++key;
    return key;
}

template <typename Owner>
void holdInRange(Owner& owner, std::span<const Property<Owner>> properties)
{
    for (const Property<Owner>& property : properties)
        property.set(owner, property.nearest(property.get(owner)));
}

/// The nearest kind that reads back the same once it is saved.
BrickKind fitToSave(BrickKind kind)
{
    holdInRange(kind, brickProperties());
    if (kind.bounce) {
        holdInRange(*kind.bounce, brickBounceProperties());
        kind.bounce->max = std::max(kind.bounce->min, kind.bounce->max);
    } else {
        // Saving these would bring back a rule that the designer has taken away.
        std::erase_if(kind.unknownKeys,
                      [](const UnknownKey& key) { return key.path.front() == "bounce"; });
    }
    return kind;
}

PowerUp fitToSave(PowerUp powerUp)
{
    powerUp.amount = effectInfo(powerUp.effect).amount.nearest(powerUp.amount);
    holdInRange(powerUp, powerUpOptions());
    powerUp.seconds = powerUpSecondsProperty().nearest(powerUp.seconds);
    return powerUp;
}

template <typename Entry>
Result<void> add(std::vector<Entry>& palette, Entry entry, const limits::Limit& limit)
{
    if (!isPaletteKey(entry.key) || tileWithKey(palette, entry.key) != noTile)
        entry.key = freeKey(palette);
    return limits::check(limit, palette.size() + 1).map([&] {
        palette.push_back(fitToSave(std::move(entry)));
    });
}

template <typename Entry>
Result<void> replace(std::vector<Entry>& palette, Tile tile, Entry entry)
{
    if (!isPaletteKey(entry.key))
        return failure("bad-key", {badPaletteKey});
    if (const Tile holder = tileWithKey(palette, entry.key); holder != noTile && holder != tile)
        return failure("bad-key", {CAROM_TR("the key \"%1\" is taken"), {toUtf8(entry.key)}});
    palette[tile - 1] = fitToSave(std::move(entry));
    return {};
}

/// What `held` becomes when `removed` leaves its palette.
Tile renumbered(Tile held, Tile removed)
{
    return held == removed ? noTile : Tile(held > removed ? held - 1 : held);
}

CellGrid without(const CellGrid& grid, Tile removed)
{
    std::vector<Tile> tiles(grid.tiles().begin(), grid.tiles().end());
    for (Tile& held : tiles)
        held = renumbered(held, removed);
    if (std::ranges::equal(tiles, grid.tiles()))
        return grid;
    return {grid.columns(), grid.rows(), std::move(tiles)};
}

/// Makes the triggers of all levels follow an entry to its new key.
void renameTargets(Pack& pack, char32_t TriggerTarget::*palette, char32_t from, char32_t to)
{
    for (Level& level : pack.levels) {
        for (Trigger& trigger : level.triggers)
            visitTargets(trigger, [&](TriggerTarget& target) {
                target.*palette = target.*palette == from ? to : target.*palette;
            });
    }
}

void renameFloatersDrops(Pack& pack, char32_t from, char32_t to)
{
    for (Level& level : pack.levels) {
        for (FieldObject& object : level.objects)
            object.drop = object.drop == from ? to : object.drop;
    }
}

} // namespace

Result<void> addBrickKind(Pack& pack, BrickKind kind)
{
    return add(pack.bricks, std::move(kind), limits::brickKinds);
}

Result<void> replaceBrickKind(Pack& pack, Tile tile, BrickKind kind)
{
    const char32_t oldKey = pack.kind(tile).key;
    return limits::check(limits::brickKinds, kind.grows.size())
        .and_then([&]() -> Result<void> {
            for (const char32_t key : kind.grows) {
                if (key != kind.key && tileWithKey(pack.bricks, key) == noTile)
                    return failure("unknown-brick",
                                   {CAROM_TR("no brick kind has the key \"%1\""), {toUtf8(key)}});
            }
            return replace(pack.bricks, tile, std::move(kind));
        })
        .map([&] {
            for (BrickKind& other : pack.bricks)
                std::ranges::replace(other.grows, oldKey, pack.kind(tile).key);
            renameTargets(pack, &TriggerTarget::brick, oldKey, pack.kind(tile).key);
        });
}

void removeBrickKind(Pack& pack, Tile tile)
{
    const char32_t key = pack.kind(tile).key;
    pack.bricks.erase(pack.bricks.begin() + tile - 1);
    for (BrickKind& other : pack.bricks)
        std::erase(other.grows, key);
    for (Level& level : pack.levels) {
        level.layout = without(level.layout, tile);
        for (BrickGroup& group : level.groups)
            group.layout = without(group.layout, tile);
        forgetTargets(level, [&](const TriggerTarget& target) { return target.brick == key; });
    }
}

Result<void> addPowerUp(Pack& pack, PowerUp powerUp)
{
    return add(pack.powerUps, std::move(powerUp), limits::powerUps);
}

Result<void> replacePowerUp(Pack& pack, Tile tile, PowerUp powerUp)
{
    const char32_t oldKey = pack.powerUp(tile).key;
    return replace(pack.powerUps, tile, std::move(powerUp)).map([&] {
        renameTargets(pack, &TriggerTarget::powerUp, oldKey, pack.powerUp(tile).key);
        renameFloatersDrops(pack, oldKey, pack.powerUp(tile).key);
    });
}

void removePowerUp(Pack& pack, Tile tile)
{
    const char32_t key = pack.powerUp(tile).key;
    renameFloatersDrops(pack, key, 0);
    pack.powerUps.erase(pack.powerUps.begin() + tile - 1);
    for (Level& level : pack.levels) {
        level.setGrid(Layer::Drops, without(level.drops, tile));
        for (BrickGroup& group : level.groups)
            group.setGrid(Layer::Drops, without(group.drops, tile));
        forgetTargets(level, [&](const TriggerTarget& target) { return target.powerUp == key; });
        for (const auto& [held, count] : std::exchange(level.randomDrops, {})) {
            if (held != tile)
                level.randomDrops[renumbered(held, tile)] = count;
        }
    }
}

} // namespace carom
