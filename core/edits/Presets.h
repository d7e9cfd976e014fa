#pragma once

#include "core/edits/SettingEdits.h"

namespace carom {

/// A named feel: values for a game's gravity, speeds and bounce rules.
struct Preset {
    const char* name;
    const char* help;
    SettingValues values;
};

std::span<const Preset> presets(GameMode mode = GameMode::Breakout);

/// Every setting that this game's presets cover, at its default.
SettingValues presetDefaults(GameMode mode);
/// The same settings, as the level has them.
SettingValues presetValuesOf(const Pack& pack, const Level& level, GameMode mode);

void applyPreset(Pack& pack, int level, const Preset& preset, Scope scope);

} // namespace carom
