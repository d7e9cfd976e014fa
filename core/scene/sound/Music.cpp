#include "core/scene/sound/Music.h"

#include "core/scene/sound/Note.h"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <tuple>
#include <utility>

namespace carom {
namespace {

using namespace timbre;

/// A step is a sixteenth, at 110 beats a minute.
constexpr int samplesPerStep = 6000;
constexpr double stepSeconds = double(samplesPerStep) / sampleRate;
constexpr int stepsPerBar = 16;
constexpr int barsPerPart = 8;
constexpr float peak = 0.8F;

struct Chord {
    int bass;
    std::array<int, 3> keys;
};

constexpr Chord aMinor{45, {57, 60, 64}};
constexpr Chord cMajor{48, {55, 60, 64}};
constexpr Chord dMinor{38, {57, 62, 65}};
constexpr Chord eMinor{40, {55, 59, 64}};
constexpr Chord fMajor{41, {57, 60, 65}};
constexpr Chord gMajor{43, {55, 59, 62}};

/// In a tune, an eighth that holds the note before it, and one that is silent.
constexpr int tie = -1;
constexpr int rest = 0;

struct Bar {
    Chord chord;
    std::array<int, 8> tune;
};

using Strain = std::array<Bar, barsPerPart>;

// clang-format off
constexpr Strain verse{{{aMinor, {76, tie, tie,  81,  79, tie,   76,   74}},
                        {fMajor, {72, tie, tie,  69,  72, tie,   74,  tie}},
                        {cMajor, {76, tie, tie,  79,  76, tie,   74,   72}},
                        {gMajor, {74, tie, tie, tie,  71, tie,   67, rest}},
                        {aMinor, {76, tie, tie,  81,  79, tie,   76,   74}},
                        {fMajor, {72, tie, tie,  69,  72, tie,   77,  tie}},
                        {gMajor, {76, tie,  74, tie,  71, tie,   74,  tie}},
                        {aMinor, {69, tie, tie, tie, tie, tie, rest, rest}}}};

constexpr Strain bridge{{{fMajor, {81, tie, tie, tie,  79, tie, 77, tie}},
                         {gMajor, {79, tie, tie,  74, tie, tie, 79,  81}},
                         {eMinor, {83, tie, tie, tie,  79, tie, 76, tie}},
                         {aMinor, {84, tie,  83,  81, tie, tie, 76, tie}},
                         {dMinor, {77, tie, tie,  81, tie, tie, 77,  76}},
                         {eMinor, {76, tie, tie,  79, tie, tie, 83, tie}},
                         {fMajor, {84, tie, tie,  81, tie, tie, 77,  81}},
                         {gMajor, {83, tie, tie, tie,  86, tie, 83,  79}}}};
// clang-format on

/// Eight bars and how they are played. The patterns have a character for each step: `x` is a
/// stroke and `o` a soft one, and for the bass `x` is the root and `o` its octave.
struct Part {
    const Strain& strain;
    std::string_view kick, snare, hat, bass;
    bool tune;
    bool bells;
};

// clang-format off
constexpr Part parts[] = {
    {verse,  "x.......x.......", "............o...", "..x...x...x...x.", "x.....x.x.....o.", false, false},
    {verse,  "x.....o.x.......", "....x.......x...", "o.x.o.x.o.x.o.xo", "x..x..o.x..x..o.", true, false},
    {bridge, "x...x...x...x...", "....x.......x...", "ooxoooxoooxoooxo", "x.o.x.o.x.o.x.o.", true, false},
    {verse,  "x.....o.x.o.....", "....x.......x..o", "o.xoo.x.o.xoo.xo", "x..x..o.x.xx..o.", true, true}};
// clang-format on
constexpr std::string_view snareFill = "....x...o.o.xoxx";

/// Notes on a ring: what sounds beyond the end is heard at the start.
class Loop {
public:
    explicit Loop(int length) : m_samples(size_t(length)) {}

