#pragma once

#include "core/base/BoundedList.h"
#include "core/base/StateHash.h"
#include "core/game/breakout/Paddle.h"
#include "core/level/Pack.h"

namespace carom {

struct FallingDrop {
    Vec2 position{};
    Tile powerUp = noTile;
    Vec2 size{};
    double stride = 0; ///< How far it falls in a tick.
    bool helps = false;
    bool caught = false; ///< It waits for `takeCaught`.
    bool magnetic = true;
    int serial = 0; ///< How many have fallen before it.

    bool operator==(const FallingDrop&) const = default;
};

/// The power-ups that hide in bricks, and those on their way down.
class Drops {
public:
    static constexpr size_t maxFalling = 256;

    Drops(const Pack& pack, const Level& level, Vec2 fieldSize, uint64_t seed);

    std::span<const FallingDrop> falling() const { return m_falling; }

    bool full() const { return m_falling.full(); }
    /// Takes out what hides in a cell.
    Tile uncover(int cell);
    /// There is room for it.
    void letFall(Vec2 position, Tile tile, const PowerUp& powerUp);
    void clearFalling() { m_falling.clear(); }

    /// Moves the good or the bad ones toward `x`, as fast as they fall.
    void attract(bool good, double x);
    /// Lets them fall for a tick, in which the paddle, if there is one, came along its track from
    /// `paddleFrom`.
    void fall(const Paddle* paddle, const PaddleTrack& track, double paddleFrom);
    /// For ticks in which none meets the paddle or leaves the field.
    void fallFreely(int ticks);
    /// Takes out the oldest one that met the paddle.
    std::optional<FallingDrop> takeCaught();
    std::optional<FallingDrop> takeOldest();

    void addTo(StateHash& hash, std::span<const PowerUp> palette) const;

    bool operator==(const Drops&) const = default;

private:
    void hideAtRandom(const Pack& pack, const Level& level, uint64_t seed,
                      std::vector<size_t> free);

    std::vector<Tile> m_hidden; ///< By cell; empty in a level without drops.
    BoundedList<FallingDrop> m_falling;
    Vec2 m_usualSize;
    double m_usualSpeed;
    int m_fallen = 0;
};

/// How much larger than the default one a field looks. Drops and missiles grow with it.
double scaleOfField(Vec2 fieldSize);

} // namespace carom
