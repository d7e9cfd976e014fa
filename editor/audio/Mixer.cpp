#include "editor/audio/Mixer.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

constexpr float rampStep = 1 / (0.008F * sampleRate);
constexpr float musicRampStep = 1 / (0.08F * sampleRate);
constexpr float limiterRecovery = 1 / (0.25F * sampleRate);
constexpr float ceiling = 0.9F;

float withinUnit(float gain)
{
    return gain > 0 ? std::min(gain, 1.0F) : 0;
}

} // namespace

float Mixer::Voice::next()
{
    if (finished())
        return 0;
    const auto index = size_t(position);
    const float value =
        level * std::lerp(samples[index], samples[index + 1], float(position - double(index)));
    position += pitch;
    level -= fading ? rampStep : 0;
    return value;
}

void Mixer::play(std::span<const float> samples, double pitch)
{
    if (m_voices.empty())
        m_gain = m_wantedGain;
    if (std::ranges::count(m_voices, false, &Voice::fading) == maxVoices) {
        const auto oldest = std::ranges::find(m_voices, false, &Voice::fading);
        // One that has not been heard yet needs no fade, so a burst of any size stays in the cap.
        if (oldest->position == 0)
            m_voices.erase(oldest);
        else
            oldest->fading = true;
    }
    m_voices.push_back({samples, std::isnan(pitch) ? 1 : std::clamp(pitch, 0.25, 4.0)});
}

void Mixer::fadeOutAll()
{
    for (Voice& voice : m_voices)
        voice.fading = true;
}

void Mixer::setGain(float gain)
{
    m_wantedGain = withinUnit(gain);
}

void Mixer::setMusicGain(float gain)
{
    m_wantedMusicGain = withinUnit(gain);
}

float Mixer::nextOfMusic()
{
    if (m_musicGain == 0 && m_music != m_wantedMusic) {
        m_music = m_wantedMusic;
        m_musicPosition = 0;
    }
    const bool audible = m_music && !m_music->empty() && m_music == m_wantedMusic;
    const float wanted = audible ? m_wantedMusicGain : 0;
    m_musicGain = std::clamp(wanted, m_musicGain - musicRampStep, m_musicGain + musicRampStep);
    if (m_musicGain == 0)
        return 0;
    m_musicPosition %= m_music->size();
    return m_musicGain * (*m_music)[m_musicPosition++];
}

void Mixer::render(std::span<int16_t> out)
{
    for (int16_t& sample : out) {
        float sum = 0;
        for (Voice& voice : m_voices)
            sum += voice.next();
        m_gain += std::clamp(m_wantedGain - m_gain, -rampStep, rampStep);
        sum = sum * m_gain + nextOfMusic();
        // Turning a loud mix down and slowly up again keeps the shape that clipping would square.
        m_limiter =
            std::min(m_limiter + limiterRecovery, ceiling / std::max(std::abs(sum), ceiling));
        sample = int16_t(std::lround(sum * m_limiter * INT16_MAX));
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.finished(); });
}

} // namespace carom
