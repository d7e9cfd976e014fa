#include "core/edits/Presets.h"

#include "core/edits/breakout/BreakoutPresets.h"
#include "core/edits/helix/HelixPresets.h"

#include <algorithm>
#include <array>

namespace carom {
namespace {

const GamePresets& presetsOf(GameMode mode)
{
    static const std::array all{breakoutPresets(), helixPresets()};
    return all.at(size_t(mode));
}

} // namespace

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
