#include "core/scene/sound/Synth.h"

#include "core/scene/sound/Note.h"

namespace carom {
namespace {

using namespace timbre;

/// All in C major, so that sounds that overlap agree.
std::vector<Note> notesOf(Sound sound)
{
    switch (sound) {
    case Sound::Launch: return {{soft, 60, 0.26, 0.3, 0, 24}};
    case Sound::Paddle: return {{wood, 60, 0.22, 0.4}, {soft, 48, 0.14, 0.2, 0, -5}};
    case Sound::Wall: return {{wood, 67, 0.1, 0.26}};
    case Sound::BrickHit: return {{wood, 72, 0.14, 0.36}};
    case Sound::BrickBreak: return {{glass, 72, 0.3, 0.28}, {glass, 79, 0.32, 0.18, 0.035}};
    case Sound::Steel: return {{metal, 81, 0.34, 0.15}, {wood, 57, 0.06, 0.16}};
    case Sound::Bumper: return {{soft, 55, 0.2, 0.36, 0, 14}, {wood, 76, 0.07, 0.12}};
    case Sound::Pop: return {{pure, 72, 0.12, 0.36, 0, 22}, {noise, 100, 0.08, 0.16}};
    case Sound::Respawn:
        return {{pure, 67, 0.4, 0.42, 0, 12, 0.12, 1}, {glass, 91, 0.25, 0.06, 0.2}};
    case Sound::Drop: return {{pure, 88, 0.12, 0.26, 0.03}, {pure, 84, 0.2, 0.22, 0.1}};
    case Sound::GoodCatch:
        return {{reed, 72, 0.14, 0.24},
                {reed, 76, 0.14, 0.24, 0.05},
                {reed, 79, 0.14, 0.24, 0.1},
                {glass, 84, 0.5, 0.26, 0.15}};
    case Sound::BadCatch:
        return {{reed, 59, 0.2, 0.3, 0, -1},
                {reed, 53, 0.5, 0.3, 0.12, -5},
                {reed, 52, 0.5, 0.16, 0.12, -5}};
    case Sound::Expire: return {{soft, 79, 0.14, 0.25}, {soft, 72, 0.3, 0.22, 0.09, -2}};
    case Sound::Fire: return {{reed, 91, 0.18, 0.22, 0, -26}, {noise, 98, 0.24, 0.16, 0, -14}};
    case Sound::MissileHit: return {{noise, 88, 0.2, 0.34, 0, -18}, {pure, 52, 0.14, 0.26, 0, -12}};
    case Sound::Explosion:
        return {{noise, 78, 0.9, 0.45, 0, -40},
                {soft, 43, 0.55, 0.34, 0, -16},
                {noise, 102, 0.12, 0.14}};
    case Sound::Heal:
        return {{pure, 76, 0.3, 0.3, 0, 0, 0.03, 2}, {pure, 81, 0.4, 0.2, 0.1, 0, 0.03, 2}};
    case Sound::Grow:
        return {{wood, 55, 0.12, 0.28, 0, 4},
                {wood, 60, 0.12, 0.28, 0.06, 4},
                {wood, 64, 0.18, 0.28, 0.12, 4}};
    case Sound::BallLost: return {{soft, 62, 0.28, 0.26, 0, -10}};
    case Sound::MenuMove: return {{wood, 79, 0.05, 0.32}};
    case Sound::MenuChoose: return {{soft, 72, 0.1, 0.24}, {soft, 79, 0.22, 0.24, 0.06}};
    case Sound::Miss: return {{soft, 64, 0.35, 0.3, 0, -3}, {soft, 57, 0.8, 0.36, 0.14, -12}};
    case Sound::Win:
        return {{glass, 72, 0.5, 0.24},       {glass, 76, 0.5, 0.24, 0.1},
                {glass, 79, 0.5, 0.24, 0.2},  {glass, 84, 1.5, 0.24, 0.32},
                {glass, 76, 1.5, 0.12, 0.33}, {soft, 60, 1.5, 0.18, 0.32}};
    case Sound::GameOver:
        return {{soft, 64, 0.7, 0.3},
                {soft, 60, 0.7, 0.3, 0.22},
                {soft, 57, 1.6, 0.3, 0.44},
                {soft, 45, 1.6, 0.2, 0.44}};
    }
    return {};
}

} // namespace

Samples synthesize(Sound sound)
{
    Samples samples;
    for (const Note& note : notesOf(sound))
        addNote(samples, note);
    return samples;
}

} // namespace carom
