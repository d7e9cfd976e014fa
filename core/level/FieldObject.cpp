#include "core/level/FieldObject.h"

#include "core/base/Trig.h"
#include "core/level/BrickGroup.h"
#include "core/level/SettingsTable.h"

#include <array>

namespace carom {
namespace {

using Properties = std::vector<Property<FieldObject>>;

PropertyInfo sameAsOfGroups(std::string_view key)
{
    PropertyInfo info = *std::ranges::find(groupProperties(), key, &PropertyInfo::key);
    info.sinceVersion = 2;
    return info;
}

Properties withPlace(const Properties& own)
{
    Properties all{bindProperty<FieldObject>(CAROM_MEMBER(x), pointProperties()[0]),
                   bindProperty<FieldObject>(CAROM_MEMBER(y), pointProperties()[1])};
    all.insert(all.end(), own.begin(), own.end());
    all.push_back(bindProperty<FieldObject>(CAROM_MEMBER(shown), sameAsOfGroups("shown")));
    return all;
}

// clang-format off
std::array<Properties, 4> buildProperties()
{
    const auto radius = bindProperty<FieldObject>(CAROM_MEMBER(radius), {.label = CAROM_TR("Radius"),
        .help = CAROM_TR("Half its width."), .unit = CAROM_TR("u"),
        .defaultValue = 1, .range = {0.01, 10'000}, .usualRange = {0.2, 8}});
    return {
        withPlace({radius,
            bindProperty<FieldObject>(CAROM_MEMBER(hits), {.label = CAROM_TR("Hits"),
                .help = CAROM_TR("How many hits break it; 0 is unbreakable."),
                .defaultValue = 1, .range = {0, 60'000}, .usualRange = {0, 10}, .zeroLabel = CAROM_TR("Endless")}),
            bindProperty<FieldObject>(CAROM_MEMBER(score), {.label = CAROM_TR("Score"),
                .help = CAROM_TR("Points for breaking it."),
                .range = {-1e9, 1e9}, .usualRange = {0, 200}}),
            bindProperty<FieldObject>(CAROM_MEMBER(respawnSeconds), {.label = CAROM_TR("Returns after"),
                .help = CAROM_TR("How long it stays broken; 0 is for ever. It waits until no ball is in its way."),
                .unit = CAROM_TR("s"), .range = {0, 1e6}, .usualRange = {0, 30}, .zeroLabel = CAROM_TR("Never")}),
            bindProperty<FieldObject>(CAROM_MEMBER(needed), {.label = CAROM_TR("Needed"),
                .help = CAROM_TR("The level is not won until it has been broken once."), .sinceVersion = 2}),
            bindProperty<FieldObject>(CAROM_MEMBER(speed), {.label = CAROM_TR("Speed"),
                .help = CAROM_TR("How fast it moves along its path."), .unit = CAROM_TR("u/s"),
                .defaultValue = 3, .range = {0, 2000}, .usualRange = {0, 20}}),
            bindProperty<FieldObject>(CAROM_MEMBER(moving), sameAsOfGroups("moving"))}),
        withPlace({
            bindProperty<FieldObject>(CAROM_MEMBER(length), {.label = CAROM_TR("Length"),
                .help = CAROM_TR("From end to end."), .unit = CAROM_TR("u"),
                .defaultValue = 4, .range = {0.01, 20'000}, .usualRange = {0.5, 20}}),
            bindProperty<FieldObject>(CAROM_MEMBER(angle), {.label = CAROM_TR("Angle"),
                .help = CAROM_TR("Anticlockwise, from lying level."), .unit = "°",
                .range = {-360, 360}, .usualRange = {-180, 180}}),
            bindProperty<FieldObject>(CAROM_MEMBER(oneSided), {.label = CAROM_TR("One-sided"),
                .help = CAROM_TR("It stops balls only on the side that faces up at angle 0, and lets the others through.")})}),
        withPlace({radius,
            bindProperty<FieldObject>(CAROM_MEMBER(gravity.x), setting("gravity.x")),
            bindProperty<FieldObject>(CAROM_MEMBER(gravity.y), setting("gravity.y"))}),
        withPlace({radius})};
}
// clang-format on

} // namespace

Vec2 FieldObject::halfSpan() const
{
    return turned({1, 0}, -angle) * (length / 2);
}

const PropertyInfo& objectTypeProperty()
{
    static const PropertyInfo property{.key = "type",
                                       .label = CAROM_TR("Type"),
                                       .help = CAROM_TR("What kind of object it is."),
                                       .type = ValueType::Choice,
                                       .range = {0, 3},
                                       .choices = {{"floater", CAROM_TR("Floater")},
                                                   {"barrier", CAROM_TR("Barrier")},
                                                   {"zone", CAROM_TR("Gravity zone")},
                                                   {"portal", CAROM_TR("Portal")}}};
    return property;
}

std::span<const Property<FieldObject>> objectProperties(ObjectType type)
{
    static const auto properties = buildProperties();
    return properties[size_t(type)];
}

} // namespace carom
