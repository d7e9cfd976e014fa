#include "editor/audio/Speaker.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace carom {
namespace {

constexpr int feedMilliseconds = 10;
constexpr int bufferMilliseconds = 50;

} // namespace

Speaker::Speaker()
{
    m_feedTimer.setTimerType(Qt::PreciseTimer);
    m_feedTimer.setInterval(feedMilliseconds);
    connect(&m_feedTimer, &QTimer::timeout, this, &Speaker::feed);
    // Asking also recovers from a lost device, which Qt's signal for new devices does not.
    m_deviceTimer.setInterval(500);
    connect(&m_deviceTimer, &QTimer::timeout, this, &Speaker::openDefaultDevice);
    // Long enough for the last fade to come out of the buffer.
    m_closeTimer.setInterval(4 * bufferMilliseconds);
    m_closeTimer.setSingleShot(true);
    connect(&m_closeTimer, &QTimer::timeout, this, &Speaker::close);
}

Speaker::~Speaker() = default;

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
    if (!m_stream)
        return;
    Samples& samples = m_sounds[sound];
    if (samples.empty())
        samples = synthesize(sound);
    m_mixer.play(samples, pitch);
}

void Speaker::openDefaultDevice()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (m_stream && device.id() == m_device.id())
        return;
    close();
    if (device.isNull())
        return;

    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    m_device = device;
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(format.bytesForDuration(bufferMilliseconds * 1000));
    // Push mode: with a buffer this short, pull mode stays silent.
    m_stream = m_sink->start();
    if (m_stream)
        m_feedTimer.start();
}

void Speaker::close()
{
    m_feedTimer.stop();
    m_stream = nullptr;
    m_sink.reset();
    m_mixer.clear();
}

void Speaker::feed()
{
    // A sink that has lost its device has deleted its stream too.
    if (m_sink->state() == QAudio::StoppedState) {
        close();
        return;
    }
    m_block.resize(size_t(std::max<qsizetype>(m_sink->bytesFree(), 0)) / sizeof(int16_t));
    if (m_block.empty())
        return;
    m_mixer.render(m_block);
    m_stream->write(reinterpret_cast<const char*>(m_block.data()),
                    std::ssize(m_block) * qint64(sizeof(int16_t)));
}

} // namespace carom
