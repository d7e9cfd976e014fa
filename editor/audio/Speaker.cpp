#include "editor/audio/Speaker.h"

namespace carom {
namespace {

constexpr int feedMilliseconds = 10;

} // namespace

Speaker::Speaker(Opener open) : m_open(open)
{
    m_feedTimer.setTimerType(Qt::PreciseTimer);
    m_feedTimer.setInterval(feedMilliseconds);
    connect(&m_feedTimer, &QTimer::timeout, this, &Speaker::feed);
    // Asking also recovers from a lost device, which Qt's signal for new devices does not.
    m_deviceTimer.setInterval(500);
    connect(&m_deviceTimer, &QTimer::timeout, this, &Speaker::openDefaultDevice);
    // Long enough for the last fade to come out of the buffer.
    m_closeTimer.setInterval(4 * AudioDevice::bufferMilliseconds);
    m_closeTimer.setSingleShot(true);
    connect(&m_closeTimer, &QTimer::timeout, this, &Speaker::close);
}

void Speaker::setActive(bool active)
{
    if (!active) {
        m_deviceTimer.stop();
        m_mixer.fadeOutAll();
        m_closeTimer.start();
        return;
    }
    m_closeTimer.stop();
    m_deviceTimer.start();
    openDefaultDevice();
}

void Speaker::play(Sound sound, double pitch)
{
    if (!m_device)
        return;
    Samples& samples = m_sounds[sound];
    if (samples.empty())
        samples = synthesize(sound);
    m_mixer.play(samples, pitch);
}

void Speaker::openDefaultDevice()
{
    if (m_device && m_device->isDefault())
        return;
    close();
    m_device = m_open();
    if (m_device)
        m_feedTimer.start();
}

void Speaker::close()
{
    m_feedTimer.stop();
    m_device.reset();
    m_mixer.clear();
}

void Speaker::feed()
{
    const std::optional<size_t> room = m_device->room();
    if (!room) {
        close();
        return;
    }
    if (*room == 0)
        return;
    const auto channels = size_t(m_device->channels());
    m_block.resize(*room * channels);
    m_mixer.render(std::span(m_block).first(*room));
    // From the back, so that no sample is written over before it is copied.
    for (size_t index = m_block.size(); index-- > 0;)
        m_block[index] = m_block[index / channels];
    m_device->write(m_block);
}

} // namespace carom
