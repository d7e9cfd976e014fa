#pragma once

#include "core/formats/carom/PaletteReader.h"
#include "core/formats/json/JsonOut.h"

namespace carom {

/// The key `triggers` of a level. Whether their targets exist is for the checks to say.

std::vector<Trigger> readTriggers(JsonReader& reader, const JsonValue& list,
                                  const PaletteReader& palettes);
JsonOut triggersJson(std::span<const Trigger> triggers);

} // namespace carom
