#include "core/edits/SettingEdits.h"

#include "core/base/Text.h"

namespace carom {
namespace {

/// Mends the ranges that a change of `changed` has reversed, by moving their other end.
void keepRangesOrdered(Pack& pack, const Setting& changed)
{
    for (const AngleRange& range : angleRanges()) {
        if (range.min != &changed && range.max != &changed)
            continue;
        const Setting& other = range.min == &changed ? *range.max : *range.min;
        if (pack.packValue(*range.min) > pack.packValue(*range.max))
            pack.setPackValue(other, pack.packValue(changed));
        for (Level& level : pack.levels) {
            if (pack.value(level, *range.min) > pack.value(level, *range.max))
                level.overrides[&other] = pack.value(level, changed);
        }
    }
}

Result<void> forceSetting(Pack& pack, const std::string& assignment)
{
    const size_t equals = assignment.find('=');
    if (equals == std::string::npos)
        return failure("bad-value", {CAROM_TR("\"%1\" is not KEY=VALUE"), {excerpt(assignment)}});
    const std::string key = assignment.substr(0, equals);
    const Setting* row = findSetting(key);
    if (!row) {
        std::vector<std::string> keys;
        for (const Setting& known : settingsTable())
            keys.push_back(known.key);
        const auto meant = nearMiss(key, keys);
        return failure("unknown-key",
                       {meant ? CAROM_TR("there is no setting \"%1\"; did you mean \"%2\"?")
                              : CAROM_TR("there is no setting \"%1\""),
                        {excerpt(key), meant.value_or("")}});
    }
    auto value = row->parse(assignment.substr(equals + 1));
    if (!value) {
        value.error().key = key;
        return tl::unexpected(value.error());
    }
    pack.setPackValue(*row, *value);
    for (Level& level : pack.levels)
        level.overrides.erase(row);
    return {};
}

} // namespace

void changeSetting(Pack& pack, int level, const Setting& setting, double value, Scope scope)
{
    value = setting.nearest(value);
    SettingValues& overrides = pack.levels[level].overrides;
    if (overrides.contains(&setting) || (scope == Scope::Level && value != pack.packValue(setting)))
        overrides[&setting] = value;
    else
        pack.setPackValue(setting, value);
    keepRangesOrdered(pack, setting);
}

void setOverridden(Pack& pack, int level, const Setting& setting, bool overridden)
{
    SettingValues& overrides = pack.levels[level].overrides;
    if (overridden)
        overrides.try_emplace(&setting, pack.packValue(setting));
    else
        overrides.erase(&setting);
    keepRangesOrdered(pack, setting);
}

Result<void> forceSettings(Pack& pack, std::span<const std::string> assignments)
{
    for (const std::string& assignment : assignments) {
        if (auto forced = forceSetting(pack, assignment); !forced)
            return forced;
    }
    for (size_t index = 0; index < pack.levels.size(); ++index) {
        if (auto ordered = checkAngleRanges(pack.settingsOf(pack.levels[index])); !ordered) {
            ordered.error().level = int(index) + 1;
            return ordered;
        }
    }
    // Levels may all override the other end, but a saved pack's own range has to hold too.
    for (const AngleRange& range : angleRanges())
        keepRangesOrdered(pack, *range.min);
    return {};
}

Result<void> checkAngleRanges(const Settings& settings)
{
    for (const AngleRange& range : angleRanges()) {
        const double min = range.min->get(settings);
        const double max = range.max->get(settings);
        if (min > max) {
            return tl::unexpected(
                Problem{.code = "out-of-range",
                        .message = reversedRange(min, max),
                        .key = range.min->key.substr(0, range.min->key.rfind('.'))});
        }
    }
    return {};
}

Message reversedRange(double min, double max)
{
    return {CAROM_TR("min (%1) must not exceed max (%2)"), {numberText(min), numberText(max)}};
}

} // namespace carom
