#include "core/lab/Axis.h"

#include "core/base/Text.h"
#include "core/edits/SettingEdits.h"
#include "core/level/GameProfile.h"

namespace carom {
namespace {

bool isNumber(const PropertyInfo& info)
{
    return info.type == ValueType::Number || info.type == ValueType::Integer;
}

template <typename Owner>
const Property<Owner>* findAmong(std::span<const Property<Owner>> properties,
                                 const PropertyInfo* info)
{
    const auto found =
        std::ranges::find(properties, info, [](const PropertyInfo& each) { return &each; });
    return found == properties.end() ? nullptr : &*found;
}

/// Calls `use(owner, property)` for the part's number, if the level has it.
template <typename AnyPack, typename AnyLevel, typename Use>
void withPart(AnyPack& pack, AnyLevel& level, const PartValue& part, Use use)
{
    static const auto amount = bindProperty<PowerUp>(CAROM_MEMBER(amount), {});
    static const auto seconds = bindProperty<PowerUp>(CAROM_MEMBER(seconds), {});
    const auto useIfFound = [&](auto& owner, const auto* property) {
        if (property)
            use(owner, *property);
    };
    if (part.holder == Holder::Object) {
        if (part.which < level.objects.size()) {
            auto& object = level.objects[part.which];
            useIfFound(object, findAmong(objectProperties(object.type), part.info));
        }
    } else if (part.holder == Holder::Group) {
        if (const int group = level.groupWithId(part.id); group >= 0)
            useIfFound(level.groups[group], findAmong(groupProperties(), part.info));
    } else if (part.holder == Holder::Brick) {
        if (const Tile tile = tileWithKey(pack.bricks, part.which); tile != noTile)
            useIfFound(pack.bricks[tile - 1], findAmong(brickProperties(), part.info));
    } else if (const Tile tile = tileWithKey(pack.powerUps, part.which); tile != noTile) {
        auto& powerUp = pack.powerUps[tile - 1];
        useIfFound(powerUp, part.info == &effectInfo(powerUp.effect).amount ? &amount
                            : part.info == &powerUpSecondsProperty()
                                ? &seconds
                                : findAmong(powerUpOptions(), part.info));
    }
}

/// To the first power of ten that divides `size` into at least so many parts.
double rounded(double value, double size, double parts)
{
    double scale = 1;
    while (size * scale < parts && std::abs(value) * scale < 1e14 && scale < 1e15)
        scale *= 10;
    return double(int64_t(value * scale + (value < 0 ? -0.5 : 0.5))) / scale;
}

/// From half to twice the value, if it is a size. For an angle, a place or a 0, the usual range.
Interval rangeRound(const PropertyInfo& info, double value)
{
    const bool isSize = value > 0 && info.range.low >= 0 && info.range.high > 100;
    if (!isSize)
        return {std::min(info.usualRange.low, value), std::max(info.usualRange.high, value)};
    if (info.type == ValueType::Integer)
        return {info.nearest(std::max(std::floor(value / 2), 1.0)),
                info.nearest(std::max(2 * value, value + 3))};
    return {info.nearest(rounded(value / 2, value / 2, 10)),
            info.nearest(rounded(2 * value, 2 * value, 10))};
}

tl::unexpected<Problem> refusal(Message message)
{
    return failure("bad-value", std::move(message));
}

Result<Axis> unknown(const std::string& key, const std::vector<std::string>& keys)
{
    const Setting* row = findSetting(key);
    if (row && !isNumber(*row))
        return refusal({"%1 is not a number, so it cannot be varied", {key}});
    if (row)
        return refusal({"this level's game does not use %1", {key}});
    const bool ofPart = key.starts_with("bricks.") || key.starts_with("powerUps.") ||
                        key.starts_with("objects.") || key.starts_with("groups.");
    const char* what = ofPart ? "number to vary called" : "setting";
    const auto meant = nearMiss(key, keys);
    return refusal(
        meant ? Message{"there is no %3 \"%1\"; did you mean \"%2\"?", {excerpt(key), *meant, what}}
              : Message{"there is no %2 \"%1\"", {excerpt(key), what}});
}

Result<Axis> parseAmong(std::string_view text, bool withSteps, bool mayStandAlone,
                        const std::vector<Axis>& axes)
{
    // A kind's key may itself be an equals sign or a colon.
    std::vector<std::string> keys;
    std::ranges::transform(axes, std::back_inserter(keys), &Axis::key);
    const auto key = std::ranges::find_if(keys, [&](const std::string& each) {
        return text == each || text.starts_with(each + '=');
    });
    if (key == keys.end())
        return unknown(std::string(text.substr(0, text.find('='))), keys);
    Axis axis = axes[key - keys.begin()];
    if (text == *key && mayStandAlone)
        return axis;

    std::vector<std::string_view> parts;
    for (std::string_view rest = text.substr(key->size()); !rest.empty();
         rest.remove_prefix(parts.back().size() + 1))
        parts.push_back(rest.substr(1, rest.find(':', 1) - 1));
    if (parts.size() != (withSteps ? 3 : 2))
        return refusal({"\"%1\" must have the form %2",
                        {excerpt(text), withSteps ? "KEY=FROM:TO:STEPS" : "KEY=FROM:TO"}});
    const double steps = withSteps ? parseNumber(parts[2]).value_or(0) : 2;
    if (steps < 1 || steps > Axis::mostSteps || steps != int(steps))
        return refusal(
            {"STEPS must be a whole number from 1 to %1", {std::to_string(Axis::mostSteps)}});
    axis.steps = int(steps);
    for (const auto& [end, part] :
         {std::pair(&axis.from, parts[0]), std::pair(&axis.to, parts[1])}) {
        Result<double> value = axis.info().parse(part);
        if (!value) {
            value.error().key = *key;
            return tl::unexpected(value.error());
        }
        *end = *value;
    }
    return axis;
}

} // namespace

Result<Axis> Axis::parse(std::string_view text, bool withSteps)
{
    std::vector<Axis> axes;
    for (const Setting& row : settingsTable()) {
        if (isNumber(row))
            axes.push_back({&row});
    }
    return parseAmong(text, withSteps, false, axes);
}

Result<Axis> Axis::parse(std::string_view text, bool withSteps, const Pack& pack,
                         const Level& level)
{
    return parseAmong(text, withSteps, !withSteps, allOf(pack, level));
}

std::vector<Axis> Axis::allOf(const Pack& pack, const Level& level)
{
    std::vector<Axis> axes;
    const auto add = [&](Axis axis) {
        if (!isNumber(axis.info()))
            return;
        const Interval range = rangeRound(axis.info(), axis.valueIn(pack, level).value());
        axis.from = range.low;
        axis.to = range.high;
        axes.push_back(axis);
    };
    const Settings settings = pack.settingsOf(level);
    for (const Setting& row : settingsTable()) {
        if (row.appliesTo(settings.mode))
            add({&row});
        // Beyond these, nothing changes any more.
        if (row.key == "ball.speed" && row.appliesTo(settings.mode))
            axes.back().to =
                std::min(axes.back().to, std::max(settings.ball.maxSpeed, settings.ball.speed));
        else if (row.key == "paddle.width" && row.appliesTo(settings.mode))
            axes.back().to =
                std::min(axes.back().to, std::max(settings.field.width, settings.paddle.width));
    }
    const auto addEach = [&](Holder holder, char32_t which, const auto& properties) {
        for (const PropertyInfo& info : properties)
            add({.part = {holder, which, &info}});
    };
    for (const BrickKind& kind : pack.bricks)
        addEach(Holder::Brick, kind.key, brickProperties());
    if (!profileOf(settings.mode).hasDropsAndObjects)
        return axes;
    for (const PowerUp& powerUp : pack.powerUps) {
        const EffectInfo& effect = effectInfo(powerUp.effect);
        if (effect.usesAmount)
            add({.part = {Holder::PowerUp, powerUp.key, &effect.amount}});
        if (effect.lasts)
            add({.part = {Holder::PowerUp, powerUp.key, &powerUpSecondsProperty()}});
        addEach(Holder::PowerUp, powerUp.key, powerUpOptions());
    }
    for (size_t index = 0; index < level.objects.size(); ++index)
        addEach(Holder::Object, char32_t(index), objectProperties(level.objects[index].type));
    for (const BrickGroup& group : level.groups) {
        for (const PropertyInfo& info : groupProperties())
            add({.part = {Holder::Group, 0, &info, group.id}});
    }
    return axes;
}

std::string Axis::key() const
{
    if (setting)
        return setting->key;
    const std::string owner = part.holder == Holder::Object
                                  ? "objects." + std::to_string(part.which)
                              : part.holder == Holder::Group ? "groups." + part.id
                              : part.holder == Holder::Brick ? "bricks." + toUtf8(part.which)
                                                             : "powerUps." + toUtf8(part.which);
    return owner + '.' + part.info->key;
}

std::optional<double> Axis::valueIn(const Pack& pack, const Level& level) const
{
    if (setting)
        return pack.value(level, *setting);
    std::optional<double> value;
    withPart(pack, level, part,
             [&](const auto& owner, const auto& property) { value = property.get(owner); });
    return value;
}

double Axis::valueAt(double share, double parts) const
{
    if (share <= 0 || share >= 1 || from == to)
        return info().nearest(share <= 0 ? from : to);
    const double value = rounded(from + (to - from) * share, std::abs(to - from), parts);
    return info().nearest(std::clamp(value, std::min(from, to), std::max(from, to)));
}

void applyValues(Pack& pack, int level, std::span<const Axis> axes, std::span<const double> values)
{
    for (size_t index = 0; index < axes.size(); ++index) {
        const double value = values[index];
        if (const Axis& axis = axes[index]; axis.setting)
            changeSetting(pack, level, *axis.setting, value, Scope::Level);
        else
            withPart(pack, pack.levels[level], axis.part,
                     [&](auto& owner, const auto& property) { property.set(owner, value); });
    }
}

} // namespace carom
