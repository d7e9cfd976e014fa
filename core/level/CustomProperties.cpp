#include "core/level/CustomProperties.h"

#include <algorithm>

namespace carom {

const PropertyType* findPropertyType(const PropertyTypes& types, Holder holder,
                                     std::string_view name)
{
    const auto declared = types.find(holder);
    if (declared == types.end())
        return nullptr;
    const auto found = std::ranges::find(declared->second, name, &PropertyType::name);
    return found == declared->second.end() ? nullptr : &*found;
}

void addPropertyTypes(PropertyTypes& types, const PropertyTypes& others)
{
    for (const auto& [holder, declared] : others) {
        for (const PropertyType& type : declared) {
            if (!findPropertyType(types, holder, type.name))
                types[holder].push_back(type);
        }
    }
}

const PropertyInfo& holderProperty()
{
    static const PropertyInfo property{.type = ValueType::Choice,
                                       .range = {0, double(Holder::Group)},
                                       .choices = {{"pack", CAROM_TR("Pack")},
                                                   {"level", CAROM_TR("Level")},
                                                   {"brick", CAROM_TR("Brick kind")},
                                                   {"powerUp", CAROM_TR("Power-up")},
                                                   {"object", CAROM_TR("Object")},
                                                   {"group", CAROM_TR("Group")}}};
    return property;
}

const PropertyInfo& customTypeProperty()
{
    static const PropertyInfo property{.key = "type",
                                       .help = CAROM_TR("What its value is."),
                                       .type = ValueType::Choice,
                                       .defaultValue = double(CustomType::Text),
                                       .range = {0, double(CustomType::Choice)},
                                       .choices = {{"bool", CAROM_TR("Yes or no")},
                                                   {"int", CAROM_TR("Whole number")},
                                                   {"number", CAROM_TR("Number")},
                                                   {"text", CAROM_TR("Text")},
                                                   {"color", CAROM_TR("Colour")},
                                                   {"file", CAROM_TR("File")},
                                                   {"choice", CAROM_TR("Choice")}}};
    return property;
}

} // namespace carom
