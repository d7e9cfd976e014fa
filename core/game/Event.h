#pragma once

#include "core/base/Vec2.h"
#include "core/level/CellGrid.h"

namespace carom {

enum class Outcome { Running, Won, Lost };
enum class Surface { SideWalls, Ceiling, Floor, Bricks, Paddle, Objects };

enum class EventType {
    Launch, ///< Also of a ball that a power-up adds.
    Bounce,
    Break, ///< Of a brick or a floater.
    Lost,  ///< Of one ball.
    Nudge,
    Respawn,
    Drop,
    Catch,
    Expire,
    Fire,
    MissileHit,
    Explode, ///< Follows the brick's `Break`.
    Heal,
    Grow,
    LifeLost, ///< Follows the last ball's `Lost`.
    Pass,     ///< The ball has dropped into a gap of the floor `cell.row`.
    Slip,     ///< A floater or a group would crush the ball, which passes through it instead.
    Rescue,   ///< No nudge has freed the ball, so it is back on the paddle.
    Teleport, ///< The portal `object` has carried the ball to its exit.
    Trigger   ///< Comes before the events of its actions.
};

/// Something that happened during a tick. Members that do not apply to its type keep their
/// defaults.
struct Event {
    EventType type = EventType::Launch;
    double time = 0; ///< Exact, in seconds since the game began.
    int ball = 0;    ///< A `Ball::id`, which is not an index.
    Vec2 position{}; ///< The centre of the ball, or of whatever else the event is about.
    Vec2 velocity{}; ///< As the ball leaves; or a missile's.
    Surface surface = Surface::SideWalls;
    Vec2 normal{}; ///< What the bounce rule measured from.
    Cell cell;
    Tile tile = noTile; ///< The kind of the brick in `cell`.
    int object = -1;    ///< An index into the level's objects.
    Tile powerUp = noTile;
    int group = -1;   ///< An index into the level's groups; `cell` is then that group's.
    int trigger = -1; ///< Likewise.
    Vec2 from{};      ///< Where a portal took the ball.

    /// Whether `ball` applies.
    bool aboutBall() const
    {
        using enum EventType;
        return type == Launch || type == Bounce || type == Lost || type == Nudge || type == Pass ||
               type == Slip || type == Rescue || type == Teleport;
    }

    bool operator==(const Event&) const = default;
};

} // namespace carom
