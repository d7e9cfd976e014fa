#include "editor/play/PlaySession.h"

namespace carom {
namespace {

constexpr size_t bouncesKept = 8;

} // namespace

PlaySession::PlaySession(Recording recording) : m_recording(std::move(recording)), m_show(game())
{
    seek(game().tick());
}

std::span<const Event> PlaySession::advance(double seconds, Player* player)
{
    const auto events = play(m_clock.ticksFor(seconds), player);
    m_share = game().outcome() == Outcome::Running ? m_clock.share() : 1;
    return events;
}

std::span<const Event> PlaySession::stepOnce(Player* player)
{
    m_share = 1;
    return play(1, player);
}

void PlaySession::seek(int64_t tick)
{
    m_recording.seek(tick);
    // What is only for show was of another moment.
    m_show = Show(game());
    m_ui = makeGameUi(game().settings().mode);
    m_recentBounces.clear();
    m_share = 1;
}

void PlaySession::draw(Scene& scene, bool afresh)
{
    m_show.draw(scene, game(), m_share, afresh);
    if (scene.options.debug)
        presenter().addDebugOverlay(scene, game(), m_recentBounces);
}

std::span<const Event> PlaySession::play(int ticks, Player* player)
{
    m_events.clear();
    m_show.age(ticks * tickSeconds);
    for (; ticks > 0 && (player ? game().outcome() == Outcome::Running : !m_recording.atEnd());
         --ticks) {
        m_show.follow(game(), [&] {
            if (player)
                m_recording.step(player->decide(game()));
            else
                m_recording.replayStep();
        });
        m_events.insert(m_events.end(), game().events().begin(), game().events().end());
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
