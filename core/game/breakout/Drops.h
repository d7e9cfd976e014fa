#pragma once

#include "core/game/BoundedList.h"
#include "core/game/StateHash.h"
#include "core/game/breakout/Paddle.h"
#include "core/level/Pack.h"

namespace carom {

struct FallingDrop {
    Vec2 position{};
    Tile powerUp = noTile;
};

/// The power-ups that hide in bricks, and those on their way down.
class Drops {
public:
    static constexpr size_t maxFalling = 256;

    Drops(const Pack& pack, const Level& level, Vec2 fieldSize, uint64_t seed);

    std::span<const FallingDrop> falling() const { return m_falling; }
    Vec2 size() const { return m_size; }

    /// Lets fall what hides in a cell, and returns it.
    Tile release(int cell, Vec2 position);
    void clearFalling() { m_falling.clear(); }

    /// Lets them fall for a tick, in which the paddle, if there is one, came along its track from
    /// `paddleFrom`. Calls `caught(FallingDrop)` for each that it met.
    template <typename Caught>
    void fall(const Paddle* paddle, const PaddleTrack& track, double paddleFrom, Caught caught)
    {
        for (FallingDrop& drop : m_falling) {
            const bool met = paddle && meets(drop.position, *paddle, track, paddleFrom);
            drop.position.y -= m_stride;
            if (met)
                caught(drop);
            if (met || drop.position.y < -m_size.y / 2)
                drop.powerUp = noTile;
        }
        std::erase_if(m_falling, [](const FallingDrop& drop) { return drop.powerUp == noTile; });
    }

    void addTo(StateHash& hash, std::span<const PowerUp> palette) const;

private:
    void hideAtRandom(const Pack& pack, const Level& level, uint64_t seed);
    bool meets(Vec2 drop, Paddle paddle, const PaddleTrack& track, double paddleFrom) const;

    std::vector<Tile> m_hidden; ///< By cell; empty in a level without drops.
    BoundedList<FallingDrop> m_falling;
    Vec2 m_size;
    double m_stride;
};

/// How much larger than the default one a field looks. Drops and missiles grow with it.
double scaleOfField(Vec2 fieldSize);

} // namespace carom
