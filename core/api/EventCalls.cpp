#include "core/api/Handles.h"
#include "core/scene/EventSounds.h"
#include "core/scene/sound/Music.h"
#include "core/scene/sound/Synth.h"

namespace carom {
namespace {

static_assert(CAROM_EVENT_TRIGGER == int(EventType::Trigger) &&
              CAROM_SURFACE_OBJECTS == int(Surface::Objects) &&
              CAROM_SOUND_GAME_OVER == int(Sound::GameOver) && CAROM_SAMPLE_RATE == sampleRate);

int32_t pieceOf(const Event& event, const Session& session)
{
    if (event.object >= 0)
        return idOf(roleOf(session.pack().levels.front().objects[event.object].type), event.object);
    return event.tile == noTile
               ? 0
               : idOf(Role::Brick, session.game().bricks().indexOf(event.group, event.cell));
}

CaromEvent eventOf(const Event& event, const Session& session)
{
    return {.time = event.time,
            .x = event.position.x,
            .y = event.position.y,
            .vx = event.velocity.x,
            .vy = event.velocity.y,
            .nx = event.normal.x,
            .ny = event.normal.y,
            .type = int32_t(event.type),
            .surface = int32_t(event.surface),
            .ball = event.aboutBall() ? idOf(Role::Ball, event.ball) : 0,
            .piece = pieceOf(event, session),
            .kind = event.tile,
            .column = event.cell.column,
            .row = event.cell.row,
            .group = event.group + 1,
            .object = event.object + 1,
            .power_up = event.powerUp,
            .trigger = event.trigger + 1};
}

} // namespace

} // namespace carom

using namespace carom;

const CaromEvent* carom_game_events(CaromGame* game, int32_t* count, size_t size)
{
    return withHandle<const CaromEvent*>(game, [&](CaromGame& own) {
        own.events.items.clear();
        for (const Event& event : own.session.game().events())
            own.events.items.push_back(eventOf(event, own.session));
        return own.events.lend(count, size);
    });
}

const CaromCue* carom_game_cues(CaromGame* game, int32_t* count, size_t size)
{
    return withHandle<const CaromCue*>(game, [&](CaromGame& own) {
        const Game& played = own.session.game();
        own.cues.items.clear();
        if (!played.events().empty()) {
            for (const Cue& cue :
                 cuesFor(played.events(), played, *makePresenter(played.settings().mode)))
                own.cues.items.push_back({int32_t(cue.sound), float(cue.pitch)});
        }
        return own.cues.lend(count, size);
    });
}

int32_t carom_sound_samples(int32_t sound, float* samples, int32_t room)
{
    return guarded<int32_t>([&]() -> int32_t {
        const bool isMusic = sound == CAROM_SOUND_MUSIC;
        if (!isMusic && !checkRange("sound", sound, 0, CAROM_SOUND_GAME_OVER))
            return Failed{};
        if (room > 0 && !samples)
            return refuseNull("pointer to the samples");
        if (isMusic && room <= 0)
            return musicLength();
        const Samples made = isMusic ? composeMusic() : synthesize(Sound(sound));
        std::copy_n(made.begin(), std::clamp(room, 0, int32_t(made.size())), samples);
        return int32_t(made.size());
    });
}
