#include "editor/audio/Volumes.h"

#include <QSettings>

#include <algorithm>

namespace carom {
namespace {

const char* keyOf(Channel channel)
{
    return channel == Channel::Music ? "options/music.volume" : "options/sound.volume";
}

} // namespace

int rememberedVolume(Channel channel)
{
    bool known = false;
    const int percent = QSettings().value(keyOf(channel)).toInt(&known);
    if (known)
        return std::clamp(percent, 0, 100);
    return channel == Channel::Music ? 50 : 70;
}

void chooseVolume(AudioOutput& audio, Channel channel, int percent)
{
    QSettings().setValue(keyOf(channel), std::clamp(percent, 0, 100));
    audio.setVolume(channel, percent / 100.0);
}

void restoreVolumes(AudioOutput& audio)
{
    for (const Channel channel : {Channel::Sounds, Channel::Music})
        audio.setVolume(channel, rememberedVolume(channel) / 100.0);
}

} // namespace carom
