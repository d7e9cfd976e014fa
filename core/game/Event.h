#pragma once

#include "core/level/CellGrid.h"
#include "core/physics/Vec2.h"

namespace carom {

enum class Outcome { Running, Won, Lost };
enum class EventType { Launch, Bounce, Break, Lost, Nudge };
enum class Surface { SideWalls, Ceiling, Floor, Bricks, Paddle };

/// Something that happened during a tick. Members that do not apply to its type are zero.
struct Event {
    EventType type = EventType::Launch;
    double time = 0; ///< Exact, in seconds since the game began.
    int ball = 0;
    Vec2 position{}; ///< The ball's centre, or that of the brick that broke.
    Vec2 velocity{}; ///< As the ball leaves.
    Surface surface = Surface::SideWalls;
    Vec2 normal{}; ///< What the bounce rule measured from.
    Cell cell;
    Tile tile = noTile; ///< The kind of the brick in `cell`.
};

} // namespace carom
