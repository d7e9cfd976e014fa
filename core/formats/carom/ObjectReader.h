#pragma once

#include "core/formats/carom/PaletteReader.h"

namespace carom {

std::vector<FieldObject> readObjects(JsonReader& reader, const JsonValue& list,
                                     const PaletteReader& palettes, const PropertyTypes& types);
std::vector<BrickGroup> readGroups(JsonReader& reader, const JsonValue& list,
                                   PaletteReader& palettes, const PropertyTypes& types);
/// Its x has to rise.
Path readPaddlePath(JsonReader& reader, const JsonValue& list);

} // namespace carom
