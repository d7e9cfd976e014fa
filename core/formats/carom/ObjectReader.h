#pragma once

#include "core/formats/carom/PaletteReader.h"

namespace carom {

/// As if the pack had no power-ups.
std::vector<FieldObject> readObjects(JsonReader& reader, const JsonValue& list);
std::vector<FieldObject> readObjects(JsonReader& reader, const JsonValue& list,
                                     const PaletteReader& palettes, const PropertyTypes& types);
std::vector<BrickGroup> readGroups(JsonReader& reader, const JsonValue& list,
                                   PaletteReader& palettes, const PropertyTypes& types);
/// Refuses a path whose x does not rise.
Path readPaddlePath(JsonReader& reader, const JsonValue& list);

} // namespace carom
