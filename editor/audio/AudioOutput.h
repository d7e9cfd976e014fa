#pragma once

#include "editor/audio/Sound.h"

#include <QThread>

namespace carom {

class Speaker;

/// Plays the game's sounds on the default device, or does nothing if there is none. No call waits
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
    /// From 0 to 1, as a slider would have it: equal steps sound about equal.
    void setVolume(double volume);
    void setMuted(bool muted);

    bool isActive() const { return m_active; }
    double volume() const { return m_volume; }
    bool isMuted() const { return m_muted; }

private:
    void sendGain();

    QThread m_thread;
    Speaker* m_speaker; ///< Touched only on `m_thread`, which deletes it as it ends.
    double m_volume = 1;
    bool m_muted = false;
    bool m_active = false;
};

} // namespace carom
