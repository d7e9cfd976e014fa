#include "core/players/breakout/BallJudgement.h"

#include "core/base/Trig.h"

namespace carom {
namespace {

/// Until something that climbs at `speed` under `gravity` is `depth` lower; negative if never.
double secondsToSink(double depth, double speed, double gravity)
{
    const double square = speed * speed - 2 * gravity * depth;
    const double arriving = gravity == 0 ? std::abs(speed) : std::sqrt(std::max(square, 0.0));
    const double sum = square < 0 ? 0 : arriving - speed;
    return sum > 1e-6 ? 2 * depth / sum : -1;
}

/// Until a ball comes down to `line`. It is taken to turn at `roof`, if it gets so high.
double secondsToLand(double y, double speed, double gravity, double roof, double line)
{
    const double depth = std::max(y - line, 1e-6);
    const double climb =
        speed <= 0 ? -1 : secondsToSink(std::max(roof - y, 1e-6), -speed, -gravity);
    if (climb < 0)
        return secondsToSink(depth, speed, gravity);
    const double back =
        secondsToSink(std::max(roof - line, depth), -speed - gravity * climb, gravity);
    return back < 0 ? back : climb + back;
}

/// Folds a straight line's end back between the walls, and counts the bounces.
std::pair<double, int> folded(double x, double radius, double width)
{
    const double room = std::max(width - 2 * radius, 1e-6);
    const double away = std::abs(x - radius);
    const int crossings = away < room ? 0 : int(std::min(away / room, 1e6));
    const double rest = std::min(away - crossings * room, room);
    return {radius + (crossings % 2 == 0 ? rest : room - rest), crossings + (x < radius ? 1 : 0)};
}

/// Where to wait for a falling ball that has a wall with a random rule to meet first. A steep
/// bounce leaves least time, so that is the one to be ready for.
double readyForWall(const Settings& settings, Vec2 at, Vec2 velocity, double line)
{
    const BounceRule& rule = settings.bounce.sideWalls;
    const double radius = settings.ball.radius;
    const double wall = velocity.x < 0 ? radius : settings.field.width - radius;
    const double height = std::max(at.y + velocity.y * (wall - at.x) / velocity.x - line, 0.0);
    const Vec2 way = sineAndCosine(rule.min + 0.7 * (rule.max - rule.min));
    const double run = std::min(height * way.y / std::max(way.x, 1e-6), settings.field.width / 2);
    return velocity.x < 0 ? wall + run : wall - run;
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

std::optional<Arrival> judgeArrival(const Breakout& game, const Ball& ball)
{
    const Settings& settings = game.settings();
    const double lift = game.paddle().size.y / 2 + settings.ball.radius;
    const Vec2 at = ball.position;
    const auto lineAt = [&](double x) {
        return lift + (game.track().flat() ? game.paddle().centre.y : game.track().heightAt(x));
    };
    double line = lineAt(at.x);
    if (ball.held || (at.y < line - lift && ball.velocity.y <= 0))
        return std::nullopt;

    const Vec2 gravity{settings.gravity.x, settings.gravity.y};
    const double speed = length(ball.velocity);
    Vec2 velocity = ball.velocity;
    if (ball.zone >= 0 && speed > 0) {
        const FieldObject& zone = game.objectInfo(ball.zone);
        velocity += (zone.gravity - gravity) * std::min(zone.radius / speed, 0.25);
    }
    const double wall = game.bricks().lattice().bounds().low.y;
    const double roof = at.y < wall ? wall : settings.field.height;

    Arrival arrival{.rising = velocity.y > 0};
    int bounces = 0;
    // On a path the line's height depends on where the ball lands, so a second look is closer.
    for (int looks = game.track().flat() || arrival.rising ? 1 : 2; looks > 0; --looks) {
        const double seconds = secondsToLand(at.y, velocity.y, gravity.y, roof, line);
        if (seconds < 0)
            return std::nullopt;
        arrival.seconds = seconds;
        arrival.sideways = velocity.x + gravity.x * seconds;
        std::tie(arrival.x, bounces) = folded(at.x + (velocity.x + arrival.sideways) / 2 * seconds,
                                              settings.ball.radius, settings.field.width);
        if (looks > 1)
            line = lineAt(arrival.x);
    }
    if (bounces > 0 && !arrival.rising && velocity.x * arrival.sideways > 0 &&
        settings.bounce.sideWalls.mode == BounceMode::Random)
        arrival.x = readyForWall(settings, at, velocity, line);
    const double haste = 0.7 + 0.5 * speed / settings.field.height;
    arrival.doubt = speed * arrival.seconds * haste * (1 + 0.5 * std::min(bounces, 4));
    return arrival;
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
