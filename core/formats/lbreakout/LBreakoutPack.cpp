#include "core/formats/lbreakout/LBreakoutPack.h"

namespace carom {
namespace {

/// The game's lengths are pixels of a 640 x 480 screen. A unit is the height of a brick.
constexpr double units(double pixels)
{
    return pixels / 20;
}

std::vector<BrickKind> brickKinds()
{
    // clang-format off
    std::vector<BrickKind> kinds{
        {.key = U'd', .name = "Red", .color = {0xb72626}, .score = 100},
        {.key = U'e', .name = "Orange", .color = {0xb76026}, .score = 100},
        {.key = U'f', .name = "Green", .color = {0x00a700}, .score = 100},
        {.key = U'g', .name = "Blue", .color = {0x265eb7}, .score = 100},
        {.key = U'h', .name = "Yellow", .color = {0xaeb726}, .score = 100},
        {.key = U'i', .name = "Purple", .color = {0xb526b7}, .score = 100},
        {.key = U'j', .name = "Light grey", .color = {0xc0c0c0}, .score = 100},
        {.key = U'k', .name = "Dark grey", .color = {0x575757}, .score = 100},
        {.key = U'a', .name = "Strong 1", .color = {0x8fb4c9}, .score = 100, .pattern = Pattern::Stone},
        {.key = U'b', .name = "Strong 2", .color = {0x6b97b3}, .hits = 2, .score = 200, .pattern = Pattern::Stone},
        {.key = U'c', .name = "Strong 3", .color = {0x4d7c9c}, .hits = 3, .score = 300, .pattern = Pattern::Stone},
        {.key = U'v', .name = "Invisible", .color = {0x4d7c9c}, .hits = 4, .score = 400, .invisible = true, .pattern = Pattern::Stone},
        {.key = U'x', .name = "Regenerating 1", .color = {0x7fdcbc}, .hits = 3, .score = 200, .heals = 4, .startDamage = 2},
        {.key = U'y', .name = "Regenerating 2", .color = {0x45bf9a}, .hits = 3, .score = 400, .heals = 4, .startDamage = 1},
        {.key = U'z', .name = "Regenerating 3", .color = {0x1f9c7a}, .hits = 3, .score = 600, .heals = 4},
        {.key = U'*', .name = "Explosive", .color = {0xf7822b}, .score = 200, .explodes = true, .blastDelay = 0.15},
        {.key = U'!', .name = "Growing", .color = {0x8bc34a}, .score = 200, .grows = U"FGHIJK"},
        {.key = U'E', .name = "Solid wall", .color = {0x5b5f6e}, .score = 0, .indestructible = true},
        {.key = U'#', .name = "Wall", .color = {0x9a9ca5}, .score = 1000, .indestructible = true, .pierceable = true},
        {.key = U'@', .name = "Chaotic wall", .color = {0xa58bc4}, .score = 1000, .indestructible = true,
            .bounce = BounceRule{BounceMode::Random, 0, 75}, .pierceable = true}};
    // clang-format on
    for (char32_t key = U'f'; key <= U'k'; ++key) {
        BrickKind grown = kinds[tileWithKey(kinds, key) - 1];
        grown.key = key - U'a' + U'A';
        grown.name += " (grown)";
        kinds.push_back(grown);
    }
    return kinds;
}

std::vector<PowerUp> bonuses()
{
    using enum Effect;
    constexpr int ballModes = 1;
    constexpr int speeds = 2;
    constexpr int magnets = 3;
    constexpr double piece = units(18);
    // clang-format off
    std::vector<PowerUp> all{
        {U'0', "200 points", {0xb9bdc9}, Points, 200},
        {U'1', "500 points", {0x7fb2f0}, Points, 500},
        {U'2', "1000 points", {0x7ed69b}, Points, 1000},
        {U'3', "2000 points", {0xf2c069}, Points, 2000},
        {U'4', "5000 points", {0xf59a5b}, Points, 5000},
        {U'5', "10000 points", {0xd79bf5}, Points, 10'000},
        {U'g', "Gold shower", {0xf5cd3d}, Shower, 1000, 20},
        {.key = U'+', .name = "Longer", .color = {0x3b93f5}, .effect = PaddleGrowth, .amount = piece, .limit = units(8 * 18)},
        {.key = U'-', .name = "Shorter", .color = {0xe5484d}, .effect = PaddleGrowth, .amount = -piece, .limit = units(2 * 18)},
        {U'l', "Extra life", {0xff8fb0}, Life, 1},
        {U's', "Sticky paddle", {0x3fbf75}, Sticky, 0, 20},
        {U'm', "Energy ball", {0xf5cd3d}, Pierce, 0, 5, true, ballModes},
        {U'b', "Extra ball", {0xe4e7ef}, ExtraBall, 1},
        {U'w', "Floor", {0x5ee0c0}, Floor, 0, 10},
        {U'f', "Frozen paddle", {0xa8e4ff}, Freeze, 0, 1},
        {U'p', "Gun", {0xf7822b}, Missile, 1 / 0.15, 5},
        {U'?', "Random", {0x9a6bf2}, Random, 0},
        {U'>', "Top speed", {0xf0508c}, TopSpeed, 0, 20, true, speeds},
        {U'<', "Lowest speed", {0x22c7d6}, BaseSpeed, 0, 20, true, speeds},
        {U'j', "Joker", {0xc86bf2}, Joker, 2},
        {U'd', "Darkness", {0x6a6fb0}, Darkness, 0, 20},
        {U'c', "Chaos", {0xe0609f}, Chaos, 0, 10},
        {U'~', "Ghost paddle", {0xb4b9d6}, Ghost, 0.2, 20},
        {U'!', "End all", {0xe5484d}, EndAll, 0},
        {U'&', "Extra time", {0x6fd0a8}, AddTime, 7},
        {U'*', "Explosive ball", {0xff6a3d}, ExplosiveBall, 0, 10, true, ballModes},
        {U'}', "Good magnet", {0x4cc38a}, GoodMagnet, 0, 20, true, magnets},
        {U'{', "Bad magnet", {0xd9534f}, BadMagnet, 0, 20, true, magnets},
        {U'W', "Weak ball", {0x8d93a8}, WeakBall, 40, 10, true, ballModes}};
    // clang-format on
    for (PowerUp& bonus : all) {
        bonus.addsUp = bonus.seconds > 0 && bonus.effect != Freeze;
        bonus.drop = {.speed = units(50),
                      .width = units(40),
                      .height = units(20),
                      .ignoresMagnets = bonus.effect == EndAll || bonus.effect == AddTime ||
                                        bonus.effect == Random,
                      .ignoresJoker = bonus.effect == Random};
    }
    return all;
}

} // namespace

Pack lbreakoutPack()
{
    Pack pack;
    pack.target = "lbreakout";
    pack.bricks = brickKinds();
    pack.powerUps = bonuses();
    // The field is the screen without its three walls.
    const std::initializer_list<std::pair<const char*, double>> values{
        {"field.width", units(560)},
        {"field.height", units(460)},
        {"grid.brickWidth", units(40)},
        {"grid.brickHeight", units(20)},
        {"grid.padding", 0},
        {"grid.offsetLeft", 0},
        {"grid.offsetTop", 0},
        {"ball.radius", units(6)},
        {"ball.speed", units(270)},
        {"ball.acceleration", units(1.6 / 1.8)},
        {"ball.maxSpeed", units(430)},
        {"ball.takesBrickColor", 0},
        {"bounce.sideWalls.mode", double(BounceMode::Mirror)},
        {"bounce.ceiling.mode", double(BounceMode::Mirror)},
        {"paddle.width", units(54)},
        {"paddle.height", units(18)},
        {"paddle.y", units(31)},
        {"rules.lives", 5}};
    for (const auto& [key, value] : values)
        pack.setPackValue(setting(key), value);
    pack.levels.push_back({.name = "Level 1", .layout = CellGrid(14, 18)});
    return pack;
}

Pack roughLBreakoutPack()
{
    Pack pack = lbreakoutPack();
    pack.setPackValue(setting("ball.acceleration"), units(1.6));
    for (PowerUp& bonus : pack.powerUps) {
        bonus.drop.ignoresMagnets = bonus.drop.ignoresJoker = false;
        bonus.amount = bonus.effect == Effect::Missile ? 5 : bonus.amount;
    }
    return pack;
}

} // namespace carom
