#pragma once

#include "core/formats/json/JsonOut.h"
#include "core/formats/json/JsonReader.h"
#include "core/level/Origin.h"

/// The key `importedFrom` of a pack and of a level.
namespace carom {

inline constexpr const char* originKey = "importedFrom";

/// Choices whose values are those of `Parting` and of `BlankLines`.
const PropertyInfo& partingProperty();
const PropertyInfo& blankLinesProperty();

JsonReader::Field originField(JsonReader& reader, PackOrigin& origin);
JsonReader::Field originField(JsonReader& reader, LevelOrigin& origin);

/// These add nothing if there is none.
void addOrigin(JsonOut& json, const PackOrigin& origin);
void addOrigin(JsonOut& json, const LevelOrigin& origin);

} // namespace carom
