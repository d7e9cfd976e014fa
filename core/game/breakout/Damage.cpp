#include "core/game/breakout/Damage.h"

#include "core/game/breakout/Breakout.h"
#include "core/game/breakout/Stalls.h"

#include <limits>

namespace carom {

Damage::Damage(const BrickWall& wall) : m_broken(wall.reactive() ? wall.allTiles().size() : 1)
{
    if (wall.reactive() && std::ranges::any_of(wall.kinds(), [](const BrickKind& kind) {
            return kind.blastDelay > 0;
        })) {
        m_fuses = BoundedList<Fuse>(wall.allTiles().size());
        m_doomed.resize(wall.allTiles().size());
    }
}

void Damage::hitBrick(Breakout& game, Ball& ball, int index, double time)
{
    const BrickKind& kind = game.m_bricks.kindAt(index);
    if (game.m_settings.ball.takesBrickColor)
        ball.colorOf = game.m_bricks.allTiles()[index];
    noteHit(game, index);
    const bool pierced = pierces(game, index);
    const bool ignited = game.has(Effect::ExplosiveBall) && kind.breakable();
    const bool weak = !pierced && !ignited && game.has(Effect::WeakBall) && kind.breakable() &&
                      game.m_random.between(0, 100) < game.m_effects.amountOf(Effect::WeakBall);
    const bool breaks = pierced || ignited || game.m_bricks.damage()[index] + 1 >= kind.hits;
    if (pierced || ignited)
        breakBrick(game, index, time, ignited);
    else if (weak)
        game.m_bricks.reveal(index);
    else
        damageBrick(game, index, time);
    if (kind.breakable() || pierced)
        Stalls::noteHit(game, ball, !weak, kind.heals > 0 && !breaks);
    if (kind.goal)
        game.end(Outcome::Won, time);
}

void Damage::damageBrick(Breakout& game, int index, double time)
{
    game.m_bricks.reveal(index);
    const BrickKind& kind = game.m_bricks.kindAt(index);
    if (!kind.breakable())
        return;
    if (game.m_bricks.hit(index, time))
        breakBrick(game, index, time);
    else
        game.m_score += kind.hitScore;
}

bool Damage::pierces(const Breakout& game, int index)
{
    return game.has(Effect::Pierce) && game.m_bricks.kindAt(index).yieldsToPierce();
}

void Damage::breakBrick(Breakout& game, int index, double time, bool ignited)
{
    removeBrick(game, index, time);
    m_broken.back().ignited = ignited;
    finishChain(game, time);
}

/// Nothing grows until the last blast is over, so a cell breaks at most once and every chain ends.
void Damage::finishChain(Breakout& game, double time)
{
    for (size_t done = 0; done < m_broken.size();) {
        const BrokenBrick broken = m_broken[done++];
        if (!game.m_bricks.kind(broken.tile).explodes && !broken.ignited)
            continue;
        if (const double delay = blastDelayOf(game, broken); delay > 0 && !m_fuses.full())
            m_fuses.push_back({broken, time + delay});
        else
            blast(game, broken, time);
    }
    for (const BrokenBrick& broken : m_broken)
        growAround(game, broken, time);
    m_broken.clear();
    winIfCleared(game, time);
}

void Damage::winIfCleared(Breakout& game, double time)
{
    if (game.m_bricks.breakableLeft() == 0 && game.neededFloatersLeft() == 0)
        game.end(Outcome::Won, time);
}

void Damage::destroyGroup(Breakout& game, int group)
{
    const BrickWall& wall = game.m_bricks;
    const bool counts = wall.breakableLeftIn(group) > 0;
    for (auto [index, end] = wall.rangeOf(group); index < end && wall.bricksLeftIn(group) > 0;
         ++index) {
        if (wall.allTiles()[index] != noTile)
            removeBrick(game, index, game.tickTime());
        m_broken.clear();
    }
    if (counts)
        winIfCleared(game, game.tickTime());
}

void Damage::noteHit(Breakout& game, int index)
{
    if (!game.m_triggers.empty())
        game.m_triggers.note(TriggerEvent::Hit, {.group = game.m_bricks.groupOf(index),
                                                 .brick = game.m_bricks.allTiles()[index]});
}

/// A brick that only the ball makes explode takes as long as the slowest explosive kind.
double Damage::blastDelayOf(const Breakout& game, const BrokenBrick& broken)
{
    if (const BrickKind& own = game.m_bricks.kind(broken.tile); own.explodes)
        return own.blastDelay;
    double delay = 0;
    for (const BrickKind& kind : game.m_bricks.kinds())
        delay = std::max(delay, kind.explodes ? kind.blastDelay : 0);
    return delay;
}

void Damage::blast(Breakout& game, const BrokenBrick& broken, double time)
{
    game.m_events.add(brickEvent(game, EventType::Explode, broken.index, broken.tile, time));
    game.m_bricks.visitNeighbours(broken.index, [&](int neighbour) {
        if (game.m_bricks.allTiles()[neighbour] != noTile &&
            game.m_bricks.kindAt(neighbour).breakable())
            removeBrick(game, neighbour, time);
    });
}

void Damage::burnFuses(Breakout& game)
{
    const auto isDue = [now = game.tickTime() + 1e-9](const Fuse& fuse) {
        return fuse.endsAt <= now;
    };
    for (const Fuse& fuse : m_fuses) {
        if (isDue(fuse))
            blast(game, fuse.brick, game.tickTime());
    }
    std::erase_if(m_fuses, isDue);
    if (!m_broken.empty())
        finishChain(game, game.tickTime());
}

double Damage::nextBlast() const
{
    double first = std::numeric_limits<double>::infinity();
    for (const Fuse& fuse : m_fuses)
        first = std::min(first, fuse.endsAt);
    return first;
}

bool Damage::fusesMayClear(const BrickWall& wall)
{
    const auto doom = [&](int index) {
        if (wall.allTiles()[index] != noTile && wall.kindAt(index).breakable() &&
            std::exchange(m_doomed[index], 1) == 0)
            m_broken.push_back({index, wall.allTiles()[index]});
    };
    for (const Fuse& fuse : m_fuses)
        wall.visitNeighbours(fuse.brick.index, doom);
    for (size_t done = 0; done < m_broken.size();) {
        if (const BrokenBrick brick = m_broken[done++]; wall.kind(brick.tile).explodes)
            wall.visitNeighbours(brick.index, doom);
    }
    const bool clears = !m_broken.empty() && std::ssize(m_broken) == wall.breakableLeft();
    for (const BrokenBrick& brick : m_broken)
        m_doomed[brick.index] = 0;
    m_broken.clear();
    return clears;
}

void Damage::spreadBombs(Breakout& game)
{
    const BrickWall& wall = game.m_bricks;
    const auto isBreakable = [&](int index, bool explosive) {
        return game.m_bricks.allTiles()[index] != noTile &&
               game.m_bricks.kindAt(index).breakable() &&
               game.m_bricks.kindAt(index).explodes == explosive;
    };
    // They are listed first, so that the new ones do not spread in their turn.
    for (int index = 0; index < std::ssize(game.m_bricks.allTiles()); ++index) {
        if (isBreakable(index, true))
            m_broken.push_back({index, game.m_bricks.allTiles()[index]});
    }
    for (const BrokenBrick& bomb : m_broken) {
        const Cell from = wall.cellOf(bomb.index);
        wall.visitNeighbours(bomb.index, [&](int index) {
            const Cell cell = wall.cellOf(index);
            if ((cell.row != from.row && cell.column != from.column) || !isBreakable(index, false))
                return;
            game.m_bricks.remove(index);
            game.m_bricks.place(index, bomb.tile, game.tickTime());
            game.m_events.add(brickEvent(game, EventType::Grow, index, bomb.tile, game.tickTime()));
        });
    }
    m_broken.clear();
}

void Damage::removeBrick(Breakout& game, int index, double time)
{
    const Tile tile = game.m_bricks.allTiles()[index];
    game.m_bricks.remove(index);
    m_broken.push_back({index, tile});
    game.m_score += game.m_bricks.kind(tile).score;

    const Event event = brickEvent(game, EventType::Break, index, tile, time);
    game.m_events.add(event);
    game.m_triggers.note(TriggerEvent::Break, {.group = event.group, .brick = tile});
    if (game.m_drops.full())
        return;
    const Tile hidden = game.m_drops.uncover(index);
    letFall(game, event,
            hidden == noTile && game.has(Effect::Shower) ? EffectRules::showerDrop(game) : hidden);
}

void Damage::letFall(Breakout& game, Event broken, Tile drop)
{
    if (drop == noTile || game.m_drops.full())
        return;
    broken.type = EventType::Drop;
    broken.powerUp = drop;
    game.m_drops.letFall(broken.position, drop, game.powerUp(drop));
    game.m_events.add(broken);
}

void Damage::growAround(Breakout& game, const BrokenBrick& broken, double time)
{
    const std::u32string& keys = game.m_bricks.kind(broken.tile).grows;
    if (keys.empty())
        return;
    game.m_bricks.visitNeighbours(broken.index, [&](int index) {
        if (!hasRoomToGrow(game, index))
            return;
        const auto kinds = game.m_bricks.kinds();
        const auto kind =
            std::ranges::find(kinds, keys[game.m_random.below(int(keys.size()))], &BrickKind::key);
        if (kind == kinds.end())
            return;
        const auto tile = Tile(kind - kinds.begin() + 1);
        game.m_bricks.place(index, tile, time);
        game.m_events.add(brickEvent(game, EventType::Grow, index, tile, time));
    });
}

bool Damage::hasRoomToGrow(const Breakout& game, int index)
{
    if (const int group = game.m_bricks.groupOf(index); group >= 0)
        return hasRoomInGroup(game, group, index);
    const Box box = game.m_bricks.lattice().brickBox(game.m_bricks.lattice().cellOf(index));
    // A brick outside the field could never be broken.
    if (game.m_bricks.allTiles()[index] != noTile ||
        distanceTo({{}, game.fieldSize()}, box.centre()) > 0)
        return false;
    if (game.m_settings.paddle.enabled && box.overlaps(game.m_paddle.solid().bounds()))
        return false;
    return std::ranges::none_of(game.m_balls, [&](const Ball& ball) {
        return distanceTo(box, ball.position) < game.m_settings.ball.radius + deepOverlap;
    });
}

bool Damage::hasRoomInGroup(const Breakout& game, int group, int index)
{
    if (game.m_bricks.allTiles()[index] != noTile)
        return false;
    const Placement cell = game.placementOfCell(index, game.tickTime());
    // The balls and the group are at different moments of the tick.
    const double reach =
        game.m_settings.ball.radius + game.m_groups.topSpeed(group) * tickSeconds + deepOverlap;
    return distanceTo({{}, game.fieldSize()}, cell.centre) == 0 &&
           std::ranges::none_of(game.m_balls, [&](const Ball& ball) {
               return distanceTo(game.boxInCell(index), cell.toLocal(ball.position)) < reach;
           });
}

void Damage::healBricks(Breakout& game)
{
    game.m_bricks.heal(game.tickTime(), [&](int index) {
        game.m_events.add(brickEvent(game, EventType::Heal, index, game.m_bricks.allTiles()[index],
                                     game.tickTime()));
    });
}

void Damage::damageObject(Breakout& game, int index, double time)
{
    game.m_triggers.note(TriggerEvent::Hit, {.object = index});
    if (game.m_objects.hit(index, time))
        breakObject(game, index, time);
}

void Damage::breakObject(Breakout& game, int index, double time)
{
    const FieldObject& object = game.objectInfo(index);
    const Event event{.type = EventType::Break,
                      .time = time,
                      .position = game.objects()[index].position,
                      .surface = Surface::Objects,
                      .object = index};
    game.m_score += object.score;
    game.m_events.add(event);
    game.m_triggers.note(TriggerEvent::Break, {.object = index});
    if (!game.knowsFloatersKeys())
        return;
    const auto drop = std::ranges::find(game.powerUps(), object.drop, &PowerUp::key);
    if (drop != game.powerUps().end())
        letFall(game, event, Tile(drop - game.powerUps().begin() + 1));
    if (object.needed)
        winIfCleared(game, time);
}

Event Damage::brickEvent(const Breakout& game, EventType type, int index, Tile tile, double time)
{
    return {.type = type,
            .time = time,
            .position = game.placementOfCell(index, time).centre,
            .cell = game.m_bricks.cellOf(index),
            .tile = tile,
            .group = game.m_bricks.groupOf(index)};
}

void Damage::addTo(StateHash& hash) const
{
    for (const Fuse& fuse : m_fuses)
        hash.add(fuse.brick.index, fuse.endsAt);
}

} // namespace carom
