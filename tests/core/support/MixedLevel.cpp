#include "tests/core/support/MixedLevel.h"

#include "tests/core/support/Scenes.h"

namespace carom::test {
namespace {

FieldObject anyObject(Random& random)
{
    FieldObject object{.type = ObjectType(random.below(3)),
                       .x = random.between(0, 28),
                       .y = random.between(4, 24),
                       .radius = random.between(0.3, 2.5),
                       .hits = random.below(3),
                       .respawnSeconds = double(random.below(4)),
                       .speed = random.between(0.5, 12),
                       .length = random.between(2, 12),
                       .angle = random.between(-180, 180),
                       .oneSided = random.below(2) == 0,
                       .gravity = {random.between(-30, 30), random.between(-30, 30)}};
    for (int points = object.type == ObjectType::Floater ? random.below(3) : 0; points > 0;
         --points)
        object.path.push_back({{random.between(0, 28), random.between(4, 24)}});
    return object;
}

} // namespace

Pack mixedLevel(uint64_t seed)
{
    Random random(seed);
    std::string settings = "rules.lives=5";
    const auto maybe = [&](const std::string& key, double low, double high) {
        if (random.below(4) == 0)
            settings += ' ' + key + '=' + numberText(random.between(low, high));
    };
    maybe("ball.speed", 10, 30);
    maybe("ball.radius", 0.15, 0.6);
    maybe("ball.acceleration", 0, 0.5);
    maybe("ball.maxSpeed", 14, 30);
    maybe("gravity.x", -4, 4);
    maybe("gravity.y", -4, 2);
    maybe("paddle.maxSpeed", 15, 60);
    maybe("paddle.acceleration", 80, 400);
    for (const char* surface : {"sideWalls", "ceiling", "bricks", "objects", "paddle"}) {
        if (random.below(3) == 0)
            settings += std::string(" bounce.") + surface +
                        ".mode=" + std::array{"mirror", "clamp", "random"}[random.below(3)];
    }

    const std::string cells =
        std::string("....rrrrd") + "#xhgi!"[random.below(6)] + "#xhgi."[random.below(6)];
    Layout layout(size_t(2 + random.below(7)), std::string(14, '.'));
    for (std::string& row : layout)
        std::ranges::generate(row, [&] { return cells[random.below(int(cells.size()))]; });
    std::vector<FieldObject> objects(size_t(random.below(2) * random.below(9)));
    std::ranges::generate(objects, [&] { return anyObject(random); });

    Pack pack = arcadeScene(settings, layout, objects);
    addRareMechanics(pack);
    for (int drops = random.below(12); drops > 0; --drops)
        ++pack.levels[0].randomDrops[Tile(1 + random.below(int(pack.powerUps.size())))];
    for (int point = 0, points = random.below(3) == 0 ? 2 + random.below(4) : 0; point < points;
         ++point)
        pack.paddlePath.push_back({{28.0 * point / (points - 1), random.between(1, 4)}});
    return pack;
}

} // namespace carom::test
