#pragma once

#include "core/level/Color.h"

#include <span>

namespace carom::grid {

/// Of `#rrggbb`, or of one of CSS's names in any spelling: `darkGreen`, `DARK_GREEN`.
std::optional<Color> colorCalled(std::string_view token);
/// Also of a name with a colour in it, such as `brick_red` or `BlueBricks`.
std::optional<Color> colorMentionedIn(std::string_view name);
/// What the first letter of a code such as `R` or `G-_` may stand for.
std::optional<Color> colorOfInitial(std::string_view code);

/// Whether a player would tell it from all of `taken` at a glance.
bool standsOut(Color color, std::span<const Color> taken);
/// The bright colour that is least like any of `taken`.
Color freshColor(std::span<const Color> taken);

} // namespace carom::grid
