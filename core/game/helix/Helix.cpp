#include "core/game/helix/Helix.h"

namespace carom {
namespace {

/// How long a drop from rest takes; 0 if it never begins.
double fallSeconds(double height, double gravity, double topSpeed)
{
    if (gravity == 0)
        return 0;
    const double speed = std::min(std::sqrt(2 * gravity * height), topSpeed);
    return speed / gravity + (height - speed * speed / (2 * gravity)) / topSpeed;
}

} // namespace

Helix::Helix(const Pack& pack, const Level& level, uint64_t seed)
    : Game(pack, level,
           towerLattice(pack.settingsOf(level), level.layout.columns(), level.layout.rows()), 1,
           seed),
      m_tower(m_settings, level.layout, pack.spinOf(level))
{
    m_balls.assign(1, Ball{});
    dropOver(0, m_tower.middleOf(0));
}

void Helix::step(const Input& input)
{
    m_events.clear();
    if (!running())
        return;

    // All turning comes first, so that the ball then moves among floors that stand still.
    if (input.target && !std::isnan(*input.target)) {
        const double most = m_settings.helix.turnSpeed * tickSeconds;
        turnTower(std::clamp(*input.target - m_turn, -most, most));
    }
    holdSpinningFloors();
    const double start = tickTime();
    ++m_tick;
    moveBall(start);

    if (running() && m_bricks.healing()) {
        m_bricks.heal(tickTime(), [&](int index) {
            m_events.add(
                platformEvent(EventType::Heal, m_bricks.lattice().cellOf(index), tickTime()));
        });
    }
    runTriggers();
}

void Helix::placeBall(const BallStart& start)
{
    const Box room = bounds();
    const double top = m_settings.helix.maxFallSpeed;
    m_lowestY = std::clamp(start.position.y, room.low.y, room.high.y);
    setHeight(m_lowestY, std::clamp(start.velocity.y, -top, top));
    setTurn(m_tower.degreesOf(start.position.x));
    m_floorsPassed = m_floorsScored = floorBelow();
    m_streak = 0;
    m_lastSafe.reset();
}

void Helix::retune(const Pack& pack, const Level& level)
{
    takeLiveSettings(pack, level);
    m_tower.setSpin(pack.spinOf(level), m_tick);
}

Box Helix::bounds() const
{
    const double highest = m_tower.heightOn(0) + setting("helix.dropHeight").range.high;
    return {{0, m_tower.bottom()}, {circumference(), highest}};
}

bool Helix::insideBrick(Vec2 centre) const
{
    const int end = m_tower.floorBelow(centre.y);
    for (int row = m_tower.floorAbove(centre.y) + 1; row < end; ++row) {
        if (m_tower.platformAt(tilesOf(row),
                               m_tower.degreesOf(centre.x) - m_tower.spun(row, m_tick)))
            return true;
    }
    return false;
}

uint64_t Helix::hash() const
{
    StateHash hash;
    hash.add(m_tick, m_score, m_lives, outcome(), m_turn, ball().position, ball().velocity);
    hash.add(m_floorsPassed, m_floorsScored, m_streak);
    if (m_lastSafe)
        hash.add(m_lastSafe->column, m_lastSafe->row);
    for (int row = 0; row < m_tower.rows(); ++row)
        hash.add(m_tower.spun(row, m_tick));
    m_bricks.addTo(hash);
    m_triggers.addTo(hash);
    return hash.value();
}

std::optional<Cell> Helix::arriveAt(int row, double time)
{
    auto platform = platformInTheWay(row);
    const bool smashes = platform && smashing();
    for (; smashes && platform && !kindAt(*platform).goal; platform = platformInTheWay(row))
        breakPlatform(*platform, time);
    if (!platform)
        pass(row, time);
    if (platform || smashes)
        m_streak = 0;
    return platform;
}

void Helix::pass(int row, double time)
{
    ++m_streak;
    m_floorsPassed = std::max(m_floorsPassed, row + 1);
    if (row >= m_floorsScored) {
        m_floorsScored = row + 1;
        m_score += int64_t{floorScore} * m_streak;
    }
    Event event = ballEvent(EventType::Pass, time);
    event.cell.row = row;
    m_events.add(event);
}

bool Helix::touch(Cell cell, Vec2 normal, double time)
{
    const int index = m_bricks.lattice().indexOf(cell);
    const BrickKind& kind = kindAt(cell);
    m_bricks.reveal(index);
    m_triggers.note(TriggerEvent::Hit, {.brick = m_bricks.tiles()[index]});
    if (kind.deadly) {
        loseLife(cell, time);
        return false;
    }

    const auto& helix = m_settings.helix;
    const double hitSpeed = std::abs(ball().velocity.y);
    double leaving = -std::min(hitSpeed, helix.maxFallSpeed);
    if (normal == up) {
        m_lastSafe = cell;
        leaving = helix.bounce == TowerBounce::Fixed
                      ? std::sqrt(2 * helix.gravity * helix.bounceHeight)
                      : hitSpeed;
        if (hitSpeed == 0 && leaving == 0 && !kind.goal)
            return false;
    }
    setHeight(ball().position.y, leaving);

    Event event = ballEvent(EventType::Bounce, time, cell);
    event.normal = normal;
    m_events.add(event);
    if (kind.goal)
        end(Outcome::Won, time);
    else if (kind.breakable() && m_bricks.hit(index, time))
        breakPlatform(cell, time);
    else if (kind.breakable())
        m_score += kind.hitScore;
    return running();
}

void Helix::breakPlatform(Cell cell, double time)
{
    m_events.add(platformEvent(EventType::Break, cell, time));
    m_score += kindAt(cell).score;
    m_triggers.note(TriggerEvent::Break, {.brick = tilesOf(cell.row)[cell.column]});
    m_bricks.remove(m_bricks.lattice().indexOf(cell));
}

void Helix::loseLife(std::optional<Cell> hazard, double time)
{
    m_events.add(ballEvent(EventType::Lost, time, hazard));
    if (spendLife(time))
        restart();
}

/// Over the last safe platform. If that has gone, over the nearest one of its floor or of those
/// above.
void Helix::restart()
{
    const int columns = m_tower.columns();
    const Cell last = m_lastSafe.value_or(Cell{0, -1});
    const double turnBefore = m_turn;
    const auto& helix = m_settings.helix;
    for (int row = last.row; row >= 0; --row) {
        // A spinning platform has to be under the ball when that comes down.
        const double height = startHeight(row) - m_tower.heightOn(row);
        const double lead =
            m_tower.spin(row) * fallSeconds(height, helix.gravity, helix.maxFallSpeed);
        for (int tried = 0; tried < columns; ++tried) {
            const int aside = tried % 2 == 0 ? -tried / 2 : (tried + 1) / 2;
            const Cell cell{(last.column + aside + columns) % columns, row};
            if (tilesOf(row)[cell.column] == noTile || kindAt(cell).deadly || kindAt(cell).goal)
                continue;
            const double turn = m_tower.middleOf(cell.column) + m_tower.spun(row, m_tick) + lead;
            dropOver(row, turnBefore + shortWayRound(turn - turnBefore));
            if (!insideBrick(ball().position))
                return;
        }
    }
    dropOver(0, turnBefore + shortWayRound(m_tower.middleOf(0) - turnBefore));
}

double Helix::startHeight(int row) const
{
    const double on = m_tower.heightOn(row);
    const double wanted = on + m_settings.helix.dropHeight;
    return row == 0 ? wanted : std::max(on, std::min(wanted, m_tower.heightUnder(row - 1)));
}

void Helix::dropOver(int row, double turn)
{
    m_lowestY = startHeight(row);
    setHeight(m_lowestY, 0);
    setTurn(turn);
    m_floorsPassed = row;
    m_streak = 0;
}

Event Helix::ballEvent(EventType type, double time, std::optional<Cell> platform) const
{
    Event event{type, time, ball().id, ball().position, ball().velocity};
    if (platform) {
        event.surface = Surface::Bricks;
        event.cell = *platform;
        event.tile = tilesOf(platform->row)[platform->column];
    }
    return event;
}

Event Helix::platformEvent(EventType type, Cell cell, double time) const
{
    const double turn = m_tower.middleOf(cell.column) + m_tower.spun(cell.row, m_tick);
    return {.type = type,
            .time = time,
            .position = {m_tower.xOf(turn), m_bricks.lattice().brickBox(cell).centre().y},
            .cell = cell,
            .tile = tilesOf(cell.row)[cell.column]};
}

} // namespace carom
