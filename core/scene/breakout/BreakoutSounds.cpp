#include "core/scene/breakout/BreakoutSounds.h"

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
    if (wall.allTiles()[wall.indexOf(event.group, event.cell)] == noTile)
        return std::nullopt;
    return wall.kind(event.tile).breakable() ? Cue{Sound::BrickHit, pitchOfRow(event.cell.row)}
                                             : Cue{Sound::Steel};
}

} // namespace

std::optional<Cue> breakoutCue(const Event& event, const Breakout& game)
{
    switch (event.type) {
    case EventType::Launch:
    case EventType::Rescue:
    case EventType::Nudge: return Cue{Sound::Launch};
    case EventType::Bounce: return bounceCue(event, game);
    case EventType::Break:
        return event.object >= 0 ? Cue{Sound::Pop}
                                 : Cue{Sound::BrickBreak, pitchOfRow(event.cell.row)};
    case EventType::Respawn: return Cue{Sound::Respawn};
    case EventType::Teleport: return Cue{Sound::Respawn, 1.5};
    case EventType::Drop: return Cue{Sound::Drop};
    case EventType::Catch:
        return Cue{game.powerUp(event.powerUp).helps() ? Sound::GoodCatch : Sound::BadCatch};
    case EventType::Expire: return Cue{Sound::Expire};
    case EventType::Fire: return Cue{Sound::Fire};
    case EventType::MissileHit: return Cue{Sound::MissileHit};
    case EventType::Explode: return Cue{Sound::Explosion};
    case EventType::Heal: return Cue{Sound::Heal};
    case EventType::Grow: return Cue{Sound::Grow};
    default: return std::nullopt;
    }
}

} // namespace carom
