#include "editor/audio/AudioDevice.h"

#include "core/scene/sound/Samples.h"
#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

namespace carom {
namespace {

class QtAudioDevice : public AudioDevice {
public:
    QtAudioDevice(const QAudioDevice& device, const QAudioFormat& format)
        : m_id(device.id()), m_sink(device, format)
    {
        m_sink.setBufferSize(format.bytesForDuration(bufferMilliseconds * 1000));
        // Push mode: with a buffer this short, pull mode stays silent.
        m_stream = m_sink.start();
    }

    bool isDefault() const override { return m_id == QMediaDevices::defaultAudioOutput().id(); }
    int channels() const override { return m_sink.format().channelCount(); }

    std::optional<size_t> room() const override
    {
        // A sink that has lost its device has deleted its stream too.
        if (!m_stream || m_sink.state() == QAudio::StoppedState)
            return std::nullopt;
        return size_t(std::max<qsizetype>(m_sink.bytesFree(), 0) / m_sink.format().bytesPerFrame());
    }

    void write(std::span<const int16_t> samples) override
    {
        m_stream->write(reinterpret_cast<const char*>(samples.data()),
                        qint64(samples.size_bytes()));
    }

private:
    QByteArray m_id;
    QAudioSink m_sink;
    QIODevice* m_stream;
};

} // namespace

bool hasAudioDevices()
{
    return true;
}

std::unique_ptr<AudioDevice> openDefaultAudioDevice()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return nullptr;
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(
        device.minimumChannelCount() > 1 ? device.preferredFormat().channelCount() : 1);
    format.setSampleFormat(QAudioFormat::Int16);
    return std::make_unique<QtAudioDevice>(device, format);
}

} // namespace carom
