#pragma once

#include "core/scene/sound/Synth.h"

#include <cstdint>
#include <memory>
#include <span>

namespace carom {

/// Adds up the music and the sounds. It never clips, and every change of level is a short ramp,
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
    /// Of the sounds, from 0 to 1.
    void setGain(float gain);

    /// Loops it from its start, once the music before it has faded out.
    void setMusic(std::shared_ptr<const Samples> music) { m_wantedMusic = std::move(music); }
    /// At 0 the music waits where it is.
    void setMusicGain(float gain);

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

    float nextOfMusic();

    std::vector<Voice> m_voices; ///< Oldest first.
    float m_wantedGain = 1;
    float m_gain = 1;
    float m_limiter = 1;

    std::shared_ptr<const Samples> m_wantedMusic;
    std::shared_ptr<const Samples> m_music;
    size_t m_musicPosition = 0;
    float m_wantedMusicGain = 0;
    float m_musicGain = 0;
};

} // namespace carom
