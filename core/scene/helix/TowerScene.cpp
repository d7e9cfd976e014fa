#include "core/scene/helix/TowerScene.h"

#include "core/scene/Looks.h"

#include <glm/common.hpp>
#include <numbers>

namespace carom {
namespace {

/// A piece bends in a few strips only, so a wide platform is made of several.
constexpr double widestPieceDegrees = 46;

void addPlatform(std::vector<Piece>& pieces, const Piece& platform, const Helix& game)
{
    const double width = platform.box.size().x;
    const int parts = int(std::ceil(width / game.tower().arcOf(widestPieceDegrees)));
    for (int part = 0; part < parts; ++part) {
        Piece piece = platform;
        piece.tag.part = uint16_t(part);
        const double seam = width / parts * 0.002;
        piece.box.low.x = platform.box.low.x + width * part / parts + seam;
        piece.box.high.x = platform.box.low.x + width * (part + 1) / parts - seam;
        pieces.push_back(piece);
    }
}

} // namespace

/// The tower's front follows the hand, so the ball goes round it the other way.
Status statusOf(const Helix& game)
{
    const int floors = std::max(game.bricks().lattice().rows() - 1, 1);
    return {.steering = game.turn(),
            .keyStride = -game.settings().helix.turnSpeed * tickSeconds,
            // Else the tower would go on long after the hand.
            .longestLead = 75,
            .floors = floors,
            .floorsPassed = std::min(game.floorsPassed(), floors)};
}

void frameTower(Scene& scene, const Helix& game, double focus, double turn)
{
    const auto& helix = game.settings().helix;
    const double round = game.circumference();
    const double headroom =
        std::max(helix.dropHeight, helix.bounceHeight) + 4 * game.settings().ball.radius;
    const double reach = std::max({2.6 * helix.floorGap, 1.6 * helix.radius, 1.3 * headroom});
    const double bottom = -(game.bricks().lattice().rows() - 0.5) * helix.floorGap;
    scene.scenery = sceneryOfTower(game);
    scene.depth = helix.radius * 0.9;
    scene.board = {{0, std::min(bottom, 0.0)}, {round, std::max(headroom, helix.floorGap)}};
    scene.projection = TowerProjection{.radius = helix.radius, .reach = reach};
    scene.projection->turnTo({turn, focus});
    scene.leastFlatHeight = scene.options.editing ? helix.floorGap * 0.4 : 0;
    if (scene.options.editing) {
        // What lies beyond the seam shows on both sides.
        scene.bounds = {{-round * 0.07, std::max(bottom, scene.board.high.y - 1.6 * round)},
                        {round * 1.07, scene.board.high.y}};
    } else {
        scene.bounds = {{turn - round / 2, scene.projection->focus - reach},
                        {turn + round / 2, scene.projection->focus + reach}};
    }
}

std::pair<int, int> rowsInSight(const Scene& scene, const Helix& game)
{
    const auto rowAt = [&](double reaches) {
        const double y = scene.projection->focus + reaches * scene.projection->reach;
        return int(std::clamp(-y / game.settings().helix.floorGap + 1, 0.0,
                              double(game.bricks().lattice().rows())));
    };
    return {rowAt(2.5), rowAt(-2.5)};
}

BrickPieces platformsOf(Scene& scene, const Helix& game)
{
    const double pitch = game.bricks().lattice().pitch().x;
    const double width = pitch / std::ceil(pitch / game.tower().arcOf(widestPieceDegrees));
    return {scene, game.bricks(), width / scene.depth};
}

void addFloors(std::vector<Piece>& pieces, Scene& scene, const Helix& game,
               std::pair<int, int> rows)
{
    const Lattice& lattice = game.bricks().lattice();
    BrickPieces bricks = platformsOf(scene, game);
    for (int row = rows.first; row < rows.second; ++row) {
        for (int column = 0; column < lattice.columns(); ++column) {
            if (auto platform = bricks.at(lattice.indexOf({column, row}))) {
                const double x = platform->box.centre().x;
                const Vec2 shift{withinRound(x + game.floorShift(row), game) - x, 0};
                platform->box = {platform->box.low + shift, platform->box.high + shift};
                if (scene.options.plain)
                    pieces.push_back(*platform);
                else
                    addPlatform(pieces, *platform, game);
            }
        }
    }
}

int floorsLeftBehind(const Helix& game)
{
    const auto& helix = game.settings().helix;
    const double size = 2 * game.settings().ball.radius;
    const double room = helix.floorGap - helix.thickness - size;
    const bool staysBelow =
        helix.bounce == TowerBounce::Fixed
            ? helix.bounceHeight <= room && helix.gravity > 0
            : helix.maxFallSpeed * helix.maxFallSpeed <= 2 * helix.gravity * room;
    const double above = std::ceil((-game.lowestY() - size / 2 - helix.thickness) / helix.floorGap);
    return staysBelow ? int(std::clamp(above, 0.0, double(game.bricks().lattice().rows()))) : 0;
}

void addShards(Scene& scene, const Helix& game, int row, double share)
{
    std::vector<Piece> platforms;
    addFloors(platforms, scene, game, {row, row + 1});
    const double gap = game.settings().helix.floorGap;
    for (int shard = 0; const Piece& platform : platforms) {
        for (const float inner : {0.0F, 0.5F}) {
            // Steps of the golden ratio look like chance.
            const double whim = glm::fract(++shard * std::numbers::phi);
            const double left = 1 - share * share;
            Piece piece = platform;
            piece.decal = -1;
            piece.tag = {};
            piece.box =
                boxAbout(platform.box.centre() + up * (gap * share * (0.9 * whim - 1.1 * share)),
                         platform.box.size() * left / Vec2(1 + 1.5 * share, 1));
            piece.height = float(0.5 * left);
            piece.base = inner + float(share * (0.5 + inner + 0.8 * whim));
            piece.angle = float((whim - 0.5) * 110 * share);
            scene.actors.push_back(piece);
        }
    }
}

void addSplash(Scene& scene, const Helix& game, int row, double x, int number)
{
    constexpr std::array<Vec2, 5> ways{
        {{0.9, 0.44}, {-0.1, 1}, {-0.98, 0.2}, {-0.5, -0.87}, {0.7, -0.71}}};
    constexpr int overShadows = 14;
    const double radius = game.settings().ball.radius;
    const Piece blot = patchOn(game, row, x, radius * 0.85, scene.scenery.towerBall, overShadows);
    scene.actors.push_back(blot);
    for (int droplet = 0; droplet < std::ssize(ways); ++droplet) {
        const double whim = (number + 3 * droplet) % 7 / 6.0;
        const Vec2 way =
            ways[droplet] * (radius * (number % 2 == 0 ? 1 : -1) * (0.75 + 0.8 * whim));
        Piece& piece = scene.actors.emplace_back(blot);
        piece.box = boxAbout(blot.box.centre() + Vec2(way.x, 0),
                             {radius * (0.84 - 0.6 * whim), blot.box.size().y});
        piece.base = float(way.y / scene.depth);
    }
}

Piece patchOn(const Helix& game, int row, double x, double radius, Rgba color, int layer)
{
    const Vec2 centre{withinRound(x, game), -row * game.settings().helix.floorGap};
    const Vec2 half{radius, game.settings().helix.radius * 0.002 * (1 + layer)};
    return {.shape = Shape::Ball, .box = {centre - half, centre + half}, .color = color, .glow = 1};
}

void addTowerBall(Scene& scene, const Helix& game, Vec2 centre, Rgba color, double squash)
{
    const double radius = game.settings().ball.radius;
    const double gap = game.settings().helix.floorGap;
    const Lattice& lattice = game.bricks().lattice();
    centre.x = withinRound(centre.x, game);
    const int first = int(std::clamp(std::ceil(-centre.y / gap), 0.0, double(lattice.rows())));
    for (int row = first; row < std::min(first + 4, lattice.rows()) && lattice.columns() > 0;
         ++row) {
        const double x = withinRound(centre.x - game.floorShift(row), game);
        const int index =
            lattice.indexOf({std::min(int(x / lattice.pitch().x), lattice.columns() - 1), row});
        const Tile tile = game.bricks().tiles()[index];
        if (tile == noTile || game.bricks().hidden(index))
            continue;
        const double nearness = 1 / (1 + 0.5 * (centre.y + row * gap) / gap);
        scene.actors.push_back(patchOn(game, row, centre.x, radius * 1.15 * nearness,
                                       dimmed(colorOf(game.bricks().kind(tile)), 0.55), 1));
        break;
    }
    // It keeps its volume, and its lowest point.
    const Vec2 size = 2 * radius * Vec2(1 / std::sqrt(1 - squash), 1 - squash);
    scene.actors.push_back({.shape = Shape::Ball,
                            .box = boxAbout(centre - up * (radius * squash), size),
                            .color = color,
                            .decal = scene.decalFor(TexturedPart::Ball, Vec2(1), BrickShape::Round),
                            .glow = 0.3F,
                            .tag = {Role::Ball}});
}

double withinRound(double x, const Helix& game)
{
    return glm::mod(x, game.circumference());
}

} // namespace carom
