#include "core/level/BrickKind.h"

#include "core/level/BrickTraits.h"
#include "core/level/SettingsTable.h"

namespace carom {

std::span<const Property<BrickKind>> brickProperties()
{
    static const auto properties = [] {
        std::vector<Property<BrickKind>> all;
        for (const BrickTrait& trait : brickTraits()) {
            if (trait.property)
                all.push_back(*trait.property);
        }
        return all;
    }();
    return properties;
}

std::span<const Property<BounceRule>> brickBounceProperties()
{
    static const std::vector<Property<BounceRule>> properties{
        bindProperty<BounceRule>(CAROM_MEMBER(mode), setting("bounce.bricks.mode")),
        bindProperty<BounceRule>(CAROM_MEMBER(min), setting("bounce.bricks.min")),
        bindProperty<BounceRule>(CAROM_MEMBER(max), setting("bounce.bricks.max")),
    };
    return properties;
}

bool isPaletteKey(char32_t key)
{
    return key > U' ' && key != U'.' && (key < 0x7f || key >= 0xa0);
}

} // namespace carom
