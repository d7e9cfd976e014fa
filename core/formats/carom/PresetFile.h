#pragma once

#include "core/level/Pack.h"

namespace carom {

/// A preset that a designer has saved.
struct OwnPreset {
    std::string name;
    GameMode mode = GameMode::Breakout;
    SettingValues values; ///< Of every setting that the game's presets cover.

    bool operator==(const OwnPreset&) const = default;
};

/// A setting that the file leaves out has its default; a key that no preset covers is passed over.
Result<OwnPreset> parsePreset(std::string_view bytes);
std::string writePreset(const OwnPreset& preset);

} // namespace carom
