#pragma once

#include "core/base/Problem.h"
#include "core/scene/sound/Samples.h"

#include <QDateTime>
#include <QObject>

#include <memory>
#include <optional>
#include <thread>
#include <tuple>

namespace carom {

class AudioOutput;

/// Gives the audio output a pack's music, or else ours. Both are made ready on another thread.
class Soundtrack : public QObject {
    Q_OBJECT

public:
    /// Of a pack's own music.
    static constexpr double mostSeconds = 600;

    explicit Soundtrack(AudioOutput& audio) : m_audio(audio) {}

    /// `name` is the pack's `music`. Does nothing if neither it nor its file has changed.
    void choose(const std::string& name, const QString& packFile);

signals:
    /// The pack's music cannot be used.
    void warned(const carom::Problem& problem);
    void started(std::shared_ptr<const carom::Samples> music);

private:
    AudioOutput& m_audio;
    std::optional<std::tuple<std::string, QString, QDateTime>> m_chosen;
    std::jthread m_loader;
};

} // namespace carom
