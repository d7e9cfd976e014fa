#include "core/players/breakout/BallJudgement.h"

#include "core/base/Trig.h"
#include "core/players/breakout/PicturedBall.h"

namespace carom {
namespace {

/// Where to wait for a falling ball that has a wall with a random rule to meet first. A steep
/// bounce leaves least time, so that is the one to be ready for.
double readyForWall(const Breakout& game, Vec2 atWall)
{
    const Settings& settings = game.settings();
    const BounceRule& rule = settings.bounce.sideWalls;
    const double height = std::max(heightOverPaddle(game, atWall), 0.0);
    const Vec2 way = sineAndCosine(rule.min + 0.7 * (rule.max - rule.min));
    const double middle = settings.field.width / 2;
    const double run = std::min(height * way.y / std::max(way.x, 1e-6), middle);
    return atWall.x < middle ? atWall.x + run : atWall.x - run;
}

/// Within a degree, and clockwise from up.
double degreesOf(Vec2 way)
{
    const double across = std::abs(way.x);
    const double ahead = std::max(way.y, 1e-6);
    const double ratio = std::min(across, ahead) / std::max(across, ahead);
    const double least = ratio * (45 + 15.6 * (1 - ratio));
    return (across > ahead ? 90 - least : least) * (way.x < 0 ? -1 : 1);
}

} // namespace

double roofOf(const Breakout& game)
{
    const BrickWall& bricks = game.bricks();
    const Lattice& lattice = bricks.lattice();
    const std::span<const Tile> tiles = bricks.tiles();
    const GroupField& groups = game.groups();
    double roof = game.settings().field.height;
    groups.visitNear(bricks, game.bounds(), [&](int group) {
        const GroupShape& cells = groups.shape(group);
        const Placement placed = groups.placementAt(group, game.time());
        roof = std::min(
            roof, cells.isRing()
                      ? placed.centre.y - cells.reach()
                      : Solid{placed.centre, cells.lattice().bounds().size() / 2.0, placed.frame}
                            .bounds()
                            .low.y);
    });
    for (int index = int(tiles.size()) - 1; index >= 0; --index) {
        if (tiles[index] != noTile && !bricks.hidden(index)) {
            const double low = lattice.brickBox(lattice.cellOf(index)).low.y;
            return groups.empty() ? low : std::min(low, roof);
        }
    }
    return roof;
}

std::optional<Arrival> judgeArrival(const Breakout& game, const Ball& ball, double roof)
{
    using Meets = PicturedBall::Meets;
    constexpr int mostLegs = 32;
    constexpr int mostBounces = 8;
    constexpr double secondsToLookAgain = 0.3;
    if (ball.held)
        return std::nullopt;

    const Settings& settings = game.settings();
    PicturedBall pictured(game, ball.position, ball.velocity, ball.zone, ball.portal);
    const double speed = length(ball.velocity);
    const double low =
        game.track().sweptHeights(game.paddle().size).high + speed * secondsToLookAgain;
    pictured.seesBricksBelow = roof < low ? low : PicturedBall::nowhere;
    if (const double turn = std::max(roof, low); ball.position.y < turn)
        pictured.ceiling = std::min(turn, settings.field.height);
    Arrival arrival;
    std::optional<double> waitingPlace;
    int bounces = 0;
    for (int leg = 0; leg < mostLegs && bounces < mostBounces; ++leg) {
        const Meets met = pictured.fly();
        if (met == Meets::Nothing)
            continue;
        if (met == Meets::Floor)
            break;
        if (met == Meets::PaddleLine) {
            const double x = waitingPlace.value_or(pictured.position.x);
            const double haste = 0.695 + 0.5 * speed / settings.field.height;
            arrival.x =
                x - game.track().normalAt(x).x * (game.paddle().size.y / 2 + settings.ball.radius);
            arrival.seconds = pictured.seconds;
            arrival.sideways = pictured.velocity.x;
            arrival.doubt = speed * arrival.seconds * haste * (1 + 0.5 * std::min(bounces, 4));
            return arrival;
        }
        const bool fell = pictured.velocity.y < 0;
        pictured.bounce(met);
        if (met == Meets::Ceiling || (met == Meets::Brick && (!fell || pictured.velocity.y > 0))) {
            // Nobody follows a ball through the bricks. It may come straight back.
            arrival.rising = true;
            pictured.seesBricksBelow = PicturedBall::nowhere;
            pictured.seesObjects = false;
            pictured.velocity.y = -std::abs(pictured.velocity.y);
            continue;
        }
        ++bounces;
        if (met != Meets::SideWall)
            waitingPlace.reset();
        else if (fell && !arrival.rising && !waitingPlace &&
                 settings.bounce.sideWalls.mode == BounceMode::Random)
            waitingPlace = readyForWall(game, pictured.position);
    }
    return std::nullopt;
}

std::optional<Vec2> pickBrick(const Breakout& game, double x, Random& random)
{
    constexpr int choices = 3;
    constexpr int mostCellsSeen = 4096;
    const BrickWall& bricks = game.bricks();
    const Lattice& lattice = bricks.lattice();
    if (bricks.tiles().empty() || game.has(Effect::Darkness))
        return std::nullopt;

    std::optional<Vec2> best;
    double leastTrouble = 0;
    const int columns = std::min(lattice.columns(), mostCellsSeen / lattice.rows());
    const int first = random.below(lattice.columns());
    for (int looked = 0, found = 0; looked < columns && found < choices; ++looked) {
        const int column = (first + looked) % lattice.columns();
        double trouble = 0;
        for (int row = lattice.rows() - 1; row >= 0; --row) {
            const int index = lattice.indexOf({column, row});
            if (bricks.tiles()[index] == noTile || bricks.hidden(index))
                continue;
            const BrickKind& kind = bricks.kindAt(index);
            if (!kind.breakable() && !kind.goal) {
                trouble += kind.deadly ? 3 : 1;
                continue;
            }
            const Vec2 middle = lattice.brickBox({column, row}).centre();
            trouble += std::abs(middle.x - x) / game.settings().field.width - (kind.goal ? 1 : 0);
            if (!best || trouble < leastTrouble) {
                best = middle;
                leastTrouble = trouble;
            }
            ++found;
            break;
        }
    }
    return best;
}

double placeToHit(const Breakout& game, double x, Vec2 point)
{
    const BounceRule& rule = game.settings().bounce.paddle;
    if (rule.mode != BounceMode::Aim || rule.max <= rule.min)
        return 0;
    const Vec2 from{x, game.track().heightAt(x)};
    const double degrees = degreesOf(Frame{game.track().normalAt(x)}.toLocal(point - from));
    const double place = (std::abs(degrees) - rule.min) / (rule.max - rule.min);
    return std::clamp(place, 0.0, 1.0) * (degrees < 0 ? -1 : 1);
}

} // namespace carom
