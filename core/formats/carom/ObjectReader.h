#pragma once

#include "core/formats/json/JsonReader.h"
#include "core/level/FieldObject.h"

namespace carom {

std::vector<FieldObject> readObjects(JsonReader& reader, const JsonValue& list,
                                     const PropertyTypes& types = {});
/// Refuses a path whose x does not rise.
Path readPaddlePath(JsonReader& reader, const JsonValue& list);

} // namespace carom
