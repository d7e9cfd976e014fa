#include "core/level/BrickGroup.h"

namespace carom {

Settings BrickGroup::withOwnGrid(Settings settings) const
{
    for (size_t size = 0; size < grid.size(); ++size) {
        if (grid[size])
            groupGridSettings()[size]->set(settings, *grid[size]);
    }
    return settings;
}

std::span<const Property<BrickGroup>> groupProperties()
{
    // clang-format off
    static const std::vector<Property<BrickGroup>> properties{
        bindProperty<BrickGroup>(CAROM_MEMBER(x), pointProperties()[0]),
        bindProperty<BrickGroup>(CAROM_MEMBER(y), pointProperties()[1]),
        bindProperty<BrickGroup>(CAROM_MEMBER(angle), {.label = CAROM_TR("Angle"),
            .help = CAROM_TR("Anticlockwise, about its centre."), .unit = "°",
            .range = {-360, 360}, .usualRange = {-180, 180}}),
        bindProperty<BrickGroup>(CAROM_MEMBER(ring), {.label = CAROM_TR("Ring"),
            .help = CAROM_TR("Bends it into a ring, with its first row on this radius and further rows outside; 0 is flat."),
            .unit = CAROM_TR("u"), .range = {0, 10'000}, .usualRange = {0, 10}, .zeroLabel = CAROM_TR("Flat")}),
        bindProperty<BrickGroup>(CAROM_MEMBER(spin), {.label = CAROM_TR("Spin"),
            .help = CAROM_TR("How fast it turns, anticlockwise."), .unit = CAROM_TR("°/s"),
            .range = {-36'000, 36'000}, .usualRange = {-180, 180}}),
        bindProperty<BrickGroup>(CAROM_MEMBER(speed), {.label = CAROM_TR("Speed"),
            .help = CAROM_TR("How fast it moves along its path."), .unit = CAROM_TR("u/s"),
            .defaultValue = 3, .range = {0, 2000}, .usualRange = {0, 20}}),
        bindProperty<BrickGroup>(CAROM_MEMBER(repeat), {.label = CAROM_TR("Repeat"),
            .help = CAROM_TR("What it does at the end of its path."),
            .choices = {{"backAndForth", CAROM_TR("Back and forth")}, {"loop", CAROM_TR("Loop")},
                        {"once", CAROM_TR("Once")}}}),
        bindProperty<BrickGroup>(CAROM_MEMBER(ease), {.label = CAROM_TR("Ease"),
            .help = CAROM_TR("Smooth starts and ends each trip at rest, and takes just as long."),
            .choices = {{"linear", CAROM_TR("Evenly")}, {"smooth", CAROM_TR("Smoothly")}}}),
        bindProperty<BrickGroup>(CAROM_MEMBER(curved), {.label = CAROM_TR("Curved"),
            .help = CAROM_TR("Its path is a spline through the points.")}),
        bindProperty<BrickGroup>(CAROM_MEMBER(shown), {.label = CAROM_TR("Shown"),
            .help = CAROM_TR("Else it is neither seen nor solid until a trigger shows it."),
            .defaultValue = 1}),
        bindProperty<BrickGroup>(CAROM_MEMBER(moving), {.label = CAROM_TR("Moving"),
            .help = CAROM_TR("Else it stands still until a trigger starts it."),
            .defaultValue = 1})};
    // clang-format on
    return properties;
}

std::span<const Setting* const, 3> groupGridSettings()
{
    static const std::array rows{&setting("grid.brickWidth"), &setting("grid.brickHeight"),
                                 &setting("grid.padding")};
    return rows;
}

} // namespace carom
