#include "core/players/breakout/Shots.h"

#include "core/base/Trig.h"
#include "core/physics/Bounce.h"
#include "core/players/breakout/PicturedBall.h"
#include "core/players/breakout/Quarry.h"

namespace carom {
namespace {

constexpr double ofLosingTheBall = -8;
/// How far it pictures a shot that is too rough to follow to its end, and one that is not.
constexpr int fewLegs = 3;
constexpr int manyLegs = 14;

/// Of a ball that leaves the paddle at `x`, so many seconds from now: up to 1 for a brick, and
/// below 0 where it may meet a deadly one.
double worthOfShot(const Breakout& game, double x, double after, Vec2 velocity, int mostLegs)
{
    using Meets = PicturedBall::Meets;
    const BrickWall& bricks = game.bricks();
    const double ofLosingSight = bricks.mayKill() ? ofLosingTheBall / 5 : 0;
    const double lift = game.paddle().size.y / 2 + 1.01 * game.settings().ball.radius;
    const auto [y, normal] = game.track().heightAndNormalAt(x);
    PicturedBall pictured(game, Vec2(x, y) + normal * lift, velocity);
    pictured.seconds = after;
    double worth = 0;
    double trust = 1;
    for (int leg = 0; leg < mostLegs; ++leg) {
        const Meets met = pictured.fly();
        if (met == Meets::PaddleLine || met == Meets::Floor)
            return worth;
        if (met == Meets::Nothing)
            continue;
        if (met == Meets::Brick) {
            const BrickKind& kind = bricks.kindAt(pictured.brick);
            if (kind.goal || kind.deadly)
                return kind.goal ? 3 * trust : ofLosingTheBall * (0.3 + 0.7 * trust);
            worth = std::max(worth, Quarry{pictured.brick}.isWorthHitting(game) ? trust : 0);
            if (worth > 0 && !bricks.mayKill())
                return worth;
            if (kind.breakable() && bricks.damage()[pictured.brick] + 1 >= kind.hits)
                pictured.breakBrick();
        }
        // A chance bounce still gives a chance of a brick.
        if (!pictured.bounce(met))
            return std::max(worth, 0.2 * trust) + ofLosingSight;
        trust *= 0.8;
    }
    return worth + (mostLegs > fewLegs ? ofLosingSight : 0);
}

double worthOfAim(const Breakout& game, const Arrival& arrival, double aim, double spread)
{
    const Vec2 normal = game.track().normalAt(arrival.x);
    Random anySide(0);
    return worthOfShot(game, arrival.x, arrival.seconds,
                       leavingVelocity(game.settings().bounce.paddle, -normal * game.servingSpeed(),
                                       normal, anySide, aim),
                       spread > 0.1 ? fewLegs : manyLegs);
}

} // namespace

double bestAim(const Breakout& game, const Arrival& arrival, const Aiming& aiming, Random& random)
{
    const double goodEnough = aiming.wantsBrick ? 0.3 : 0;
    if (game.settings().bounce.paddle.mode != BounceMode::Aim)
        return aiming.liked;

    // Beside a wall the paddle cannot get under every part of itself.
    const Paddle& paddle = game.paddle();
    const double half = paddle.size.x / 2;
    const double least = std::clamp((arrival.x - paddle.rightmost) / half, -aiming.daring, 1.0);
    const double most =
        std::clamp((arrival.x - paddle.leftmost) / half, least, std::max(aiming.daring, least));
    // The surer its hand, the more aims it can tell apart.
    const int tries = int(std::clamp((most - least) / aiming.spread, 3.0, 40.0));
    const double start = random.between(0, 1);
    double best = aiming.liked;
    double bestWorth = -1e9;
    for (int tried = 0; tried <= tries && bestWorth < goodEnough; ++tried) {
        // Steps of the golden ratio spread evenly, however soon they end.
        const double turns = start + 0.618034 * tried;
        const double aim = tried == 0 ? std::clamp(aiming.liked, least, most)
                                      : least + (most - least) * (turns - int(turns));
        double worth = worthOfAim(game, arrival, aim, aiming.spread);
        if (worth <= bestWorth)
            continue;
        for (const double miss : {-aiming.spread, aiming.spread})
            worth += std::min(worthOfAim(game, arrival, aim + miss, aiming.spread), 0.0) / 2;
        if (worth > bestWorth) {
            bestWorth = worth;
            best = aim;
        }
    }
    return best;
}

double safestServe(const Breakout& game)
{
    constexpr int angles = 4;
    const Paddle& paddle = game.paddle();
    const auto [least, most] = game.settings().ball.launch;
    double best = paddle.centre.x;
    double bestWorth = -1e9;
    for (const double place : {0.5, 0.3, 0.7, 0.1, 0.9}) {
        const double x = paddle.leftmost + (paddle.rightmost - paddle.leftmost) * place;
        double worth = 0;
        for (int angle = 0; angle < angles; ++angle) {
            for (const double side : {-1.0, 1.0}) {
                const double degrees = side * (least + (most - least) * (angle + 0.5) / angles);
                worth += std::min(
                    worthOfShot(game, x, 0,
                                turned(game.track().normalAt(x), degrees) * game.servingSpeed(),
                                fewLegs),
                    0.0);
            }
        }
        if (worth == 0)
            return x;
        if (worth > bestWorth) {
            bestWorth = worth;
            best = x;
        }
    }
    return best;
}

} // namespace carom
