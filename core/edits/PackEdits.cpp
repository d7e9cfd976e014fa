#include "core/edits/PackEdits.h"

#include "core/base/Limits.h"

namespace carom {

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
        {.key = U'*', .name = "Bomb", .color = {0xff5a3c}, .score = 20, .explodes = true},
    };
    pack.powerUps.assign(standardPowerUps().begin(), standardPowerUps().end());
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
        .and_then(
            [&] { return limits::check(limits::cells, pack.cellCount() + level.cellCount()); })
        .map([&] { pack.levels.insert(pack.levels.begin() + position, std::move(level)); });
}

Result<void> removeLevel(Pack& pack, int level)
{
    if (pack.levels.size() == 1)
        return failure("no-levels", {CAROM_TR("a pack needs at least one level")});
    pack.levels.erase(pack.levels.begin() + level);
    return {};
}

Result<void> resizeLevel(Pack& pack, int level, int columns, int rows)
{
    const CellGrid& layout = pack.levels[level].layout;
    const size_t cells = pack.cellCount() - layout.tiles().size() + size_t(columns) * size_t(rows);
    return limits::check(limits::columns, columns)
        .and_then([&] { return limits::check(limits::rows, rows); })
        .and_then([&] { return limits::check(limits::cells, cells); })
        .map([&] { pack.levels[level].setGrid(Layer::Bricks, layout.resized(columns, rows)); });
}

void fitFieldToGrid(Pack& pack)
{
    const Settings settings = pack.settingsOf({});
    const auto& grid = settings.grid;
    int columns = 4;
    int rows = 0;
    for (const Level& level : pack.levels) {
        columns = std::max(columns, level.layout.columns());
        rows = std::max(rows, level.layout.rows());
    }
    const auto set = [&](const char* key, double value) {
        pack.setPackValue(setting(key), setting(key).nearest(value));
    };
    const double width = columns * (grid.brickWidth + grid.padding);
    const int scale = std::max(int(width / settings.field.width), 1);
    set("field.width", width);
    set("field.height",
        std::max(settings.field.height,
                 grid.offsetTop + rows * (grid.brickHeight + grid.padding) + 10 * scale));
    set("paddle.width", settings.paddle.width * scale);
    set("ball.speed", settings.ball.speed * scale);
    set("ball.maxSpeed", settings.ball.maxSpeed * scale);
}

void forgetOrigins(Pack& pack)
{
    pack.origin = {};
    for (Level& level : pack.levels)
        level.origin = {};
}

Result<void> addObject(Level& level, FieldObject object)
{
    return limits::check(limits::objects, level.objects.size() + 1).map([&] {
        level.objects.push_back(std::move(object));
    });
}

Result<void> savePlayer(Pack& pack, const SavedPlayer& player)
{
    std::vector<SavedPlayer> players = pack.players;
    std::erase_if(players, [&](const SavedPlayer& other) { return other.name == player.name; });
    players.push_back(player);
    return limits::check(limits::players, players.size()).map([&] {
        pack.players = std::move(players);
    });
}

} // namespace carom
