#include "core/game/breakout/Breakout.h"

namespace carom {

void Breakout::hitBrick(Ball& ball, int index, double time)
{
    const BrickKind& kind = m_bricks.kindAt(index);
    if (m_settings.ball.takesBrickColor)
        ball.colorOf = m_bricks.tiles()[index];
    if (kind.breakable())
        noteProgress(ball);
    if (kind.breakable() && has(Effect::Pierce))
        breakBrick(index, time);
    else
        damageBrick(index, time);
    if (kind.goal)
        end(Outcome::Won, time);
}

void Breakout::damageBrick(int index, double time)
{
    m_bricks.reveal(index);
    if (m_bricks.kindAt(index).breakable() && m_bricks.hit(index, time))
        breakBrick(index, time);
}

/// Nothing grows until the last blast is over, so a cell breaks at most once and every chain ends.
void Breakout::breakBrick(int index, double time)
{
    removeBrick(index, time);
    for (size_t done = 0; done < m_broken.size();) {
        const BrokenBrick broken = m_broken[done++];
        if (!m_bricks.kind(broken.tile).explodes)
            continue;
        m_events.add(brickEvent(EventType::Explode, broken.index, broken.tile, time));
        m_bricks.lattice().visitNeighbours(broken.index, [&](int neighbour) {
            if (m_bricks.tiles()[neighbour] != noTile && m_bricks.kindAt(neighbour).breakable())
                removeBrick(neighbour, time);
        });
    }
    for (const BrokenBrick& broken : m_broken)
        growAround(broken, time);
    m_broken.clear();
    if (m_bricks.breakableLeft() == 0)
        end(Outcome::Won, time);
}

void Breakout::removeBrick(int index, double time)
{
    const Tile tile = m_bricks.tiles()[index];
    m_bricks.remove(index);
    m_broken.push_back({index, tile});
    m_score += m_bricks.kind(tile).score;

    Event event = brickEvent(EventType::Break, index, tile, time);
    m_events.add(event);
    event.type = EventType::Drop;
    event.powerUp = m_drops.release(index, event.position);
    if (event.powerUp != noTile)
        m_events.add(event);
}

void Breakout::growAround(const BrokenBrick& broken, double time)
{
    const std::u32string& keys = m_bricks.kind(broken.tile).grows;
    if (keys.empty())
        return;
    m_bricks.lattice().visitNeighbours(broken.index, [&](int index) {
        if (!hasRoomToGrow(index))
            return;
        const auto kinds = m_bricks.kinds();
        const auto kind =
            std::ranges::find(kinds, keys[m_random.below(int(keys.size()))], &BrickKind::key);
        if (kind == kinds.end())
            return;
        const auto tile = Tile(kind - kinds.begin() + 1);
        m_bricks.place(index, tile);
        m_events.add(brickEvent(EventType::Grow, index, tile, time));
    });
}

bool Breakout::hasRoomToGrow(int index) const
{
    const Box box = m_bricks.lattice().brickBox(m_bricks.lattice().cellOf(index));
    // A brick outside the field could never be broken.
    if (m_bricks.tiles()[index] != noTile || distanceTo({{}, fieldSize()}, box.centre()) > 0)
        return false;
    if (m_settings.paddle.enabled && box.overlaps(m_paddle.solid().bounds()))
        return false;
    return std::ranges::none_of(m_balls, [&](const Ball& ball) {
        return distanceTo(box, ball.position) < m_settings.ball.radius + deepOverlap;
    });
}

void Breakout::healBricks()
{
    m_bricks.heal(tickTime(), [&](int index) {
        m_events.add(brickEvent(EventType::Heal, index, m_bricks.tiles()[index], tickTime()));
    });
}

void Breakout::damageObject(int index, double time)
{
    if (!m_objects.hit(index, time))
        return;
    m_score += objectInfo(index).score;
    m_events.add({.type = EventType::Break,
                  .time = time,
                  .position = objects()[index].position,
                  .surface = Surface::Objects,
                  .object = index});
}

Event Breakout::brickEvent(EventType type, int index, Tile tile, double time) const
{
    const Cell cell = m_bricks.lattice().cellOf(index);
    return {.type = type,
            .time = time,
            .position = m_bricks.lattice().brickBox(cell).centre(),
            .cell = cell,
            .tile = tile};
}

} // namespace carom
