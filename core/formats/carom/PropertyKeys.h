#pragma once

#include "core/formats/json/JsonOut.h"
#include "core/formats/json/JsonReader.h"
#include "core/level/Pack.h"

/// The keys `properties` and `propertyTypes` of a `.carom` file.
namespace carom {

/// `types` have been read already. `values` and `types` outlive the field.
JsonReader::Field propertiesField(JsonReader& reader, CustomProperties& values,
                                  const PropertyTypes& types, Holder holder);
/// A declaration that makes no sense is kept among the pack's unknown keys.
void readPropertyTypes(JsonReader& reader, const JsonValue& object, Pack& pack);

JsonOut propertiesJson(const CustomProperties& values);
/// These add nothing if there are none.
void addCustomProperties(JsonOut& json, const CustomProperties& values);
void addPropertyTypes(JsonOut& json, const PropertyTypes& types);

} // namespace carom
