#include "core/game/breakout/Drops.h"

#include "core/game/Input.h"
#include "core/physics/Random.h"

#include <cmath>
#include <utility>

namespace carom {

Drops::Drops(const Pack& pack, const Level& level, Vec2 fieldSize, uint64_t seed)
    : m_size(Vec2(1.4, 0.6) * scaleOfField(fieldSize)), m_stride(fieldSize.y / 4 * tickSeconds)
{
    if (level.dropCount() == 0)
        return;
    const CellGrid painted = level.grid(Layer::Drops);
    m_hidden.assign(painted.tiles().begin(), painted.tiles().end());
    m_hidden.resize(level.layout.tiles().size());
    m_falling = BoundedList<FallingDrop>(maxFalling);
    hideAtRandom(pack, level, seed);
}

void Drops::hideAtRandom(const Pack& pack, const Level& level, uint64_t seed)
{
    std::vector<size_t> free;
    for (size_t cell = 0; cell < m_hidden.size(); ++cell) {
        const Tile brick = level.layout.tiles()[cell];
        if (m_hidden[cell] == noTile && brick != noTile && pack.kind(brick).breakable())
            free.push_back(cell);
    }
    // By key, so that the order of the palette makes no difference.
    std::vector<std::pair<Tile, int>> wanted(level.randomDrops.begin(), level.randomDrops.end());
    std::ranges::sort(wanted, {}, [&](const auto& entry) { return pack.powerUp(entry.first).key; });

    Random random(seed, Random::Stream::Drops);
    for (auto [tile, count] : wanted) {
        for (; count > 0 && !free.empty(); --count) {
            std::swap(free[random.below(int(free.size()))], free.back());
            m_hidden[free.back()] = tile;
            free.pop_back();
        }
    }
}

Tile Drops::release(int cell, Vec2 position)
{
    if (m_falling.full() || m_hidden[cell] == noTile)
        return noTile;
    m_falling.push_back({position, std::exchange(m_hidden[cell], noTile)});
    return m_falling.back().powerUp;
}

bool Drops::meets(Vec2 drop, Paddle paddle, const PaddleTrack& track, double paddleFrom) const
{
    // A drop is a pill: its height makes a disc, and the rest of its width goes to the paddle.
    const double radius = m_size.y / 2;
    paddle.size.x += m_size.x - m_size.y;
    const double way = paddle.centre.x - paddleFrom;
    const int legs = track.flat() ? 1 : 1 + int(std::min(std::abs(way) / radius, 255.0));
    const Vec2 fall{0, -m_stride / legs};

    paddle.placeOn(track, paddleFrom);
    for (int leg = 1; leg <= legs; ++leg) {
        const Vec2 before = paddle.centre;
        paddle.placeOn(track, paddleFrom + way * leg / legs);
        const Vec2 shift = paddle.centre - before;
        const Solid solid = paddle.solid();
        if (solid.separation(drop + fall).distance <= radius ||
            solid.impactOf({drop + shift, fall - shift, radius}))
            return true;
        drop += fall;
    }
    return false;
}

void Drops::addTo(StateHash& hash, std::span<const PowerUp> palette) const
{
    for (size_t cell = 0; cell < m_hidden.size(); ++cell) {
        if (m_hidden[cell] != noTile)
            hash.add(uint32_t(cell), palette[m_hidden[cell] - 1].key);
    }
    for (const FallingDrop& drop : m_falling)
        hash.add(drop.position, palette[drop.powerUp - 1].key);
}

double scaleOfField(Vec2 fieldSize)
{
    return std::max(fieldSize.x / 28, fieldSize.y / 24);
}

} // namespace carom
