#include "editor/audio/AudioOutput.h"

#include "editor/audio/Speaker.h"

#include <algorithm>

namespace carom {

AudioOutput::AudioOutput(QObject* parent) : QObject(parent), m_speaker(new Speaker)
{
    m_speaker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_speaker, &QObject::deleteLater);
    m_thread.setObjectName("audio");
    m_thread.start();
}

AudioOutput::~AudioOutput()
{
    m_thread.quit();
    m_thread.wait();
}

void AudioOutput::setActive(bool active)
{
    if (std::exchange(m_active, active) != active)
        QMetaObject::invokeMethod(m_speaker, [this, active] { m_speaker->setActive(active); });
}

void AudioOutput::play(Sound sound, double pitch)
{
    if (m_active && !m_muted)
        QMetaObject::invokeMethod(m_speaker,
                                  [this, sound, pitch] { m_speaker->play(sound, pitch); });
}

void AudioOutput::setVolume(double volume)
{
    m_volume = std::clamp(volume, 0.0, 1.0);
    sendGain();
}

void AudioOutput::setMuted(bool muted)
{
    m_muted = muted;
    sendGain();
}

void AudioOutput::sendGain()
{
    const auto gain = float(m_muted ? 0 : m_volume * m_volume);
    QMetaObject::invokeMethod(m_speaker, [this, gain] { m_speaker->setGain(gain); });
}

} // namespace carom
