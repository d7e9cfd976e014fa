#pragma once

#include "core/level/Pack.h"

/// The parts of a pack that have custom properties, all reached in one way.
namespace carom {

struct HolderPlace {
    Holder holder = Holder::Pack;
    int level = -1; ///< Of a level, an object or a group.
    int index = 0;  ///< In its palette, or among its level's objects or groups.

    bool operator==(const HolderPlace&) const = default;
};

std::vector<HolderPlace> holdersIn(const Pack& pack);
/// What its keys start with in a problem, such as `bricks.r.`.
std::string keyPrefixOf(const Pack& pack, const HolderPlace& place);

/// Returns `use(part)` of the pack itself, or its level, kind, power-up, object or group.
template <typename AnyPack, typename Use>
decltype(auto) withHolder(AnyPack& pack, const HolderPlace& place, Use use)
{
    switch (place.holder) {
    case Holder::Level: return use(pack.levels[place.level]);
    case Holder::Brick: return use(pack.bricks[place.index]);
    case Holder::PowerUp: return use(pack.powerUps[place.index]);
    case Holder::Object: return use(pack.levels[place.level].objects[place.index]);
    case Holder::Group: return use(pack.levels[place.level].groups[place.index]);
    default: return use(pack);
    }
}

template <typename AnyPack>
auto& propertiesAt(AnyPack& pack, const HolderPlace& place)
{
    return withHolder(pack, place, [](auto& part) -> auto& { return part.properties; });
}

template <typename AnyPack>
auto& unknownKeysAt(AnyPack& pack, const HolderPlace& place)
{
    return withHolder(pack, place, [](auto& part) -> auto& { return part.unknownKeys; });
}

/// Its path with dots. Empty for `$schema`, which only text editors use.
std::string nameOf(const UnknownKey& key);

/// Gives the values of all such holders their new names, in one step, so that two can swap. A
/// holder in which two would get one name keeps its old ones.
void renameProperties(Pack& pack, Holder holder, const std::map<std::string, std::string>& names);

} // namespace carom
