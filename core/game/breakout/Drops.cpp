#include "core/game/breakout/Drops.h"

#include "core/base/Random.h"
#include "core/game/Input.h"

#include <cmath>
#include <utility>

namespace carom {
namespace {

bool meets(const FallingDrop& falling, Paddle paddle, const PaddleTrack& track, double paddleFrom)
{
    // A drop is a pill: its height makes a disc, and the rest of its width goes to the paddle.
    const double radius = falling.size.y / 2;
    paddle.size.x += falling.size.x - falling.size.y;
    const Interval heights = track.sweptHeights(paddle.size);
    const double way = paddle.centre.x - paddleFrom;
    if (falling.position.y - falling.stride - falling.size.y > heights.high ||
        std::abs(falling.position.x - paddle.centre.x) >
            std::abs(way) + paddle.size.x / 2 + paddle.size.y + falling.size.y)
        return false;
    const int legs = track.flat() ? 1 : 1 + int(std::min(std::abs(way) / radius, 255.0));
    const Vec2 fall{0, -falling.stride / legs};

    Vec2 drop = falling.position;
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

std::optional<FallingDrop> takeOut(std::vector<FallingDrop>& drops,
                                   std::vector<FallingDrop>::iterator drop)
{
    if (drop == drops.end())
        return std::nullopt;
    const FallingDrop taken = *drop;
    drops.erase(drop);
    return taken;
}

} // namespace

Drops::Drops(const Pack& pack, const Level& level, Vec2 fieldSize, uint64_t seed)
    : m_usualSize(Vec2(1.4, 0.6) * scaleOfField(fieldSize)), m_usualSpeed(fieldSize.y / 4)
{
    const bool hides = level.dropCount() > 0;
    if (hides || std::ranges::count(pack.powerUps, Effect::Shower, &PowerUp::effect) > 0)
        m_falling = BoundedList<FallingDrop>(maxFalling);
    if (!hides)
        return;
    std::vector<size_t> free;
    const auto hide = [&](const CellGrid& layout, const CellGrid& painted) {
        const size_t first = m_hidden.size();
        m_hidden.insert(m_hidden.end(), painted.tiles().begin(), painted.tiles().end());
        m_hidden.resize(first + layout.tiles().size());
        for (size_t cell = first; cell < m_hidden.size(); ++cell) {
            const Tile brick = layout.tiles()[cell - first];
            if (m_hidden[cell] == noTile && brick != noTile && pack.kind(brick).breakable())
                free.push_back(cell);
        }
    };
    hide(level.layout, level.drops);
    for (const BrickGroup& group : level.groups)
        hide(group.layout, group.drops);
    hideAtRandom(pack, level, seed, std::move(free));
}

void Drops::hideAtRandom(const Pack& pack, const Level& level, uint64_t seed,
                         std::vector<size_t> free)
{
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

Tile Drops::uncover(int cell)
{
    return m_hidden.empty() ? noTile : std::exchange(m_hidden[cell], noTile);
}

void Drops::letFall(Vec2 position, Tile tile, const PowerUp& powerUp)
{
    const auto ownOr = [](double own, double usual) { return own > 0 ? own : usual; };
    const double width = ownOr(powerUp.drop.width, m_usualSize.x);
    m_falling.push_back(
        {.position = position,
         .powerUp = tile,
         .size = {width, std::min(ownOr(powerUp.drop.height, m_usualSize.y), width)},
         .stride = ownOr(powerUp.drop.speed, m_usualSpeed) * tickSeconds,
         .helps = powerUp.helps(),
         .magnetic = !powerUp.drop.ignoresMagnets,
         .serial = m_fallen++});
}

void Drops::attract(bool good, double x)
{
    for (FallingDrop& drop : m_falling) {
        if (drop.helps == good && drop.magnetic)
            drop.position.x += std::clamp(x - drop.position.x, -drop.stride, drop.stride);
    }
}

void Drops::fall(const Paddle* paddle, const PaddleTrack& track, double paddleFrom)
{
    for (FallingDrop& drop : m_falling) {
        drop.caught = paddle && meets(drop, *paddle, track, paddleFrom);
        drop.position.y -= drop.stride;
    }
    std::erase_if(m_falling, [](const FallingDrop& drop) {
        return !drop.caught && drop.position.y < -drop.size.y / 2;
    });
}

void Drops::fallFreely(int ticks)
{
    for (FallingDrop& drop : m_falling) {
        double y = drop.position.y;
        for (int tick = 0; tick < ticks; ++tick)
            y -= drop.stride;
        drop.position.y = y;
    }
}

std::optional<FallingDrop> Drops::takeCaught()
{
    return takeOut(m_falling, std::ranges::find(m_falling, true, &FallingDrop::caught));
}

std::optional<FallingDrop> Drops::takeOldest()
{
    return takeOut(m_falling, m_falling.begin());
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
