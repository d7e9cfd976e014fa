#include "tests/core/support/Lively.h"

#include "core/formats/carom/PackText.h"

#include <numbers>

namespace carom::test {
namespace {

Vec2 spun(Vec2 vector, double degrees)
{
    const double angle = degrees * std::numbers::pi / 180;
    return {vector.x * std::cos(angle) - vector.y * std::sin(angle),
            vector.x * std::sin(angle) + vector.y * std::cos(angle)};
}

Vec2 centreAt(const BrickGroup& group, double time)
{
    std::vector<Vec2> route{group.position()};
    for (const PathPoint& point : group.path)
        route.push_back(point.at);
    if (group.repeat == PathRepeat::Loop)
        route.push_back(group.position());
    double whole = 0;
    for (size_t leg = 1; leg < route.size(); ++leg)
        whole += distance(route[leg - 1], route[leg]);
    if (whole == 0)
        return route.front();
    const double trips = time * group.speed / whole;
    double share = group.repeat == PathRepeat::Once   ? std::min(trips, 1.0)
                   : group.repeat == PathRepeat::Loop ? std::fmod(trips, 1)
                                                      : 1 - std::abs(std::fmod(trips, 2) - 1);
    share = group.ease == PathEase::Smooth ? 3 * share * share - 2 * share * share * share : share;
    double left = share * whole;
    for (size_t leg = 1; leg < route.size(); ++leg) {
        const double way = distance(route[leg - 1], route[leg]);
        if (left <= way)
            return glm::mix(route[leg - 1], route[leg], left / way);
        left -= way;
    }
    return route.back();
}

/// For a brick round the origin.
double gapToShape(BrickShape shape, Vec2 half, Vec2 point)
{
    if (shape == BrickShape::Round)
        return std::max(length(point) - std::min(half.x, half.y), 0.0);
    // Anticlockwise, from the bottom right; a triangle lacks the corner across from its square one.
    std::vector<Vec2> corners{{half.x, -half.y}, half, {-half.x, half.y}, -half};
    if (shape != BrickShape::Box)
        corners.erase(corners.begin() + std::array{0, 3, 1, 2}[size_t(shape) - 2]);
    double nearest = HUGE_VAL;
    bool inside = true;
    for (size_t corner = 0; corner < corners.size(); ++corner) {
        const Vec2 a = corners[corner];
        const Vec2 edge = corners[(corner + 1) % corners.size()] - a;
        inside = inside && edge.x * (point.y - a.y) >= edge.y * (point.x - a.x);
        nearest = std::min(
            nearest, distance(point, a + edge * std::clamp(dot(point - a, edge) / dot(edge, edge),
                                                           0.0, 1.0)));
    }
    return inside ? 0 : nearest;
}

BrickGroup anyGroup(const Pack& pack, Random& random, double pace)
{
    const std::u32string keys = std::u32string(U"..###o1234rd") + U"xhgi"[random.below(4)];
    const auto anyPlace = [&] { return Vec2{random.between(2, 26), random.between(5, 23)}; };
    const Vec2 start = anyPlace();
    const int columns = 1 + random.below(6);
    BrickGroup group{
        .layout = CellGrid::made(
            columns, 1 + random.below(2),
            [&](Cell) { return tileWithKey(pack.bricks, keys[random.below(int(keys.size()))]); }),
        .grid = {random.between(0.3, 2), random.between(0.2, 1.2), random.below(2) * 0.1},
        .x = start.x,
        .y = start.y,
        .angle = random.between(-180, 180),
        .ring = random.below(3) == 0 ? random.between(1, 4) : 0,
        .spin = random.below(2) * random.between(-120, 120) * pace,
        .speed = random.between(0.5, 10) * pace,
        .repeat = PathRepeat(random.below(3)),
        .ease = PathEase(random.below(2))};
    for (int points = random.below(4); points > 0; --points)
        group.path.push_back({anyPlace()});
    return group;
}

} // namespace

Pack livelyScene(const std::string& settings, const std::string& members, const Layout& layout)
{
    Pack pack = arcadeScene(
        "grid.brickWidth=2 grid.brickHeight=1 grid.padding=0 grid.offsetLeft=0 " + settings);
    pack.levels.clear();
    pack.bricks.push_back({.key = U's', .indestructible = true});
    for (int shape = 1; shape <= int(BrickShape::BottomRight); ++shape)
        pack.bricks.push_back(
            {.key = U".o1234"[shape], .indestructible = true, .shape = BrickShape(shape)});
    std::string rows;
    for (const std::string& row : layout)
        rows += (rows.empty() ? "\"" : ", \"") + row + '"';
    std::string text = writeCarom(pack);
    text.replace(text.find("[]", text.find("\"levels\"")), 2,
                 "[{\"layout\": [" + rows + ']' + (members.empty() ? "" : ", ") + members + "}]");
    const auto loaded = parseCarom(text);
    if (!loaded || !loaded->warnings.empty())
        throw std::invalid_argument((loaded ? loaded->warnings.front() : loaded.error()).english());
    return loaded->pack;
}

void addRandomMotion(Pack& pack, uint64_t seed, double pace)
{
    Random random(seed, Random::Stream::Decoration);
    for (int shape = 1;
         shape <= int(BrickShape::BottomRight) && tileWithKey(pack.bricks, U'4') == noTile; ++shape)
        pack.bricks.push_back(
            {.key = U".o1234"[shape], .indestructible = true, .shape = BrickShape(shape)});
    Level& level = pack.levels[0];
    for (int count = 1 + random.below(4); count > 0; --count) {
        level.groups.push_back(anyGroup(pack, random, pace));
        level.groups.back().id = "g" + std::to_string(count);
    }
    for (const char* id : {"a", "b", "z"}) {
        level.objects.push_back({.type = *id == 'z' ? ObjectType::Zone : ObjectType::Portal,
                                 .x = random.between(0, 28),
                                 .y = random.between(4, 24),
                                 .radius = random.between(0.3, 2),
                                 .id = id,
                                 .to = *id == 'z'   ? ""
                                       : *id == 'a' ? "b"
                                                    : "a"});
    }
    const auto anyTarget = [&](const Operands& takes) -> TriggerTarget {
        if (takes.group && (!takes.object || random.below(4) > 0))
            return {.group = level.groups[random.below(int(level.groups.size()))].id};
        if (takes.object)
            return {.object = std::array{"a", "b", "z"}[random.below(3)]};
        return {.powerUp =
                    takes.powerUp ? pack.powerUps[random.below(int(pack.powerUps.size()))].key : 0};
    };
    for (int count = random.below(8); count > 0; --count) {
        const auto event = TriggerEvent(random.below(9));
        const auto type = ActionType(random.below(int(ActionType::Win)));
        level.triggers.push_back({{event, anyTarget(operandsOf(event))},
                                  {{type, anyTarget(operandsOf(type))}},
                                  random.below(2) == 0,
                                  random.below(2) * random.between(0, 2)});
        Trigger& trigger = level.triggers.back();
        if (event == TriggerEvent::Time)
            trigger.when.seconds = random.between(0.2, 6);
        if (event == TriggerEvent::BricksLeft)
            trigger.when.count = random.below(30);
        if (type == ActionType::Set)
            trigger.actions[0] = {
                .type = type, .setting = &setting("gravity.y"), .value = random.between(-4, 2)};
    }
}

Vec2 placeOnGroup(const BrickGroup& group, Vec2 local, double time)
{
    return centreAt(group, time) + spun(local, group.angle + group.spin * time);
}

double gapToGroup(const Pack& pack, const BrickGroup& group, std::span<const Tile> tiles,
                  Vec2 point, double time)
{
    const auto level = pack.settingsOf(pack.levels[0]).grid;
    const Vec2 size{group.grid[0].value_or(level.brickWidth),
                    group.grid[1].value_or(level.brickHeight)};
    const Vec2 pitch = size + group.grid[2].value_or(level.padding);
    const Vec2 local = spun(point - centreAt(group, time), -group.angle - group.spin * time);
    const int columns = group.layout.columns();
    double nearest = HUGE_VAL;
    for (int index = 0; index < std::ssize(group.layout.tiles()); ++index) {
        if (tiles[index] == noTile)
            continue;
        const auto [row, column] = std::div(index, columns);
        // On a ring a brick's top faces the centre.
        const Vec2 own =
            group.ring > 0
                ? spun(local, -90 - 360.0 * column / columns) + Vec2(0, group.ring + row * pitch.y)
                : local - pitch * Vec2(column - (columns - 1) / 2.0,
                                       (group.layout.rows() - 1) / 2.0 - row);
        nearest = std::min(nearest, gapToShape(pack.kind(tiles[index]).shape, size / 2.0, own));
    }
    return nearest;
}

} // namespace carom::test
