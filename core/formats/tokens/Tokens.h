#pragma once

#include "core/level/BrickKind.h"

/// What the text of one cell means.
namespace carom::grid {

/// How surely a token stands for the empty cell, surest first.
enum class Emptiness { Blank, MinusOne, Usual, Spelt, None };
Emptiness emptinessOf(std::string_view token);

/// Whether it could hardly be anything but a cell: a character, a number, a short code or a colour.
bool isPlainToken(std::string_view token);

/// The kind of a new pack whose key or name it is, or null.
const BrickKind* starterKindOf(std::string_view token);
/// The same for all spellings of one kind, such as `r`, `red` and `Red`.
std::string identityOf(std::string_view token);
/// It has the default colour unless the token names one.
BrickKind kindOf(const std::string& token);

/// Takes a value that another project gives a kind. One with the name of one of our keys sets that;
/// any other is kept as a custom property. So is one that does not fit, whose fault is returned.
std::optional<Message> takeProperty(BrickKind& kind, const std::string& name,
                                    const std::string& json);
/// A text's content, or else the JSON itself.
std::string plainValue(const std::string& json);

} // namespace carom::grid
