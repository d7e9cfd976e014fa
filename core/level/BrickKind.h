#pragma once

#include "core/level/Color.h"
#include "core/level/Property.h"
#include "core/level/Settings.h"
#include "core/level/UnknownKey.h"

#include <span>

namespace carom {

struct BrickKind {
    char32_t key = U'?'; ///< Its character in a layout.
    std::string name;
    Color color;
    int hits = 1;
    int score = 10;
    bool indestructible = false;
    std::optional<BounceRule> bounce; ///< In place of `bounce.bricks`.
    UnknownKeys unknownKeys;

    /// Whether the ball can break it, and so has to.
    bool breakable() const { return !indestructible; }

    bool operator==(const BrickKind&) const = default;
};

/// The numbers and flags of a brick kind.
std::span<const Property<BrickKind>> brickProperties();
/// `mode`, `min` and `max` of a kind's own bounce rule.
std::span<const Property<BounceRule>> brickBounceProperties();

/// Whether a layout can use the character for a kind: it is not an empty cell or a control.
bool isPaletteKey(char32_t key);

} // namespace carom
