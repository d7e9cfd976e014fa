#pragma once

#include "core/level/Property.h"
#include "core/level/UnknownKey.h"

#include <map>
#include <optional>

namespace carom {

/// A studio's own values, as JSON by name. Carom keeps and exports them, and never acts on them.
using CustomProperties = std::map<std::string, std::string>;

/// What can have custom properties.
enum class Holder { Pack, Level, Brick, PowerUp, Object, Group };
enum class CustomType { Bool, Int, Number, Text, Color, File, Choice };

/// One entry of a pack's `propertyTypes`.
struct PropertyType {
    std::string name;
    CustomType type = CustomType::Text;
    bool list = false;
    std::string defaultJson; ///< Empty if it has no default.
    std::optional<double> min;
    std::optional<double> max;
    std::vector<std::string> choices;
    UnknownKeys unknownKeys;

    bool operator==(const PropertyType&) const = default;
};

/// No list is empty.
using PropertyTypes = std::map<Holder, std::vector<PropertyType>>;

/// Null if there is no such declaration.
const PropertyType* findPropertyType(const PropertyTypes& types, Holder holder,
                                     std::string_view name);
/// Adds those of `others` whose names are new.
void addPropertyTypes(PropertyTypes& types, const PropertyTypes& others);

/// Choices whose values are those of `Holder` and of `CustomType`.
const PropertyInfo& holderProperty();
const PropertyInfo& customTypeProperty();

} // namespace carom
