#pragma once

#include "core/level/BrickShape.h"
#include "core/level/Color.h"
#include "core/level/CustomProperties.h"
#include "core/level/Property.h"
#include "core/level/Settings.h"
#include "core/level/UnknownKey.h"

#include <span>

namespace carom {

enum class Pattern { Smooth, Stone, Wood, Scales, Circuit };

struct BrickKind {
    char32_t key = U'?'; ///< Its character in a layout.
    std::string name;
    Color color;
    int hits = 1;
    int score = 10;
    bool indestructible = false;
    bool deadly = false;
    bool goal = false;
    bool explodes = false;
    bool invisible = false;
    double heals = 0;     ///< Seconds in which it regains a hit; 0 is never.
    std::u32string grows; ///< Keys of the kinds that fill its free neighbours when it breaks.
    Pattern pattern = Pattern::Smooth;
    std::string texture; ///< A picture's path from the pack's folder, in place of the pattern.
    std::optional<BounceRule> bounce; ///< In place of `bounce.bricks`.
    bool pierceable = false;          ///< A piercing ball breaks it although it is indestructible.
    int startDamage = 0;              ///< Hits that it has taken at the start.
    double blastDelay = 0;            ///< Seconds from its breaking to its explosion.
    UnknownKeys unknownKeys;
    int hitScore = 0;  ///< For each hit that leaves it standing.
    std::string token; ///< What stands for it in another project's grids, or empty.
    CustomProperties properties;
    BrickShape shape = BrickShape::Box;

    /// Whether the ball can break it, and so has to.
    bool breakable() const { return !indestructible && !deadly && !goal; }

    /// Whether a piercing ball breaks it.
    bool yieldsToPierce() const { return (!indestructible || pierceable) && !deadly && !goal; }
    /// `startDamage`, but never so much that no hit is left.
    int damageAtStart() const
    {
        return !breakable() ? 0 : startDamage < hits ? startDamage : hits - 1;
    }

    bool operator==(const BrickKind&) const = default;
};

/// The numbers and flags of a brick kind.
std::span<const Property<BrickKind>> brickProperties();
/// `mode`, `min` and `max` of a kind's own bounce rule.
std::span<const Property<BounceRule>> brickBounceProperties();

/// Whether a layout can use the character for a kind: it is not an empty cell or a control.
bool isPaletteKey(char32_t key);
inline constexpr const char* badPaletteKey =
    CAROM_TR("a key is one character, other than a dot or a space");

} // namespace carom
