#include "core/edits/Presets.h"

#include <algorithm>

namespace carom {
namespace {

/// The default of every setting that a preset covers, but for `changes`.
SettingValues defaultsExcept(std::initializer_list<std::pair<const char*, const char*>> changes,
                             GameMode mode = GameMode::Breakout)
{
    SettingValues values = presetDefaults(mode);
    for (const auto& [key, text] : changes)
        values[&setting(key)] = setting(key).parse(text).value();
    return values;
}

bool isCovered(const Setting& row, GameMode mode)
{
    if (mode == GameMode::Helix)
        return row.key.starts_with("helix.") && row.live;
    return row.key.starts_with("gravity.") || row.key.starts_with("bounce.") ||
           row.key == "ball.speed" || row.key == "ball.maxSpeed";
}

} // namespace

SettingValues presetDefaults(GameMode mode)
{
    SettingValues values;
    for (const Setting& row : settingsTable()) {
        if (isCovered(row, mode))
            values[&row] = row.defaultValue;
    }
    return values;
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
    static const std::vector<Preset> towers{
        {CAROM_TR("Springy"), CAROM_TR("The ball leaves a floor as fast as it hit it."),
         defaultsExcept({}, GameMode::Helix)},
        {CAROM_TR("Steady"), CAROM_TR("The ball always rises to the same height."),
         defaultsExcept({{"helix.bounce", "fixed"}}, GameMode::Helix)},
    };
    // Under gravity, each speed lifts the ball to the ceiling of the default field.
    static const std::vector<Preset> all{
        {CAROM_TR("Lively"), CAROM_TR("Walls send the ball off at random angles. No gravity."),
         defaultsExcept({})},
        {CAROM_TR("Classic"), CAROM_TR("Walls and bricks are mirrors. No gravity."),
         defaultsExcept({{"bounce.sideWalls.mode", "mirror"}, {"bounce.ceiling.mode", "mirror"}})},
        {CAROM_TR("Heavy"), CAROM_TR("Strong gravity, and a paddle that throws the ball hard."),
         defaultsExcept({{"gravity.y", "-14"},
                         {"ball.speed", "28"},
                         {"bounce.paddle.max", "40"},
                         {"bounce.sideWalls.mode", "mirror"},
                         {"bounce.ceiling.mode", "mirror"}})},
        {CAROM_TR("Low gravity"), CAROM_TR("Slow, wide arcs."),
         defaultsExcept({{"gravity.y", "-2.5"},
                         {"ball.speed", "13"},
                         {"bounce.paddle.max", "50"},
                         {"bounce.sideWalls.mode", "mirror"}})},
    };
    return mode == GameMode::Helix ? towers : all;
}

void applyPreset(Pack& pack, int level, const Preset& preset, Scope scope)
{
    for (const auto& [row, value] : preset.values)
        changeSetting(pack, level, *row, value, scope);
}

} // namespace carom
