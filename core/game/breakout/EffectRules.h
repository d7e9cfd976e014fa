#pragma once

#include "core/game/breakout/Drops.h"

namespace carom {

class Breakout;

/// What catching a power-up does, and how its effect ends.
class EffectRules {
public:
    /// Does what the power-up does. A surprise reports its choice as caught at `position`.
    void apply(Breakout& game, Tile tile, Vec2 position);

    /// Reports it as caught, too.
    void take(Breakout& game, const FallingDrop& drop);
    void grant(Tile tile) { m_granted.push_back(tile); }
    bool hasGrants() const { return !m_granted.empty(); }
    void takeGrants(Breakout& game);

    /// Lets the drops fall for a tick, in which the paddle came from `paddleFrom`.
    void moveDrops(Breakout& game, double paddleFrom);
    void age(Breakout& game);
    void endAll(Breakout& game, double time);
    static Tile showerDrop(Breakout& game);

    bool operator==(const EffectRules&) const = default;

private:
    void start(Breakout& game, Tile tile);
    void takeAtRandom(Breakout& game, Vec2 position);
    void playJoker(Breakout& game, int times);
    void stack(Breakout& game, const PowerUp& factor);
    template <typename IsOver>
    void end(Breakout& game, IsOver isOver, double time);
    /// Brings the balls, the paddle and the bricks' looks in line with the effects in force.
    void follow(Breakout& game, double speedBefore);

    std::vector<Tile> m_granted;
    bool m_dark = false; ///< As the bricks' version last told.
};

} // namespace carom
