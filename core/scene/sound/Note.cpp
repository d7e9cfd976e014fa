#include "core/scene/sound/Note.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace carom {
namespace {

/// Adds `wave(turn)` under the note's envelope, where `turn` is the pitch in radians a sample.
template <typename Wave>
void addWave(Samples& samples, const Note& note, const Partial& partial, Wave wave)
{
    const auto first = size_t(note.start * sampleRate);
    const auto length = size_t(note.seconds * partial.life * sampleRate);
    samples.resize(std::max(samples.size(), first + length));

    const double hertz = 440 * std::exp2((note.key - 69) / 12) * partial.ratio;
    const double glide = std::exp2(note.slide / 12 / (note.seconds * sampleRate));
    const double fade = std::exp(-note.decay / double(length));
    double turn = 2 * std::numbers::pi * hertz / sampleRate;
    double level = note.level * partial.level;
    for (size_t i = 0; i < length; ++i) {
        const double rise = std::min(double(i) / (note.attack * sampleRate), 1.0);
        samples[first + i] += float(level * rise * (1 - double(i) / double(length)) * wave(turn));
        turn *= glide;
        level *= fade;
    }
}

} // namespace

void addNote(Samples& samples, const Note& note)
{
    for (const Partial& partial : note.timbre) {
        addWave(samples, note, partial,
                [phase = 0.0](double turn) mutable { return std::sin(phase += turn); });
    }
    if (!note.timbre.empty())
        return;
    addWave(samples, note, timbre::pure[0],
            [random = std::minstd_rand(), low = 0.0, band = 0.0](double turn) mutable {
                // A state-variable filter, which is stable up to about a radian a sample.
                const double width = std::min(turn, 1.0);
                const double white = 2 * double(random()) / std::minstd_rand::max() - 1;
                low += width * band;
                band += width * (white - low - band);
                return std::tanh(band / std::sqrt(width));
            });
}

} // namespace carom
