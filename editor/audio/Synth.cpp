#include "editor/audio/Synth.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace carom {
namespace {

/// One of the sine waves of a struck object. Higher ones die sooner, as they do in real objects.
struct Partial {
    double ratio;
    double level;
    double life; ///< As a share of the note's length.
};

constexpr Partial soft[] = {{1, 1, 1}, {2, 0.3, 0.6}, {3, 0.1, 0.4}};
constexpr Partial wood[] = {{1, 1, 1}, {3.9, 0.3, 0.3}, {9.2, 0.08, 0.12}};
constexpr Partial glass[] = {{1, 1, 1}, {2, 0.35, 0.7}, {3, 0.12, 0.45}, {5.4, 0.12, 0.15}};
constexpr Partial metal[] = {{1, 1, 1}, {1.51, 0.6, 0.8}, {2.76, 0.5, 0.6}, {5.4, 0.25, 0.3}};

struct Note {
    std::span<const Partial> timbre;
    double key;     ///< As in MIDI: 69 is the A at 440 Hz.
    double seconds; ///< Until it has died away.
    double level;
    double start = 0;
    double slide = 0; ///< Semitones over its whole length.
};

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

void addPartial(Samples& samples, const Note& note, const Partial& partial)
{
    constexpr double attack = 0.003 * sampleRate;
    const auto first = size_t(note.start * sampleRate);
    const auto length = size_t(note.seconds * partial.life * sampleRate);
    samples.resize(std::max(samples.size(), first + length));

    const double hertz = 440 * std::exp2((note.key - 69) / 12) * partial.ratio;
    const double glide = std::exp2(note.slide / 12 / (note.seconds * sampleRate));
    double turn = 2 * std::numbers::pi * hertz / sampleRate;
    double phase = 0;
    for (size_t i = 0; i < length; ++i) {
        const double age = double(i) / double(length);
        const double envelope = std::min(double(i) / attack, 1.0) * std::exp(-4 * age) * (1 - age);
        samples[first + i] += float(note.level * partial.level * envelope * std::sin(phase));
        phase += turn;
        turn *= glide;
    }
}

} // namespace

Samples synthesize(Sound sound)
{
    Samples samples;
    for (const Note& note : notesOf(sound)) {
        for (const Partial& partial : note.timbre)
            addPartial(samples, note, partial);
    }
    return samples;
}

} // namespace carom
