#pragma once

#include "core/scene/Sound.h"
#include "core/scene/sound/Samples.h"

#include <QThread>

#include <array>
#include <memory>

namespace carom {

class Speaker;

enum class Channel { Sounds, Music };

/// Plays sounds and music on the default device, or does nothing if there is none. No call waits
/// for the device: it is opened and fed on a thread of its own, so a slow frame leaves no gap.
class AudioOutput : public QObject {
    Q_OBJECT

public:
    explicit AudioOutput(QObject* parent = nullptr);
    ~AudioOutput() override;

    /// The device is open, and sounds are played, only while active.
    void setActive(bool active);
    /// A `pitch` of 2 is an octave up.
    void play(Sound sound, double pitch = 1);
    /// What is looped from now on.
    void setMusic(const std::shared_ptr<const Samples>& music);
    void setMusicPaused(bool paused);
    /// From 0 to 1, as a slider would have it: equal steps sound about equal.
    void setVolume(Channel channel, double volume);
    void setMuted(bool muted);

    bool isActive() const { return m_active; }
    double volume(Channel channel) const { return m_volumes[size_t(channel)]; }
    bool isMuted() const { return m_muted; }

private:
    void sendGain();

    QThread m_thread;
    Speaker* m_speaker; ///< Touched only on `m_thread`, which deletes it as it ends.
    std::array<double, 2> m_volumes{1, 1};
    bool m_musicPaused = false;
    bool m_muted = false;
    bool m_active = false;
};

} // namespace carom
