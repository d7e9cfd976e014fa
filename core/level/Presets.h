#pragma once

#include "core/level/SettingEdits.h"

namespace carom {

/// A named feel: values for gravity, the ball's speeds and every bounce rule.
struct Preset {
    const char* name;
    const char* help;
    SettingValues values;
};

std::span<const Preset> presets();

void applyPreset(Pack& pack, int level, const Preset& preset, Scope scope);

/// The preset that the level plays by, or null.
const Preset* matchingPreset(const Pack& pack, const Level& level);

} // namespace carom
