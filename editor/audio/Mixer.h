#pragma once

#include "editor/audio/Synth.h"

#include <cstdint>
#include <span>

namespace carom {

/// Adds up the sounds that are playing. It never clips, and every change of level is a short ramp,
/// since a step would click. It knows nothing of devices or threads.
class Mixer {
public:
    /// One more sound makes the oldest fade out.
    static constexpr int maxVoices = 16;

    /// `samples` has to outlive the sound. A `pitch` of 2 is an octave up.
    void play(std::span<const float> samples, double pitch = 1);
    void fadeOutAll();
    /// Drops every sound at once, for when nothing is listening.
    void clear() { m_voices.clear(); }
    /// From 0 to 1.
    void setGain(float gain);

    /// Fills `out` with the next samples.
    void render(std::span<int16_t> out);

    /// Includes those that are fading out.
    int voiceCount() const { return int(m_voices.size()); }

private:
    struct Voice {
        std::span<const float> samples;
        double pitch;
        double position = 0;
        float level = 1;
        bool fading = false;

        bool finished() const { return level <= 0 || position + 1 >= double(samples.size()); }
        float next();
    };

    std::vector<Voice> m_voices; ///< Oldest first.
    float m_wantedGain = 1;
    float m_gain = 1;
    float m_limiter = 1;
};

} // namespace carom
