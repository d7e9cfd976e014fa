#include "editor/play/PlaySession.h"

namespace carom {
namespace {

constexpr size_t bouncesKept = 8;

} // namespace

PlaySession::PlaySession(const Game& game)
    : m_game(game.clone()), m_presenter(makePresenter(game.settings().mode))
{
    m_presenter->beforeTick(game);
}

std::span<const Event> PlaySession::advance(double seconds, Player& player)
{
    const auto events = play(m_clock.ticksFor(seconds), player);
    m_share = m_game->outcome() == Outcome::Running ? m_clock.share() : 1;
    return events;
}

std::span<const Event> PlaySession::stepOnce(Player& player)
{
    m_share = 1;
    return play(1, player);
}

void PlaySession::draw(Scene& scene, bool afresh)
{
    const uint64_t bricks = m_game->bricks().version();
    if (std::exchange(m_drawnBricks, bricks) != bricks || afresh)
        m_presenter->setFixtures(scene, *m_game);
    if (!scene.options.reducedMotion)
        m_particles.addTo(scene);
    m_presenter->addActors(scene, *m_game, m_share);
    if (scene.options.debug)
        m_presenter->addDebugOverlay(scene, *m_game, m_recentBounces);
}

std::span<const Event> PlaySession::play(int ticks, Player& player)
{
    m_events.clear();
    m_particles.advance(ticks * tickSeconds);
    for (; ticks > 0 && m_game->outcome() == Outcome::Running; --ticks) {
        m_presenter->beforeTick(*m_game);
        m_game->step(player.decide(*m_game));
        m_presenter->afterTick(*m_game, m_particles);
        m_events.insert(m_events.end(), m_game->events().begin(), m_game->events().end());
    }
    for (const Event& event : m_events) {
        if (event.type == EventType::Bounce)
            m_recentBounces.push_back(event);
    }
    if (m_recentBounces.size() > bouncesKept)
        m_recentBounces.erase(m_recentBounces.begin(), m_recentBounces.end() - bouncesKept);
    return m_events;
}

} // namespace carom
