#pragma once

#include "core/game/Ball.h"
#include "core/game/BrickWall.h"
#include "core/game/Event.h"

namespace carom {

class Breakout;

/// What hits do to bricks and floaters, through every chain of blasts and growth.
class Damage {
public:
    explicit Damage(const BrickWall& wall);

    void hitBrick(Breakout& game, Ball& ball, int index, double time);
    /// One plain hit, as a missile's is.
    void damageBrick(Breakout& game, int index, double time);
    void breakBrick(Breakout& game, int index, double time, bool ignited = false);
    void spreadBombs(Breakout& game);
    /// Breaks all its bricks, whatever their kinds. None explodes, and nothing grows.
    void destroyGroup(Breakout& game, int group);
    /// Tells the triggers that something has hit the brick.
    static void noteHit(Breakout& game, int index);

    bool hasLitFuses() const { return !m_fuses.empty(); }
    void burnFuses(Breakout& game);
    double nextBlast() const;
    /// Whether the lit fuses will break every brick that is left, unless some grow.
    bool fusesMayClear(const BrickWall& wall);

    /// Whether a ball goes through that brick.
    static bool pierces(const Breakout& game, int index);
    static void healBricks(Breakout& game);
    static void damageObject(Breakout& game, int index, double time);
    /// What follows once an object has gone.
    static void breakObject(Breakout& game, int index, double time);

    void addTo(StateHash& hash) const;
    bool operator==(const Damage&) const = default;

private:
    struct BrokenBrick {
        int index;
        Tile tile;
        bool ignited = false; ///< An explosive ball broke it.

        bool operator==(const BrokenBrick&) const = default;
    };

    struct Fuse {
        BrokenBrick brick;
        double endsAt;

        bool operator==(const Fuse&) const = default;
    };

    void finishChain(Breakout& game, double time);
    void blast(Breakout& game, const BrokenBrick& broken, double time);
    void removeBrick(Breakout& game, int index, double time);
    static void letFall(Breakout& game, Event broken, Tile drop);
    static void winIfCleared(Breakout& game, double time);
    void growAround(Breakout& game, const BrokenBrick& broken, double time);
    static double blastDelayOf(const Breakout& game, const BrokenBrick& broken);
    static bool hasRoomToGrow(const Breakout& game, int index);
    static bool hasRoomInGroup(const Breakout& game, int group, int index);
    static Event brickEvent(const Breakout& game, EventType type, int index, Tile tile,
                            double time);

    BoundedList<BrokenBrick> m_broken; ///< Those of the chain that is under way.
    BoundedList<Fuse> m_fuses;         ///< Broken bricks that are yet to explode.
    std::vector<uint8_t> m_doomed;     ///< By cell, and all 0 but within `fusesMayClear`.
};

} // namespace carom
