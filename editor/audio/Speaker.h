#pragma once

#include "editor/audio/AudioDevice.h"
#include "editor/audio/Mixer.h"

#include <QTimer>

#include <map>
#include <memory>

namespace carom {

/// Keeps the default sound device fed from a mixer. It lives on the audio thread.
class Speaker : public QObject {
public:
    using Opener = std::unique_ptr<AudioDevice> (*)();

    explicit Speaker(Opener open = openDefaultAudioDevice);

    void setActive(bool active);
    void play(Sound sound, double pitch);
    Mixer& mixer() { return m_mixer; }

private:
    void openDefaultDevice();
    void close();
    void feed();

    std::map<Sound, Samples> m_sounds;
    Mixer m_mixer;
    std::vector<int16_t> m_block;

    Opener m_open;
    std::unique_ptr<AudioDevice> m_device;
    QTimer m_feedTimer{this};
    QTimer m_deviceTimer{this};
    QTimer m_closeTimer{this};
};

} // namespace carom
