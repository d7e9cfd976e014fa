#include "editor/play/EventSounds.h"

#include <array>

namespace carom {
namespace {

/// Rows climb a pentatonic scale, so that any run of hits is in tune.
double pitchOfRow(int row)
{
    constexpr std::array scale{3.0 / 2, 5.0 / 4, 9.0 / 8, 1.0, 5.0 / 6, 3.0 / 4};
    return scale[size_t(row / 2) % scale.size()];
}

std::optional<Cue> bounceCue(const Event& event, const Breakout& game)
{
    if (event.surface == Surface::Objects)
        return Cue{Sound::Bumper};
    if (event.surface != Surface::Bricks)
        return Cue{event.surface == Surface::Paddle ? Sound::Paddle : Sound::Wall};
    const BrickWall& wall = game.bricks();
    if (wall.tiles()[wall.lattice().indexOf(event.cell)] == noTile)
        return std::nullopt;
    return wall.kind(event.tile).breakable() ? Cue{Sound::BrickHit, pitchOfRow(event.cell.row)}
                                             : Cue{Sound::Steel};
}

std::optional<Cue> cueFor(const Event& event, const Breakout& game)
{
    switch (event.type) {
    case EventType::Launch:
    case EventType::Nudge: return Cue{Sound::Launch};
    case EventType::Bounce: return bounceCue(event, game);
    case EventType::Break:
        return event.object >= 0 ? Cue{Sound::Pop}
                                 : Cue{Sound::BrickBreak, pitchOfRow(event.cell.row)};
    case EventType::Respawn: return Cue{Sound::Respawn};
    case EventType::Drop: return Cue{Sound::Drop};
    case EventType::Catch:
        return Cue{game.powerUp(event.powerUp).helps() ? Sound::GoodCatch : Sound::BadCatch};
    case EventType::Expire: return Cue{Sound::Expire};
    case EventType::Fire: return Cue{Sound::Fire};
    case EventType::MissileHit: return Cue{Sound::MissileHit};
    case EventType::Explode: return Cue{Sound::Explosion};
    case EventType::Heal: return Cue{Sound::Heal};
    case EventType::Grow: return Cue{Sound::Grow};
    case EventType::Pass: break;
    case EventType::Lost: return Cue{Sound::BallLost};
    case EventType::LifeLost:
        return Cue{game.outcome() == Outcome::Lost ? Sound::GameOver : Sound::Miss};
    }
    return std::nullopt;
}

} // namespace

std::vector<Cue> cuesFor(std::span<const Event> events, const Breakout& game)
{
    std::vector<Cue> cues;
    for (const Event& event : events) {
        const auto cue = cueFor(event, game);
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
