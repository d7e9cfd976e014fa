#include "tests/core/support/Scenes.h"

#include "core/edits/SettingEdits.h"
#include "core/formats/files/PackFile.h"

#include <complex>
#include <iterator>
#include <numbers>
#include <sstream>

namespace carom::test {
namespace {

constexpr double degree = std::numbers::pi / 180;

template <typename T>
T orThrow(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().english());
    if constexpr (!std::is_void_v<T>)
        return *std::move(result);
}

/// The box is turned anticlockwise by `angle` radians.
double distanceToBox(Vec2 point, Vec2 centre, Vec2 size, double angle = 0)
{
    const auto local =
        std::complex(point.x - centre.x, point.y - centre.y) * std::polar(1.0, -angle);
    return std::hypot(std::max(std::abs(local.real()) - size.x / 2, 0.0),
                      std::max(std::abs(local.imag()) - size.y / 2, 0.0));
}

} // namespace

Pack scene(const std::string& settings, const Layout& layout)
{
    std::string rows;
    for (const std::string& row : layout)
        rows += (rows.empty() ? "\"" : ",\"") + row + '"';
    Pack pack = orThrow(parseCarom(R"({"format": "carom", "version": 1,
        "bricks": {"r": {}, "d": {"hits": 2, "score": 25}, "#": {"indestructible": true}},
        "levels": [{"layout": [)" + rows +
                                   "]}]}"))
                    .pack;

    std::istringstream words("bounce.sideWalls.mode=mirror bounce.ceiling.mode=mirror " + settings);
    orThrow(forceSettings(pack,
                          std::vector<std::string>(std::istream_iterator<std::string>(words), {})));
    return pack;
}

Pack samplePack()
{
    return orThrow(loadPack(CAROM_SOURCE_DIR "/levels/samples.carom")).pack;
}

Pack arcadeScene(const std::string& settings, const Layout& layout,
                 const std::vector<FieldObject>& objects)
{
    Pack pack = scene(settings);
    pack.powerUps.assign(standardPowerUps().begin(), standardPowerUps().end());
    pack.bricks.insert(pack.bricks.end(), {{.key = U'x', .explodes = true},
                                           {.key = U'h', .hits = 3, .heals = 2},
                                           {.key = U'g', .grows = U"r"},
                                           {.key = U'i', .hits = 2, .invisible = true},
                                           {.key = U'!', .deadly = true},
                                           {.key = U'*', .goal = true}});
    std::vector<Tile> tiles;
    for (const std::string& row : layout) {
        for (const char key : row)
            tiles.push_back(tileWithKey(pack.bricks, char32_t(key)));
    }
    pack.levels[0].layout = {layout.empty() ? 0 : int(layout[0].size()), int(layout.size()), tiles};
    pack.levels[0].objects = objects;
    return pack;
}

void addRareMechanics(Pack& pack)
{
    char32_t key = U'a';
    for (int index = int(Effect::Shower); index <= effectProperty().range.high; ++index) {
        pack.powerUps.push_back({.key = key++,
                                 .effect = Effect(index),
                                 .amount = effectInfo(Effect(index)).amount.defaultValue,
                                 .seconds = 0.8,
                                 .addsUp = true,
                                 .group = index % 4});
    }
    pack.bricks[tileWithKey(pack.bricks, U'#') - 1].pierceable = true;
    pack.bricks[tileWithKey(pack.bricks, U'x') - 1].blastDelay = 0.05;
    pack.bricks[tileWithKey(pack.bricks, U'h') - 1].startDamage = 2;
}

Pack crowdedScene()
{
    std::vector<FieldObject> floaters;
    for (int index = 0; index < 200; ++index) {
        const auto [row, column] = std::div(index, 20);
        const Vec2 place{1 + 1.3 * column, 5 + 1.3 * row};
        floaters.push_back({.x = place.x,
                            .y = place.y,
                            .radius = 0.2,
                            .hits = index % 4,
                            .respawnSeconds = 1,
                            .speed = 1.0 + index % 3,
                            .path = pathThrough({place + Vec2(1, 0), place + Vec2(0.5, 1)})});
    }
    Pack pack = arcadeScene("field.floor=wall", Layout(2, "#.#.#.##.#.#.#"), floaters);
    pack.powerUps.insert(pack.powerUps.begin(),
                         {.key = U'6', .name = "Crowd", .effect = Effect::ExtraBall, .amount = 63});
    return pack;
}

Pack helixScene(const std::string& settings, const Layout& layout)
{
    return arcadeScene("mode=helix " + settings, layout);
}

Helix towerGame(const std::string& settings, const Layout& layout, const Spin& spin)
{
    Pack pack = helixScene(settings, layout);
    pack.spin = spin;
    return {pack, pack.levels[0], 1};
}

Pack towerScene(int floors)
{
    Layout layout;
    Spin spin;
    for (std::string floor = "###..###!###"; std::ssize(layout) + 1 < floors;) {
        if (layout.size() % 4 == 3)
            spin[int(layout.size())] = 20;
        layout.push_back(floor);
        std::ranges::rotate(floor, floor.end() - 3);
    }
    layout.emplace_back(12, '*');
    Pack pack = helixScene("", layout);
    pack.levels[0].spin = spin;
    return pack;
}

Path pathThrough(const std::vector<Vec2>& points)
{
    Path path;
    for (const Vec2 point : points)
        path.push_back({point});
    return path;
}

void grantKey(Breakout& game, char32_t key)
{
    const auto palette = game.powerUps();
    game.grant(Tile(std::ranges::find(palette, key, &PowerUp::key) - palette.begin() + 1));
}

void give(Breakout& game, std::u32string_view keys)
{
    for (const char32_t key : keys)
        grantKey(game, key);
    game.step({});
}

Breakout gameOf(const Pack& pack, uint64_t seed)
{
    return {pack, pack.levels.front(), seed};
}

Breakout shot(const Pack& pack, Vec2 position, Vec2 velocity, uint64_t seed)
{
    Breakout game = gameOf(pack, seed);
    game.placeBall({position, velocity});
    return game;
}

std::vector<Event> collect(Game& game, EventType type, int ticks, const Input& input)
{
    std::vector<Event> events;
    for (int tick = 0; tick < ticks; ++tick) {
        game.step(input);
        std::ranges::copy_if(game.events(), std::back_inserter(events),
                             [type](const Event& event) { return event.type == type; });
    }
    return events;
}

Event next(Game& game, EventType type, const Input& input)
{
    for (int tick = 0; tick < 60 * ticksPerSecond; ++tick) {
        game.step(input);
        for (const Event& event : game.events()) {
            if (event.type == type)
                return event;
        }
    }
    throw std::runtime_error("the awaited event never came");
}

Event firstBounce(const Pack& pack, Vec2 position, Vec2 velocity, uint64_t seed)
{
    Breakout game = shot(pack, position, velocity, seed);
    return next(game, EventType::Bounce);
}

double degreesFrom(Vec2 normal, Vec2 velocity)
{
    return std::atan2(velocity.x * normal.y - velocity.y * normal.x, dot(velocity, normal)) /
           degree;
}

Vec2 atDegrees(Vec2 normal, double degrees, double size)
{
    const double angle = std::atan2(normal.y, normal.x) - degrees * degree;
    return {size * std::cos(angle), size * std::sin(angle)};
}

double deepestOverlap(const Breakout& game, Vec2 centre)
{
    const Settings& settings = game.settings();
    const auto& [field, grid, paddle] = std::tie(settings.field, settings.grid, settings.paddle);
    double nearest = std::min({centre.x, field.width - centre.x, field.height - centre.y});
    if (field.floor == Floor::Wall)
        nearest = std::min(nearest, centre.y);
    if (const Paddle& now = game.paddle(); paddle.enabled)
        nearest = std::min(nearest, distanceToBox(centre, now.centre, now.size,
                                                  std::atan2(-now.normal.x, now.normal.y)));

    const bool slips = std::ranges::any_of(
        game.balls(), [&](const Ball& ball) { return ball.slipping && ball.position == centre; });
    for (int index = 0; index < std::ssize(game.objects()); ++index) {
        const FieldObject& object = game.objectInfo(index);
        const ObjectState& state = game.objects()[index];
        const bool letsThrough = slips && !object.path.empty() && object.speed > 0;
        if (object.type == ObjectType::Floater && state.present && !letsThrough)
            nearest = std::min(nearest, distance(centre, state.position) - object.radius);
        if (object.type == ObjectType::Barrier && !object.oneSided)
            nearest = std::min(nearest, distanceToBox(centre, state.position, {object.length, 0},
                                                      object.angle * degree));
    }

    const auto tiles = game.bricks().tiles();
    for (int index = 0; index < std::ssize(tiles); ++index) {
        if (tiles[index] == noTile)
            continue;
        const auto [row, column] = std::div(index, game.bricks().lattice().columns());
        const double left = grid.offsetLeft + column * (grid.brickWidth + grid.padding);
        const double top = field.height - grid.offsetTop - row * (grid.brickHeight + grid.padding);
        nearest = std::min(
            nearest, distanceToBox(centre, {left + grid.brickWidth / 2, top - grid.brickHeight / 2},
                                   {grid.brickWidth, grid.brickHeight}));
    }
    return settings.ball.radius - nearest;
}

} // namespace carom::test
