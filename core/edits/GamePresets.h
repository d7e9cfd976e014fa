#pragma once

#include "core/edits/Presets.h"

namespace carom {

/// One game's built-in presets.
struct GamePresets {
    /// `covers` picks the settings that each of them gives a value.
    explicit GamePresets(bool (*covers)(const Setting&))
    {
        for (const Setting& row : settingsTable()) {
            if (covers(row))
                defaults[&row] = row.defaultValue;
        }
    }

    /// `changes` are to the defaults, as keys and values on a command line.
    void add(const char* name, const char* help,
             std::initializer_list<std::pair<const char*, const char*>> changes)
    {
        presets.push_back({name, help, defaults});
        for (const auto& [key, text] : changes)
            presets.back().values[&setting(key)] = setting(key).parse(text).value();
    }

    SettingValues defaults;
    std::vector<Preset> presets;
};

const GamePresets& presetsOf(GameMode mode);

} // namespace carom
