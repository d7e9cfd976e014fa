#include "core/level/PackEdits.h"

#include "core/level/Limits.h"
#include "core/level/Text.h"

#include <algorithm>

namespace carom {
namespace {

bool usesKey(const Pack& pack, char32_t key)
{
    return std::ranges::find(pack.bricks, key, &BrickKind::key) != pack.bricks.end();
}

char32_t freeKey(const Pack& pack)
{
    for (const char32_t key :
         std::u32string_view(U"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")) {
        if (!usesKey(pack, key))
            return key;
    }
    char32_t key = U'À';
    while (usesKey(pack, key))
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

} // namespace

Pack newPack()
{
    Pack pack;
    pack.bricks = {
        {.key = U'r', .name = "Red", .color = {0xe5484d}},
        {.key = U'o', .name = "Orange", .color = {0xf7822b}},
        {.key = U'y', .name = "Yellow", .color = {0xf5cd3d}},
        {.key = U'g', .name = "Green", .color = {0x3fbf75}},
        {.key = U'b', .name = "Blue", .color = {0x3b93f5}},
        {.key = U'v', .name = "Violet", .color = {0x9a6bf2}, .hits = 2, .score = 25},
        {.key = U'w', .name = "Pearl", .color = {0xe4e7ef}, .hits = 3, .score = 50},
        {.key = U'#', .name = "Steel", .color = {0x8b8d98}, .indestructible = true},
    };
    pack.levels = {newLevel("Level 1")};
    return pack;
}

Level newLevel(std::string name)
{
    return {.name = std::move(name), .layout = CellGrid(14, 12)};
}

Result<void> insertLevel(Pack& pack, int position, Level level)
{
    return limits::check(limits::levels, pack.levels.size() + 1)
        .and_then([&] {
            return limits::check(limits::cells, pack.cellCount() + level.layout.tiles().size());
        })
        .map([&] { pack.levels.insert(pack.levels.begin() + position, std::move(level)); });
}

Result<void> removeLevel(Pack& pack, int level)
{
    if (pack.levels.size() == 1)
        return failure("no-levels", {CAROM_TR("a pack needs at least one level")});
    pack.levels.erase(pack.levels.begin() + level);
    return {};
}

void moveLevel(Pack& pack, int from, int to)
{
    Level level = std::move(pack.levels[from]);
    pack.levels.erase(pack.levels.begin() + from);
    pack.levels.insert(pack.levels.begin() + to, std::move(level));
}

Result<void> resizeLevel(Pack& pack, int level, int columns, int rows)
{
    CellGrid& layout = pack.levels[level].layout;
    const size_t cells = pack.cellCount() - layout.tiles().size() + size_t(columns) * size_t(rows);
    return limits::check(limits::columns, columns)
        .and_then([&] { return limits::check(limits::rows, rows); })
        .and_then([&] { return limits::check(limits::cells, cells); })
        .map([&] { layout = layout.resized(columns, rows); });
}

Result<void> addBrickKind(Pack& pack, BrickKind kind)
{
    if (!isPaletteKey(kind.key) || usesKey(pack, kind.key))
        kind.key = freeKey(pack);
    return limits::check(limits::brickKinds, pack.bricks.size() + 1).map([&] {
        pack.bricks.push_back(fitToSave(std::move(kind)));
    });
}

Result<void> replaceBrickKind(Pack& pack, Tile tile, BrickKind kind)
{
    if (!isPaletteKey(kind.key))
        return failure("bad-key",
                       {CAROM_TR("a key is one character, other than a dot or a space")});
    if (kind.key != pack.kind(tile).key && usesKey(pack, kind.key))
        return failure("bad-key", {CAROM_TR("the key \"%1\" is taken"), {toUtf8(kind.key)}});
    pack.bricks[tile - 1] = fitToSave(std::move(kind));
    return {};
}

void removeBrickKind(Pack& pack, Tile tile)
{
    pack.bricks.erase(pack.bricks.begin() + tile - 1);
    for (Level& level : pack.levels) {
        std::vector<Tile> tiles(level.layout.tiles().begin(), level.layout.tiles().end());
        for (Tile& held : tiles)
            held = held == tile ? noTile : Tile(held > tile ? held - 1 : held);
        if (!std::ranges::equal(tiles, level.layout.tiles()))
            level.layout = {level.layout.columns(), level.layout.rows(), std::move(tiles)};
    }
}

} // namespace carom
