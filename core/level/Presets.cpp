#include "core/level/Presets.h"

#include <algorithm>

namespace carom {
namespace {

/// The default of every setting that a preset covers, but for `changes`.
SettingValues defaultsExcept(std::initializer_list<std::pair<const char*, const char*>> changes)
{
    SettingValues values;
    for (const Setting& row : settingsTable()) {
        if (row.key.starts_with("gravity.") || row.key.starts_with("bounce.") ||
            row.key == "ball.speed" || row.key == "ball.maxSpeed")
            values[&row] = row.defaultValue;
    }
    for (const auto& [key, text] : changes)
        values[&setting(key)] = setting(key).parse(text).value();
    return values;
}

} // namespace

std::span<const Preset> presets()
{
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
    return all;
}

void applyPreset(Pack& pack, int level, const Preset& preset, Scope scope)
{
    for (const auto& [row, value] : preset.values)
        changeSetting(pack, level, *row, value, scope);
}

const Preset* matchingPreset(const Pack& pack, const Level& level)
{
    const auto all = presets();
    const auto match = std::ranges::find_if(all, [&](const Preset& preset) {
        return std::ranges::all_of(preset.values, [&](const auto& entry) {
            return pack.value(level, *entry.first) == entry.second;
        });
    });
    return match == all.end() ? nullptr : &*match;
}

} // namespace carom
