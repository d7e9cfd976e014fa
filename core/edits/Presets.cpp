#include "core/edits/Presets.h"

#include "core/edits/GamePresets.h"

namespace carom {

SettingValues presetDefaults(GameMode mode)
{
    return presetsOf(mode).defaults;
}

SettingValues presetValuesOf(const Pack& pack, const Level& level, GameMode mode)
{
    SettingValues values = presetDefaults(mode);
    for (auto& [row, value] : values)
        value = pack.value(level, *row);
    return values;
}

std::span<const Preset> presets(GameMode mode)
{
    return presetsOf(mode).presets;
}

void applyPreset(Pack& pack, int level, const Preset& preset, Scope scope)
{
    for (const auto& [row, value] : preset.values)
        changeSetting(pack, level, *row, value, scope);
}

} // namespace carom
