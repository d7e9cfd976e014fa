#include "core/game/Trajectory.h"

namespace carom {
namespace {

constexpr int64_t longestTrace = 20 * ticksPerSecond;

BallPath tracePath(Game& game, int bounces)
{
    BallPath path{{game.balls().front().position}};
    const int id = game.balls().front().id;
    Vec2 heading = directionOf(game.balls().front().velocity, up);
    for (int64_t tick = 0; tick < longestTrace && game.outcome() == Outcome::Running; ++tick) {
        game.step({});
        for (const Event& event : game.events()) {
            if (!event.aboutBall() || event.type == EventType::Slip || event.ball != id)
                continue;
            if (event.type == EventType::Teleport) {
                path.points.push_back(event.from);
                path.jumps.push_back(path.points.size());
            }
            path.points.push_back(event.position);
            heading = directionOf(event.velocity, heading);
            if (event.type == EventType::Bounce)
                path.bounces.push_back(event.position);
            if (event.type == EventType::Lost || std::ssize(path.bounces) >= bounces)
                return path;
        }
        // The oldest ball stays the first for as long as it lasts.
        const Ball& ball = game.balls().front();
        if (ball.held || ball.id != id)
            return path;
        // A curve gets a point whenever it has turned by about two degrees.
        if (const Vec2 now = directionOf(ball.velocity, heading); dot(now, heading) < 0.9994) {
            path.points.push_back(ball.position);
            heading = now;
        }
    }
    path.points.push_back(game.balls().front().position);
    return path;
}

} // namespace

std::vector<BallPath> traceBall(const Game& game, int bounces, int alternatives)
{
    std::vector<BallPath> paths{tracePath(*game.clone(), bounces)};
    for (int alternative = 0; alternative < alternatives; ++alternative) {
        const auto future = game.clone();
        future->reseed(~uint64_t(alternative));
        BallPath path = tracePath(*future, bounces);
        if (std::ranges::find(paths, path) == paths.end())
            paths.push_back(std::move(path));
    }
    return paths;
}

} // namespace carom
