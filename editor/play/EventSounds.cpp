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
    case EventType::Break: return Cue{Sound::BrickBreak, pitchOfRow(event.cell.row)};
    case EventType::Lost:
        return Cue{game.outcome() == Outcome::Lost ? Sound::GameOver : Sound::Miss};
    default: return std::nullopt;
    }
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
    if (!events.empty() && game.outcome() == Outcome::Won)
        cues.push_back({Sound::Win});
    return cues;
}

} // namespace carom
