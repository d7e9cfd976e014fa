#pragma once

namespace carom {

/// Beyond their usual meanings, the palettes give these roles to widgets that paint themselves:
/// `Highlight` is the accent as a fill and `Link` as a line or text, `PlaceholderText` is
/// secondary text, `BrightText` a warning, `Mid` an outline and `AlternateBase` a heading.
enum class Theme { Dark, Light };

/// Sets the application's style and palette. Widgets and icons that exist already follow.
void applyTheme(Theme theme);

} // namespace carom
