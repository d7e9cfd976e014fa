#pragma once

#include "core/level/Pack.h"

/// Edits of settings. Each leaves every range of angles in order, in the pack and in all levels.
/// `level` is an index into `pack.levels`.
namespace carom {

/// Where a change goes, if the level does not override the setting already.
enum class Scope { Pack, Level };

/// Holds `value` within the setting's range. One end of a range of angles pushes the other along.
void changeSetting(Pack& pack, int level, const Setting& setting, double value, Scope scope);

/// Gives the level a value of its own, or hands the setting back to the pack.
void setOverridden(Pack& pack, int level, const Setting& setting, bool overridden);

/// Applies `KEY=VALUE` texts to the pack and over every level's own value.
Result<void> forceSettings(Pack& pack, std::span<const std::string> assignments);

/// Fails if a range of angles runs backwards in `settings`.
Result<void> checkAngleRanges(const Settings& settings);
Message reversedRange(double min, double max);

} // namespace carom
