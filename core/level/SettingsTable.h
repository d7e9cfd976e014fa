#pragma once

#include "core/level/Property.h"
#include "core/level/Settings.h"

#include <optional>
#include <span>

namespace carom {

/// A row of the settings table.
struct Setting : Property<Settings> {
    const char* group = "";          ///< Its heading in the property panel.
    bool live = false;               ///< Whether a change acts on a game that is running.
    std::optional<GameMode> onlyFor; ///< Nothing if every game uses it.
    bool writtenAtDefault = true;    ///< Else a file that does not use it does not name it.

    /// Whether that game uses it. A level keeps its values of the others all the same.
    bool appliesTo(GameMode mode) const { return onlyFor.value_or(mode) == mode; }
};

/// Two settings that bound a range of angles, so that `min` may not exceed `max`.
struct AngleRange {
    const Setting* min;
    const Setting* max;
    const Setting* mode; ///< Null unless the range belongs to a bounce rule.
};

/// Every setting, in the order of the file.
std::span<const Setting> settingsTable();
std::span<const AngleRange> angleRanges();

/// Null if there is no such setting.
const Setting* findSetting(std::string_view key);
/// For a key that is known to exist; throws `std::out_of_range` otherwise.
const Setting& setting(std::string_view key);

/// One floor's entry in `helix.spin`.
const PropertyInfo& spinProperty();

const Settings& defaultSettings();

bool operator==(const Settings& a, const Settings& b);

} // namespace carom
