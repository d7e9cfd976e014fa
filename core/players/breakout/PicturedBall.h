#pragma once

#include "core/game/breakout/Breakout.h"

#include <array>

namespace carom {

/// A ball as a player pictures it, flying on from one thing in plain sight to the next. It follows
/// the groups that it sees, and knows nothing of invisible bricks, of where floaters are going, or
/// of the game's chances.
class PicturedBall {
public:
    enum class Meets { Nothing, SideWall, Ceiling, Object, Brick, PaddleLine, Floor };
    static constexpr double nowhere = -1e300;

    PicturedBall(const Breakout& game, Vec2 start, Vec2 startVelocity, int zone = -1, int exit = -1)
        : position(start), velocity(startVelocity), ceiling(game.settings().field.height),
          seesObjects(!game.objects().empty() && !game.has(Effect::Darkness)), m_game(game),
          m_zone(zone), m_exit(exit)
    {
    }

    /// Goes to the next thing in its way, or for a stretch of a curve.
    Meets fly();
    /// Off what it has met. A random rule counts as a mirror, and then it returns false.
    bool bounce(Meets met);
    /// Takes the last brick that it met for broken from now on, if it can keep one more in mind.
    void breakBrick();

    Vec2 position;
    Vec2 velocity;
    double seconds = 0; ///< From now.
    int brick = -1;     ///< The cell of the last that it met.
    double ceiling;
    double seesBricksBelow = -nowhere;
    bool seesObjects;

private:
    /// The share of the move after which a paddle under the ball would touch it, or 1 and more.
    double shareToPaddleLine(Vec2 move) const;
    /// For a sweep that takes `span` seconds.
    std::optional<CellImpact> firstBrick(const Sweep& sweep, double span) const;

    const Breakout& m_game;
    int m_zone;
    int m_exit; ///< As `Ball::portal`.
    Vec2 m_normal = up;
    std::array<int, 6> m_broken{};
    size_t m_brokenCount = 0;
};

/// How far a ball there is over where it would rest on the paddle, if that were under it.
double heightOverPaddle(const Breakout& game, Vec2 ball);

} // namespace carom
