#include "core/level/BrickKind.h"

#include "core/level/SettingsTable.h"

namespace carom {

std::span<const Property<BrickKind>> brickProperties()
{
    // clang-format off
    static const std::vector<Property<BrickKind>> properties{
        bindProperty<BrickKind>(CAROM_MEMBER(hits), {.label = CAROM_TR("Hits"),
            .help = CAROM_TR("How many hits break it."),
            .defaultValue = 1, .range = {1, 60'000}, .usualRange = {1, 10}}),
        bindProperty<BrickKind>(CAROM_MEMBER(score), {.label = CAROM_TR("Score"),
            .help = CAROM_TR("Points for breaking it."),
            .defaultValue = 10, .range = {-1e9, 1e9}, .usualRange = {0, 200}}),
        bindProperty<BrickKind>(CAROM_MEMBER(hitScore), {.label = CAROM_TR("Score a hit"),
            .help = CAROM_TR("Points for each hit that does not break it."),
            .range = {-1e9, 1e9}, .usualRange = {0, 200}, .sinceVersion = 2}),
        bindProperty<BrickKind>(CAROM_MEMBER(indestructible), {.label = CAROM_TR("Indestructible"),
            .help = CAROM_TR("It never breaks, and is not needed for a win.")}),
        bindProperty<BrickKind>(CAROM_MEMBER(pierceable), {.label = CAROM_TR("Pierceable"),
            .help = CAROM_TR("A piercing ball breaks it although it is indestructible.")}),
        bindProperty<BrickKind>(CAROM_MEMBER(deadly), {.label = CAROM_TR("Deadly"),
            .help = CAROM_TR("A ball that touches it is lost. It never breaks.")}),
        bindProperty<BrickKind>(CAROM_MEMBER(goal), {.label = CAROM_TR("Goal"),
            .help = CAROM_TR("A ball that touches it wins the level. It never breaks.")}),
        bindProperty<BrickKind>(CAROM_MEMBER(explodes), {.label = CAROM_TR("Explodes"),
            .help = CAROM_TR("Breaking it breaks the breakable ones among its eight neighbours.")}),
        bindProperty<BrickKind>(CAROM_MEMBER(blastDelay), {.label = CAROM_TR("Blast delay"),
            .help = CAROM_TR("The time from its breaking to its explosion."),
            .unit = CAROM_TR("s"), .range = {0, 60}, .usualRange = {0, 1}}),
        bindProperty<BrickKind>(CAROM_MEMBER(invisible), {.label = CAROM_TR("Invisible"),
            .help = CAROM_TR("It is not drawn in play until it is hit.")}),
        bindProperty<BrickKind>(CAROM_MEMBER(heals), {.label = CAROM_TR("Heals after"),
            .help = CAROM_TR("The time in which it regains one hit when damaged; 0 is never."),
            .unit = CAROM_TR("s"), .range = {0, 1e6}, .usualRange = {0, 20}}),
        bindProperty<BrickKind>(CAROM_MEMBER(startDamage), {.label = CAROM_TR("Starts damaged"),
            .help = CAROM_TR("Hits that it has taken at the start, and regains if it heals. One is always left."),
            .range = {0, 60'000}, .usualRange = {0, 9}}),
        bindProperty<BrickKind>(CAROM_MEMBER(pattern), {.label = CAROM_TR("Pattern"),
            .help = CAROM_TR("A built-in texture for its top."),
            .choices = {{"smooth", CAROM_TR("Smooth")}, {"stone", CAROM_TR("Stone")},
                {"wood", CAROM_TR("Wood")}, {"scales", CAROM_TR("Scales")},
                {"circuit", CAROM_TR("Circuit")}}}),
    };
    // clang-format on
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
