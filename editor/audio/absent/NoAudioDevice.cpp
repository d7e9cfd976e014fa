#include "editor/audio/AudioDevice.h"

namespace carom {

bool hasAudioDevices()
{
    return false;
}

std::unique_ptr<AudioDevice> openDefaultAudioDevice()
{
    return nullptr;
}

} // namespace carom
