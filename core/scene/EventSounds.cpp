#include "core/scene/EventSounds.h"

namespace carom {
namespace {

/// Losing sounds the same in every game.
std::optional<Cue> cueFor(const Event& event, const Game& game, const Presenter& presenter)
{
    if (event.type == EventType::Lost)
        return Cue{Sound::BallLost};
    if (event.type == EventType::LifeLost)
        return Cue{game.outcome() == Outcome::Lost ? Sound::GameOver : Sound::Miss};
    if (event.type == EventType::Trigger && game.triggers().decider() == event.trigger &&
        game.outcome() == Outcome::Lost)
        return Cue{Sound::GameOver};
    return presenter.cueFor(event, game);
}

} // namespace

std::vector<Cue> cuesFor(std::span<const Event> events, const Game& game,
                         const Presenter& presenter)
{
    std::vector<Cue> cues;
    for (const Event& event : events) {
        const auto cue = cueFor(event, game, presenter);
        if (cue && std::ranges::find(cues, cue->sound, &Cue::sound) == cues.end())
            cues.push_back(*cue);
    }
    // The lost life says it all.
    if (std::ranges::find(events, EventType::LifeLost, &Event::type) != events.end()) {
        std::erase_if(cues, [](const Cue& cue) {
            return cue.sound == Sound::BallLost || cue.sound == Sound::Expire;
        });
    }
    if (!events.empty() && game.outcome() == Outcome::Won)
        cues.push_back({Sound::Win});
    return cues;
}

} // namespace carom
