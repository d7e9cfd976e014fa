#pragma once

#include "editor/audio/Mixer.h"

#include <QAudioDevice>
#include <QTimer>

#include <map>
#include <memory>

class QAudioSink;
class QIODevice;

namespace carom {

/// Keeps the default sound device fed from a mixer. It lives on the audio thread.
class Speaker : public QObject {
public:
    Speaker();
    ~Speaker() override;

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

    QAudioDevice m_device;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_stream = nullptr;
    QTimer m_feedTimer{this};
    QTimer m_deviceTimer{this};
    QTimer m_closeTimer{this};
};

} // namespace carom
