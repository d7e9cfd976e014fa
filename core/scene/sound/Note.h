#pragma once

#include "core/scene/sound/Samples.h"

#include <span>

namespace carom {

/// One of the sine waves of a struck object. Higher ones die sooner, as they do in real objects.
struct Partial {
    double ratio;
    double level;
    double life; ///< As a share of the note's length.
};

using Timbre = std::span<const Partial>;

namespace timbre {

inline constexpr Partial pure[] = {{1, 1, 1}};
inline constexpr Partial soft[] = {{1, 1, 1}, {2, 0.3, 0.6}, {3, 0.1, 0.4}};
inline constexpr Partial wood[] = {{1, 1, 1}, {3.9, 0.3, 0.3}, {9.2, 0.08, 0.12}};
inline constexpr Partial glass[] = {{1, 1, 1}, {2, 0.35, 0.7}, {3, 0.12, 0.45}, {5.4, 0.12, 0.15}};
inline constexpr Partial metal[] = {
    {1, 1, 1}, {1.51, 0.6, 0.8}, {2.76, 0.5, 0.6}, {5.4, 0.25, 0.3}};
inline constexpr Partial reed[] = {{1, 1, 1}, {3, 0.3, 0.9}, {5, 0.14, 0.7}, {7, 0.06, 0.5}};
inline constexpr Partial pluck[] = {
    {1, 1, 1}, {2, 0.55, 0.9}, {3, 0.3, 0.6}, {4, 0.18, 0.45}, {5, 0.1, 0.3}};
/// Waves that are slightly out of tune shimmer, as a section of strings does.
inline constexpr Partial strings[] = {
    {1, 0.8, 1}, {1.004, 0.4, 1}, {1.996, 0.25, 1}, {3.005, 0.12, 0.9}};
/// No waves, but a band of noise around the note's key.
inline constexpr Timbre noise;

} // namespace timbre

/// What the sounds and the music are both made of.
struct Note {
    Timbre timbre;
    double key;     ///< As in MIDI: 69 is the A at 440 Hz.
    double seconds; ///< Until it has died away.
    double level;
    double start = 0;
    double slide = 0;      ///< Semitones over its whole length.
    double attack = 0.003; ///< Seconds until it is fully there.
    double decay = 4;      ///< The more, the sooner it is faint.
};

/// Lengthens `samples` as far as the note needs. The note starts and ends in silence.
void addNote(Samples& samples, const Note& note);

} // namespace carom
