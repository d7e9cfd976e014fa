#include "core/formats/kbreakout/KBreakoutPack.h"

#include <utility>

namespace carom {
namespace {

constexpr double pointsOfAnyGift = 30;
constexpr int pointsOfAnyBrick = 15;

/// The game's lengths are pixels. A unit is the height of a brick.
constexpr double units(double pixels)
{
    return pixels / 15;
}

PowerUp stacking(PowerUp gift, double limit = 0)
{
    gift.stacks = true;
    gift.limit = limit;
    return gift;
}

std::vector<BrickKind> kinds()
{
    std::vector<BrickKind> all{
        {.key = U'1', .name = "Plain 1", .color = {0x3b93f5}},
        {.key = U'2', .name = "Plain 2", .color = {0x3fbf75}},
        {.key = U'3', .name = "Plain 3", .color = {0xf5cd3d}},
        {.key = U'4', .name = "Plain 4", .color = {0xf7822b}},
        {.key = U'5', .name = "Plain 5", .color = {0xe5484d}},
        {.key = U'6', .name = "Plain 6", .color = {0x9a6bf2}},
        {.key = U'm',
         .name = "Multi-hit",
         .color = {0xe4e7ef},
         .hits = 3,
         .hitScore = pointsOfAnyBrick},
        {.key = U'x', .name = "Explosive", .color = {0xff5a3c}, .explodes = true},
        {.key = U'h', .name = "Hidden", .color = {0x5ee0c0}, .hits = 2, .invisible = true},
        {.key = U'u',
         .name = "Unbreakable",
         .color = {0x8b8d98},
         .indestructible = true,
         .pierceable = true}};
    for (BrickKind& kind : all)
        kind.score = pointsOfAnyBrick;
    return all;
}

} // namespace

PowerUp standInGift(std::string type)
{
    return {U'?', std::move(type), {}, Effect::Points, pointsOfAnyGift};
}

bool isStandInGift(const PowerUp& powerUp)
{
    return powerUp.effect == Effect::Points && powerUp.amount == pointsOfAnyGift;
}

std::span<const Gift> kbreakoutGifts()
{
    using enum Effect;
    static const std::vector<Gift> all{
        {"Gift100Points", {U'1', "100 points", {0xf2c069}, Points, 100}},
        {"Gift200Points", {U'2', "200 points", {0xf2c069}, Points, 200}},
        {"Gift500Points", {U'5', "500 points", {0xf2c069}, Points, 500}},
        {"Gift1000Points", {U'$', "1000 points", {0xf2c069}, Points, 1000}},
        {"GiftAddLife", {U'+', "Life", {0xff8fb0}, Life, 1}},
        {"GiftLoseLife", {U'-', "Lose a life", {0xb72626}, LoseLife, 0}},
        {"GiftAddBall", {U'B', "Extra ball", {0xe4e7ef}, ExtraBall, 1}},
        {"GiftSplitBall", {U'Y', "Split", {0x9a6bf2}, Split, 2}},
        {"GiftIncreaseSpeed", stacking({U'F', "Fast", {0xf0508c}, BallSpeed, 1.3})},
        {"GiftDecreaseSpeed", stacking({U'S', "Slow", {0x22c7d6}, BallSpeed, 1 / 1.3})},
        {"GiftEnlargeBar", stacking({U'W', "Wide", {0x3b93f5}, PaddleWidth, 1.4}, units(250))},
        {"GiftShrinkBar", stacking({U'N', "Narrow", {0xe5484d}, PaddleWidth, 1 / 1.4}, units(30))},
        {"GiftStickyBar", {U'G', "Glue", {0x3fbf75}, Sticky, 0}},
        {"GiftUnstoppableBall", {U'P', "Unstoppable ball", {0xf5cd3d}, Pierce, 0}},
        {"GiftBurningBall", {U'*', "Burning ball", {0xff5a3c}, ExplosiveBall, 0}},
        {"GiftNextLevel", {U'>', "Next level", {0x5ee0c0}, Win, 0}},
        {"GiftMagicEye", {U'E', "Magic eye", {0x8fd0ff}, Reveal, 0}},
        {"GiftMagicWand", {U'/', "Magic wand", {0xd08fff}, Soften, 0}},
        {"GiftMoreExplosion", {U'X', "More explosion", {0xf7822b}, SpreadBombs, 0}}};
    return all;
}

Pack kbreakoutPack()
{
    Pack pack{.target = "kbreakout", .bricks = kinds()};
    for (const Gift& gift : kbreakoutGifts())
        pack.powerUps.push_back(gift.powerUp);
    const std::pair<const char*, double> values[]{
        {"field.width", 40},
        {"grid.offsetTop", 0.05},
        {"ball.radius", 0.333},
        {"ball.maxSpeed", 30},
        {"paddle.height", units(15)},
        {"paddle.y", 0.5},
        {"bounce.sideWalls.mode", double(BounceMode::Mirror)},
        {"bounce.ceiling.mode", double(BounceMode::Mirror)}};
    for (const auto& [key, value] : values)
        pack.setPackValue(setting(key), value);
    pack.levels = {{.name = "Level 1", .layout = CellGrid(20, 24)}};
    return pack;
}

Pack roughKBreakoutPack()
{
    Pack pack = kbreakoutPack();
    pack.defaults.erase(&setting("paddle.height"));
    for (BrickKind& kind : pack.bricks)
        kind.hitScore = 0;
    for (PowerUp& gift : pack.powerUps) {
        if (std::exchange(gift.stacks, false) && gift.amount < 1)
            gift.amount = gift.effect == Effect::BallSpeed ? 0.77 : 0.714;
        gift.limit = 0;
    }
    return pack;
}

} // namespace carom
