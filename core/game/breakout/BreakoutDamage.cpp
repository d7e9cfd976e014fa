#include "core/game/breakout/Breakout.h"

namespace carom {

void Breakout::hitBrick(Ball& ball, int index, double time)
{
    const BrickKind& kind = m_bricks.kindAt(index);
    if (m_settings.ball.takesBrickColor)
        ball.colorOf = m_bricks.tiles()[index];
    const bool pierced = pierces(index);
    if (kind.breakable() || pierced)
        noteProgress(ball);
    const bool ignited = has(Effect::ExplosiveBall) && kind.breakable();
    if (pierced || ignited)
        breakBrick(index, time, ignited);
    else if (has(Effect::WeakBall) && kind.breakable() &&
             m_random.between(0, 100) < m_effects.amountOf(Effect::WeakBall))
        m_bricks.reveal(index);
    else
        damageBrick(index, time);
    if (kind.goal)
        end(Outcome::Won, time);
}

void Breakout::damageBrick(int index, double time)
{
    m_bricks.reveal(index);
    const BrickKind& kind = m_bricks.kindAt(index);
    if (!kind.breakable())
        return;
    if (m_bricks.hit(index, time))
        breakBrick(index, time);
    else
        m_score += kind.hitScore;
}

bool Breakout::pierces(int index) const
{
    return has(Effect::Pierce) && m_bricks.kindAt(index).yieldsToPierce();
}

void Breakout::breakBrick(int index, double time, bool ignited)
{
    removeBrick(index, time);
    m_broken.back().ignited = ignited;
    finishChain(time);
}

/// Nothing grows until the last blast is over, so a cell breaks at most once and every chain ends.
void Breakout::finishChain(double time)
{
    for (size_t done = 0; done < m_broken.size();) {
        const BrokenBrick broken = m_broken[done++];
        if (!m_bricks.kind(broken.tile).explodes && !broken.ignited)
            continue;
        if (const double delay = blastDelayOf(broken); delay > 0 && !m_fuses.full())
            m_fuses.push_back({broken, time + delay});
        else
            blast(broken, time);
    }
    for (const BrokenBrick& broken : m_broken)
        growAround(broken, time);
    m_broken.clear();
    if (m_bricks.breakableLeft() == 0)
        end(Outcome::Won, time);
}

/// A brick that only the ball makes explode takes as long as the slowest explosive kind.
double Breakout::blastDelayOf(const BrokenBrick& broken) const
{
    if (const BrickKind& own = m_bricks.kind(broken.tile); own.explodes)
        return own.blastDelay;
    double delay = 0;
    for (const BrickKind& kind : m_bricks.kinds())
        delay = std::max(delay, kind.explodes ? kind.blastDelay : 0);
    return delay;
}

void Breakout::blast(const BrokenBrick& broken, double time)
{
    m_events.add(brickEvent(EventType::Explode, broken.index, broken.tile, time));
    m_bricks.lattice().visitNeighbours(broken.index, [&](int neighbour) {
        if (m_bricks.tiles()[neighbour] != noTile && m_bricks.kindAt(neighbour).breakable())
            removeBrick(neighbour, time);
    });
}

void Breakout::burnFuses()
{
    const auto isDue = [now = tickTime() + 1e-9](const Fuse& fuse) { return fuse.endsAt <= now; };
    for (const Fuse& fuse : m_fuses) {
        if (isDue(fuse))
            blast(fuse.brick, tickTime());
    }
    std::erase_if(m_fuses, isDue);
    if (!m_broken.empty())
        finishChain(tickTime());
}

void Breakout::spreadBombs()
{
    const Lattice& lattice = m_bricks.lattice();
    const auto isBreakable = [&](int index, bool explosive) {
        return m_bricks.tiles()[index] != noTile && m_bricks.kindAt(index).breakable() &&
               m_bricks.kindAt(index).explodes == explosive;
    };
    // They are listed first, so that the new ones do not spread in their turn.
    for (int index = 0; index < std::ssize(m_bricks.tiles()); ++index) {
        if (isBreakable(index, true))
            m_broken.push_back({index, m_bricks.tiles()[index]});
    }
    for (const BrokenBrick& bomb : m_broken) {
        const Cell from = lattice.cellOf(bomb.index);
        lattice.visitNeighbours(bomb.index, [&](int index) {
            const Cell cell = lattice.cellOf(index);
            if ((cell.row != from.row && cell.column != from.column) || !isBreakable(index, false))
                return;
            m_bricks.remove(index);
            m_bricks.place(index, bomb.tile, tickTime());
            m_events.add(brickEvent(EventType::Grow, index, bomb.tile, tickTime()));
        });
    }
    m_broken.clear();
}

void Breakout::removeBrick(int index, double time)
{
    const Tile tile = m_bricks.tiles()[index];
    m_bricks.remove(index);
    m_broken.push_back({index, tile});
    m_score += m_bricks.kind(tile).score;

    Event event = brickEvent(EventType::Break, index, tile, time);
    m_events.add(event);
    if (m_drops.full())
        return;
    event.type = EventType::Drop;
    event.powerUp = m_drops.uncover(index);
    if (event.powerUp == noTile && has(Effect::Shower))
        event.powerUp = showerDrop();
    if (event.powerUp == noTile)
        return;
    m_drops.letFall(event.position, event.powerUp, powerUp(event.powerUp));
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
        m_bricks.place(index, tile, time);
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
