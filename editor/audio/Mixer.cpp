#include "editor/audio/Mixer.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

constexpr float rampStep = 1 / (0.008F * sampleRate);
constexpr float limiterRecovery = 1 / (0.25F * sampleRate);
constexpr float ceiling = 0.9F;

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
    m_wantedGain = gain > 0 ? std::min(gain, 1.0F) : 0;
}

void Mixer::render(std::span<int16_t> out)
{
    for (int16_t& sample : out) {
        float sum = 0;
        for (Voice& voice : m_voices)
            sum += voice.next();
        // Turning a loud mix down and slowly up again keeps the shape that clipping would square.
        m_limiter =
            std::min(m_limiter + limiterRecovery, ceiling / std::max(std::abs(sum), ceiling));
        m_gain += std::clamp(m_wantedGain - m_gain, -rampStep, rampStep);
        sample = int16_t(std::lround(sum * m_limiter * m_gain * INT16_MAX));
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.finished(); });
}

} // namespace carom
