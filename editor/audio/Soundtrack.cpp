#include "editor/audio/Soundtrack.h"

#include "core/formats/files/Media.h"
#include "core/scene/sound/Music.h"
#include "editor/audio/AudioOutput.h"
#include "editor/audio/SoundFile.h"

#include <QFileInfo>

namespace carom {
namespace {

constexpr auto musicKey = "music";

} // namespace

void Soundtrack::choose(const std::string& name, const QString& packFile)
{
    const auto found = findMedia(packFile.toStdString(), name, musicKey);
    const QString file = found ? QString::fromStdString(found->string()) : QString();
    const std::tuple chosen{name, file, QFileInfo(file).lastModified()};
    if (std::exchange(m_chosen, chosen) == chosen)
        return;
    if (!found && !name.empty())
        emit warned(found.error());

    m_audio.setMusic(nullptr);
    m_loader = std::jthread([this, name, found](const std::stop_token& stop) {
        auto own = found ? readSoundFile(*found, mostSeconds, stop) : std::nullopt;
        const bool broken = found && !own;
        const auto music =
            std::make_shared<const Samples>(own ? std::move(*own) : composeMusic(stop));
        QMetaObject::invokeMethod(this, [this, name, stop, broken, music] {
            if (stop.stop_requested())
                return;
            if (broken) {
                emit warned(mediaWarning(
                    CAROM_TR(
                        "\"%1\" is not a sound file that can be read; the built-in one is used"),
                    name, musicKey));
            }
            m_audio.setMusic(music);
            emit started(music);
        });
    });
}

} // namespace carom
