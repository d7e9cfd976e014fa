#pragma once

#include "editor/audio/AudioOutput.h"

/// The volumes that the editor and the game share, and remember from one start to the next.
namespace carom {

/// From 0 to 100.
int rememberedVolume(Channel channel);
/// Sets the volume and remembers it.
void chooseVolume(AudioOutput& audio, Channel channel, int percent);
void restoreVolumes(AudioOutput& audio);

} // namespace carom
