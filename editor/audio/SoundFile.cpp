#include "editor/audio/SoundFile.h"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>

namespace carom {
namespace {

constexpr int blockSamples = 1 << 16;
constexpr double fadeSeconds = 1;

/// Brings a stream to `sampleRate` with a Lanczos filter, which is widened when the rate goes down
/// so that what is too high to keep does not come back as a false tone.
class Resampler {
public:
    Resampler(int rate, size_t most)
        : m_step(double(rate) / sampleRate), m_width(std::max(m_step, 1.0)), m_most(most)
    {
        const auto sinc = [](double x) {
            return x == 0 ? 1 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x);
        };
        for (int index = 0; index <= lobes * stepsPerLobe; ++index) {
            const double x = double(index) / stepsPerLobe;
            m_kernel.push_back(sinc(x) * sinc(x / lobes));
        }
    }

    void add(float sample) { m_input.push_back(sample); }
    bool isFull() const { return m_output.size() >= m_most; }
    Samples& output() { return m_output; }

    /// Makes as much output as the input so far allows.
    void convert(bool inputEnded, const std::stop_token& stop)
    {
        const double reach = lobes * m_width;
        const double end = double(m_input.size()) - (inputEnded ? 0 : reach);
        while (position() < end && !isFull() && !stop.stop_requested())
            m_output.push_back(m_step == 1 ? m_input[size_t(position())] : filtered(reach));
        const auto used = ptrdiff_t(std::clamp(position() - reach, 0.0, double(m_input.size())));
        m_input.erase(m_input.begin(), m_input.begin() + used);
        m_dropped += double(used);
    }

private:
    static constexpr int lobes = 6;
    static constexpr int stepsPerLobe = 1024;

    double position() const { return double(m_output.size()) * m_step - m_dropped; }

    float filtered(double reach) const
    {
        const double centre = position();
        const auto end = std::min(size_t(centre + reach) + 1, m_input.size());
        double sum = 0;
        for (auto index = size_t(std::max(std::ceil(centre - reach), 0.0)); index < end; ++index) {
            const double distance = std::abs(double(index) - centre) / m_width;
            sum += m_input[index] * m_kernel[size_t(distance * stepsPerLobe)];
        }
        return float(std::clamp(sum / m_width, -1.0, 1.0));
    }

    double m_step; ///< Of the input, for one sample of output.
    double m_width;
    size_t m_most;
    std::vector<double> m_kernel;
    std::vector<float> m_input;
    double m_dropped = 0;
    Samples m_output;
};

float monoOf(const float* frame, int channels)
{
    float sum = 0;
    for (int channel = 0; channel < channels; ++channel)
        sum += std::isfinite(frame[channel]) ? std::clamp(frame[channel], -1.0F, 1.0F) : 0;
    return sum / float(channels);
}

void fadeOut(Samples& samples)
{
    const size_t length = std::min(size_t(fadeSeconds * sampleRate), samples.size());
    for (size_t left = 0; left < length; ++left)
        samples[samples.size() - 1 - left] *= float(left) / float(length);
}

} // namespace

std::optional<Samples> readSoundFile(const std::filesystem::path& path, double mostSeconds,
                                     const std::stop_token& stop)
{
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open(path.c_str(), SFM_READ, &info),
                                                           sf_close);
    if (!file || info.samplerate < 1 || info.channels < 1)
        return std::nullopt;

    // The length that the file claims is not relied on.
    Resampler resampler(info.samplerate, size_t(mostSeconds * sampleRate));
    const sf_count_t blockFrames = blockSamples / info.channels + 1;
    std::vector<float> block(size_t(blockFrames) * info.channels);
    for (bool ended = false; !ended && !resampler.isFull();) {
        const sf_count_t frames = sf_readf_float(file.get(), block.data(), blockFrames);
        for (sf_count_t frame = 0; frame < frames; ++frame)
            resampler.add(monoOf(&block[frame * info.channels], info.channels));
        ended = frames <= 0;
        resampler.convert(ended, stop);
        if (stop.stop_requested())
            return std::nullopt;
    }
    if (resampler.output().empty())
        return std::nullopt;
    if (resampler.isFull())
        fadeOut(resampler.output());
    return std::move(resampler.output());
}

} // namespace carom
