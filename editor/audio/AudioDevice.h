#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace carom {

/// A sound device that is open for 16-bit samples at `sampleRate`. The folder `multimedia` has the
/// one there is, and the build takes `absent` in its place where Qt has no Multimedia.
class AudioDevice {
public:
    static constexpr int bufferMilliseconds = 50;

    virtual ~AudioDevice() = default;

    virtual bool isDefault() const = 0;
    virtual int channels() const = 0;
    /// How many samples of each channel it can take now. Nothing once it is lost.
    virtual std::optional<size_t> room() const = 0;
    /// The channels' samples take turns.
    virtual void write(std::span<const int16_t> samples) = 0;
};

bool hasAudioDevices();
/// Null if there is none.
std::unique_ptr<AudioDevice> openDefaultAudioDevice();

} // namespace carom
