#include "core/game/Game.h"

namespace carom {
namespace {

size_t extraEventRoom(const BrickWall& wall, const Level& level)
{
    const bool floods = wall.reactive() || anyActionIs(level.triggers, ActionType::Destroy);
    return (floods ? 3 * wall.allTiles().size() : 0) + level.triggers.size();
}

} // namespace

Game::Game(const Pack& pack, const Level& level, const Lattice& lattice, size_t mostBalls,
           uint64_t seed)
    : m_settings(pack.settingsOf(level)), m_bricks(pack, level, lattice), m_balls(mostBalls),
      m_events(extraEventRoom(m_bricks, level)), m_random(seed), m_lives(m_settings.rules.lives),
      m_groups(groupsInPlay(pack, level), m_settings), m_triggers(pack, level)
{
}

void Game::advance(Glide& hand, int64_t until)
{
    while (running() && m_tick < until) {
        step(hand.next());
        if (!events().empty())
            return;
    }
}

Placement Game::placementOfCell(int index, double time) const
{
    const int group = m_bricks.groupOf(index);
    const Cell cell = m_bricks.cellOf(index);
    if (group < 0)
        return {m_bricks.lattice().brickBox(cell).centre()};
    return m_groups.placementAt(group, time).toField(m_groups.shape(group).placementOf(cell));
}

Box Game::boxInCell(int index) const
{
    if (const int group = m_bricks.groupOf(index); group >= 0)
        return m_groups.shape(group).brick();
    const Vec2 half = m_bricks.lattice().brickBox({}).size() / 2.0;
    return {-half, half};
}

void Game::carryOver(int64_t score, int lives)
{
    m_score = score;
    if (m_settings.rules.lives > 0 && lives > 0)
        m_lives = lives;
}

void Game::takeLiveSettings(const Pack& pack, const Level& level)
{
    for (const Setting& row : settingsTable()) {
        if (row.live)
            row.set(m_settings, pack.value(level, row));
    }
    m_triggers.restore(m_settings);
    ++m_retunings;
}

bool Game::spendLife(double time)
{
    report(EventType::LifeLost, m_balls.front(), time);
    m_triggers.note(TriggerEvent::LifeLost, {});
    if (m_settings.rules.lives > 0 && --m_lives == 0)
        end(Outcome::Lost, time);
    return running();
}

void Game::end(Outcome outcome, double time)
{
    m_outcome = outcome;
    m_endTime = m_events.noEarlierThanAll(time);
}

void Game::report(EventType type, const Ball& ball, double time)
{
    m_events.add({type, time, ball.id, ball.position, ball.velocity});
}

} // namespace carom
