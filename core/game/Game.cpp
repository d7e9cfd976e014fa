#include "core/game/Game.h"

namespace carom {

Game::Game(const Pack& pack, const Level& level, const Lattice& lattice, size_t mostBalls,
           uint64_t seed)
    : m_settings(pack.settingsOf(level)), m_bricks(pack, level, lattice), m_balls(mostBalls),
      m_events(m_bricks.reactive() ? 3 * m_bricks.tiles().size() : 0), m_random(seed),
      m_lives(m_settings.rules.lives)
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
    ++m_retunings;
}

bool Game::spendLife(double time)
{
    report(EventType::LifeLost, m_balls.front(), time);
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
