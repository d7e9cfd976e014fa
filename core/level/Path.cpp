#include "core/level/Path.h"

namespace carom {

std::span<const Property<PathPoint>> pointProperties()
{
    const auto place = [](const char* label, const char* help) {
        return PropertyInfo{.label = label,
                            .help = help,
                            .unit = CAROM_TR("u"),
                            .range = {-farthestPlace, farthestPlace},
                            .usualRange = {0, 28}};
    };
    static const std::vector<Property<PathPoint>> properties{
        bindProperty<PathPoint>(
            "x", [](auto& point) -> auto& { return point.at.x; },
            place(CAROM_TR("X"), CAROM_TR("The distance from the left wall."))),
        bindProperty<PathPoint>(
            "y", [](auto& point) -> auto& { return point.at.y; },
            place(CAROM_TR("Y"), CAROM_TR("The height over the bottom edge.")))};
    return properties;
}

} // namespace carom