    void play(int step, Note note)
    {
        const auto level = float(std::exchange(note.level, 1));
        Samples& sound = m_sounds[{note.timbre.data(), note.key, note.seconds}];
        if (sound.empty())
            addNote(sound, note);
        const size_t size = m_samples.size();
        size_t at = size_t(step) * samplesPerStep;
        for (const float sample : sound) {
            at = at < size ? at : at % size;
            m_samples[at++] += level * sample;
        }
    }

    /// With an echo on the dotted eighth.
    void playEchoing(int step, Note note)
    {
        play(step, note);
        note.level *= 0.28;
        play(step + 3, note);
    }

    Samples finish() &&
    {
        const auto [lowest, highest] = std::ranges::minmax(m_samples);
        const float gain = peak / std::max(-lowest, highest);
        for (float& sample : m_samples)
            sample *= gain;
        return std::move(m_samples);
    }

private:
    Samples m_samples;
    std::map<std::tuple<const Partial*, double, double>, Samples> m_sounds;
};

void playDrums(Loop& loop, int start, const Part& part, int bar)
{
    const auto beat = [&](std::string_view pattern, const Note& drum) {
        for (int step = 0; step < stepsPerBar; ++step) {
            Note stroke = drum;
            stroke.level *= pattern[step] == 'x' ? 1 : 0.5;
            if (pattern[step] != '.')
                loop.play(start + step, stroke);
        }
    };
    const std::string_view snare = bar == barsPerPart - 1 ? snareFill : part.snare;
    beat(part.kick, {pure, 47, 0.26, 0.6, 0, -30});
    beat(snare, {noise, 100, 0.2, 0.34});
    beat(snare, {pure, 55, 0.11, 0.2, 0, -5});
    beat(part.hat, {noise, 120, 0.06, 0.12});
    if (bar == 0)
        loop.play(start, {noise, 114, 1.6, 0.1});
}

void playHarmony(Loop& loop, int start, const Part& part, const Chord& chord)
{
    for (const double key : chord.keys)
        loop.play(start, {strings, key, 22 * stepSeconds, 0.09, 0, 0, 0.25, 0});
    constexpr std::array order{0, 1, 2, 1, 0, 2, 1, 2};
    for (int step = 0; step < stepsPerBar; ++step) {
        if (part.bass[step] != '.') {
            const double key = chord.bass + (part.bass[step] == 'o' ? 12 : 0);
            loop.play(start + step, {pluck, key, 3 * stepSeconds, 0.27, 0, 0, 0.006, 1.5});
        }
        if (step % 2 == 0) {
            const double key = chord.keys[order[step / 2]] + 12;
            loop.playEchoing(start + step, {soft, key, 0.3, part.tune ? 0.06 : 0.14});
        }
    }
}

void playTune(Loop& loop, int start, const Part& part, const std::array<int, 8>& tune)
{
    for (size_t eighth = 0; eighth < tune.size(); ++eighth) {
        if (tune[eighth] == tie || tune[eighth] == rest)
            continue;
        size_t end = eighth + 1;
        while (end < tune.size() && tune[end] == tie)
            ++end;
        const int step = start + 2 * int(eighth);
        const double key = tune[eighth];
        const double seconds = double(2 * (end - eighth) + 1) * stepSeconds;
        loop.playEchoing(step, {reed, key, seconds, 0.19, 0, 0, 0.012, 0.6});
        if (part.bells)
            loop.play(step, {glass, key + 12, 0.9, 0.06});
    }
}

} // namespace

int musicLength()
{
    return int(std::size(parts)) * barsPerPart * stepsPerBar * samplesPerStep;
}

Samples composeMusic(const StopToken& stop)
{
    Loop loop(musicLength());
    int start = 0;
    for (const Part& part : parts) {
        for (int bar = 0; bar < barsPerPart; ++bar, start += stepsPerBar) {
            if (stop.stop_requested())
                return {};
            playDrums(loop, start, part, bar);
            playHarmony(loop, start, part, part.strain[bar].chord);
            if (part.tune)
                playTune(loop, start, part, part.strain[bar].tune);
        }
    }
    return std::move(loop).finish();
}

} // namespace carom
