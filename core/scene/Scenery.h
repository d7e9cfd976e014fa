#pragma once

#include "core/base/Vec2.h"
#include "core/level/Settings.h"
#include "core/scene/Rgba.h"

#include <optional>

namespace carom {

/// How the surface of a block looks.
struct Sheen {
    double bevel = 0.26; ///< Of half its shortest side.
    double gloss = 0.4;  ///< From 0 for matt to 1.
    double glow = 0;     ///< The least that a brick shines by itself.

    bool operator==(const Sheen&) const = default;
};

/// Fills the view behind everything, however the camera turns.
struct Sky {
    Rgba top = 0;
    Rgba bottom = 0;
    Rgba sun = 0;    ///< Its alpha is how strong it is in the middle.
    Vec2 sunPlace{}; ///< From -1 to 1 across the view, and up it.

    /// The sun fades as the square of the way that is left to this distance.
    static constexpr double sunReach = 1.3;

    bool operator==(const Sky&) const = default;
};

/// What a theme is made of. Every ground is deep, so that bricks and the editor's marks stand out.
struct Scenery {
    Sky sky;
    std::optional<Rgba> ground; ///< With none, each background has a tint of its own.
    Rgba frame = 0;
    Rgba trim = 0; ///< Shines along the frame and on the paddle.
    Rgba pole = 0;
    Rgba towerBall = 0;
    Rgba ambient = 0; ///< The light that reaches every face,
    Rgba lamp = 0;    ///< and what the lamp adds to one that faces it.
    Sheen sheen;

    bool operator==(const Scenery&) const = default;
};

/// `own` is the theme that stands for `Auto` in the level's game.
const Scenery& sceneryOf(const Settings& settings, FieldTheme own);

} // namespace carom
