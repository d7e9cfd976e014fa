#include "core/checks/PropertyFindings.h"

#include "core/base/Text.h"
#include "core/formats/carom/PropertyValues.h"
#include "core/level/Holders.h"

#include <set>

namespace carom {
namespace {

constexpr size_t mostFindings = 200;

/// In all holders of that sort, and declared by the first value, if that suggests a type.
Result<void> makeProperty(Pack& pack, Holder holder, const std::string& name)
{
    for (const HolderPlace& place : holdersIn(pack)) {
        UnknownKeys& keys = unknownKeysAt(pack, place);
        const auto key =
            std::ranges::find(keys, name, [](const UnknownKey& one) { return nameOf(one); });
        if (place.holder != holder || key == keys.end())
            continue;
        const auto json = propertyJson(key->json);
        if (!json)
            return tl::unexpected(json.error());
        if (!propertiesAt(pack, place).emplace(name, *json).second)
            return failure("bad-key", {CAROM_TR("the key \"%1\" is taken"), {excerpt(name)}});
        if (const auto type = typeLike(name, *json))
            addPropertyTypes(pack.propertyTypes, {{holder, {*type}}});
        keys.erase(key);
    }
    return {};
}

} // namespace

std::vector<Finding> checkProperties(const Pack& pack)
{
    std::vector<Finding> findings;
    std::set<std::pair<Holder, std::string>> told;
    for (const HolderPlace& place : holdersIn(pack)) {
        const auto report = [&](const char* code, const std::string& key, Message message,
                                Fix fix) {
            if (findings.size() < mostFindings) {
                findings.push_back({.problem = {code,
                                                std::move(message),
                                                Severity::Warning,
                                                {},
                                                0,
                                                place.level + 1,
                                                keyPrefixOf(pack, place) + excerpt(key)},
                                    .object = place.holder == Holder::Object
                                                  ? std::optional(place.index)
                                                  : std::nullopt,
                                    .fix = std::move(fix)});
            }
        };
        for (const UnknownKey& key : unknownKeysAt(pack, place)) {
            // One fix mends all of a name, so it is told once.
            if (std::string name = nameOf(key);
                !name.empty() && told.emplace(place.holder, name).second)
                report("unknown-key", name, {CAROM_TR("unknown key, kept as it is")},
                       {CAROM_TR("Make It a Property"),
                        [holder = place.holder, name](Pack& changed, int) {
                            return makeProperty(changed, holder, name);
                        }});
        }
        for (const auto& entry : propertiesAt(pack, place)) {
            const PropertyType* type =
                findPropertyType(pack.propertyTypes, place.holder, entry.first);
            if (auto fault = type ? misfit(*type, entry.second) : std::nullopt)
                report(
                    "bad-property", "properties." + entry.first, std::move(*fault),
                    {CAROM_TR("Remove the Value"), [place, name = entry.first](Pack& changed, int) {
                         propertiesAt(changed, place).erase(name);
                         return Result<void>();
                     }});
        }
    }
    return findings;
}

} // namespace carom
