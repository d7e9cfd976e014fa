#include "editor/play/PlaySession.h"

namespace carom {

PlaySession::PlaySession(Breakout game) : m_game(std::move(game))
{
    m_before.take(m_game);
}

std::span<const Event> PlaySession::advance(double seconds, Player& player)
{
    const auto events = play(m_clock.ticksFor(seconds), player);
    m_share = m_game.outcome() == Outcome::Running ? m_clock.share() : 1;
    return events;
}

std::span<const Event> PlaySession::stepOnce(Player& player)
{
    m_share = 1;
    return play(1, player);
}

void PlaySession::draw(Scene& scene, bool afresh)
{
    if (std::exchange(m_bricksChanged, false) || afresh)
        setFixtures(scene, m_game);
    addActors(scene, m_game, m_before, m_share);
}

std::span<const Event> PlaySession::play(int ticks, Player& player)
{
    m_events.clear();
    for (; ticks > 0 && m_game.outcome() == Outcome::Running; --ticks) {
        m_before.take(m_game);
        m_game.step(player.decide(m_game));
        for (const Event& event : m_game.events()) {
            m_events.push_back(event);
            m_bricksChanged = m_bricksChanged || event.tile != noTile;
        }
    }
    return m_events;
}

} // namespace carom
