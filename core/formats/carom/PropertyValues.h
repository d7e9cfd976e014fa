#pragma once

#include "core/formats/json/JsonTree.h"
#include "core/level/CustomProperties.h"

/// The values of custom properties beside their types.
namespace carom {

/// Why the value is not of that type; nothing if it is.
std::optional<Message> misfit(const PropertyType& type, const JsonValue& value);
std::optional<Message> misfit(const PropertyType& type, std::string_view json);

/// Of a number type: its kind and range.
PropertyInfo numbersOf(const PropertyType& type);
/// Its default, or else the plainest value that fits.
std::string startingValue(const PropertyType& type);
/// The type that a value suggests. Nothing for an object, null or a mixed list.
std::optional<PropertyType> typeLike(const std::string& name, std::string_view json);

/// With the default of each declared property that it lacks.
CustomProperties withDefaults(CustomProperties values, const PropertyTypes& types, Holder holder);

/// As a file gives it back. An error if it is not JSON, or nested too deep for a pack to hold.
Result<std::string> propertyJson(std::string_view json);

} // namespace carom
