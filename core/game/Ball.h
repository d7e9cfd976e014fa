#pragma once

#include "core/base/Limits.h"
#include "core/base/Vec2.h"
#include "core/level/CellGrid.h"

#include <bitset>

namespace carom {

/// A bit for each index into a level's groups.
using GroupSet = std::bitset<limits::groups.most>;

/// A ball in flight, to start a game from.
struct BallStart {
    Vec2 position{};
    Vec2 velocity{};

    bool operator==(const BallStart&) const = default;
};

/// What tells that a ball is getting nowhere.
struct Rut {
    /// How it once left the paddle, to know a loop by.
    struct Return {
        Vec2 position{};
        Vec2 velocity{};
        int wounds = 0;
        int64_t tick = 0;

        bool operator==(const Return&) const = default;
    } marked;
    int returnsSinceMark = 0;
    int returnsUntilMark = 0;
    int deepestWounds = 0; ///< Of all healing bricks, since its last other progress.
    int vainHits = 0;      ///< Since its last progress or nudge,
    int64_t vainSince = 0; ///< which was then.
    int vainNudges = 0;    ///< Since it last made progress or touched the floor.
    int64_t squeezedSince = 0;
    int64_t squeezedTick = -1000;

    bool operator==(const Rut&) const = default;
};

struct Ball {
    Vec2 position{};
    Vec2 velocity{};
    bool held = false;        ///< On the paddle, waiting for the launch.
    Tile colorOf = noTile;    ///< The brick kind whose colour it has taken.
    int nudges = 0;           ///< Since it last touched the paddle or a breakable brick.
    int64_t stalledSince = 0; ///< The tick of that touch, or of the last nudge.
    int64_t paddleTick = -2;  ///< When the paddle last touched it.
    int id = 0;               ///< Its own while it lasts; a new ball takes the lowest free one.
    double offset = 0;        ///< While held: how far along the paddle from its middle.
    Vec2 release{};           ///< While stuck: its way out, in the paddle's own axes. Else zero.
    int zone = -1;            ///< The object whose gravity pulls it.
    int floater = -1;         ///< The moving floater that last touched it,
    int64_t floaterTick = -2; ///< and when.
    bool slipping = false;    ///< Through moving floaters, until it is clear of them.
    Rut rut;
    int portal = -1;         ///< The exit that it has yet to leave.
    int pusher = -1;         ///< The cell of the moving brick that it touched last of all,
    int64_t pushedTick = -2; ///< and when.
    GroupSet slipsThrough;   ///< Until it is clear of them.

    bool operator==(const Ball&) const = default;
};

} // namespace carom
