#pragma once

#include "core/scene/sound/Samples.h"

#include <filesystem>
#include <optional>
#include <stop_token>

namespace carom {

/// Reads anything that libsndfile does, at any rate and with any number of channels. What lasts
/// longer than `mostSeconds` fades out there. Nothing if the file holds no sound, or on a stop.
std::optional<Samples> readSoundFile(const std::filesystem::path& path, double mostSeconds,
                                     const std::stop_token& stop = {});

} // namespace carom
