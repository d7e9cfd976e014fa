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
    if (std::exchange(m_active, active) == active)
        return;
    sendGain();
    QMetaObject::invokeMethod(m_speaker, [this, active] { m_speaker->setActive(active); });
}

void AudioOutput::play(Sound sound, double pitch)
{
    if (m_active && !m_muted)
        QMetaObject::invokeMethod(m_speaker,
                                  [this, sound, pitch] { m_speaker->play(sound, pitch); });
}

void AudioOutput::setMusic(const std::shared_ptr<const Samples>& music)
{
    QMetaObject::invokeMethod(m_speaker, [this, music] { m_speaker->mixer().setMusic(music); });
}

void AudioOutput::setMusicPaused(bool paused)
{
    m_musicPaused = paused;
    sendGain();
}

void AudioOutput::setVolume(Channel channel, double volume)
{
    m_volumes[size_t(channel)] = std::clamp(volume, 0.0, 1.0);
    sendGain();
}

void AudioOutput::setMuted(bool muted)
{
    m_muted = muted;
    sendGain();
}

void AudioOutput::sendGain()
{
    const auto gainOf = [this](Channel channel) {
        return float(m_muted ? 0 : volume(channel) * volume(channel));
    };
    const float sounds = gainOf(Channel::Sounds);
    const float music = m_active && !m_musicPaused ? gainOf(Channel::Music) : 0;
    QMetaObject::invokeMethod(m_speaker, [this, sounds, music] {
        m_speaker->mixer().setGain(sounds);
        m_speaker->mixer().setMusicGain(music);
    });
}

} // namespace carom
