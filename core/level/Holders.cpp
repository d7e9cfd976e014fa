#include "core/level/Holders.h"

#include "core/base/Text.h"

namespace carom {

std::vector<HolderPlace> holdersIn(const Pack& pack)
{
    std::vector<HolderPlace> places{{}};
    for (int index = 0; index < std::ssize(pack.bricks); ++index)
        places.push_back({Holder::Brick, -1, index});
    for (int index = 0; index < std::ssize(pack.powerUps); ++index)
        places.push_back({Holder::PowerUp, -1, index});
    for (int level = 0; level < std::ssize(pack.levels); ++level) {
        places.push_back({Holder::Level, level});
        for (int index = 0; index < std::ssize(pack.levels[level].objects); ++index)
            places.push_back({Holder::Object, level, index});
        for (int index = 0; index < std::ssize(pack.levels[level].groups); ++index)
            places.push_back({Holder::Group, level, index});
    }
    return places;
}

std::string keyPrefixOf(const Pack& pack, const HolderPlace& place)
{
    switch (place.holder) {
    case Holder::Brick: return "bricks." + toUtf8(pack.bricks[place.index].key) + '.';
    case Holder::PowerUp: return "powerUps." + toUtf8(pack.powerUps[place.index].key) + '.';
    case Holder::Object: return "objects." + std::to_string(place.index) + '.';
    case Holder::Group: return "groups." + pack.levels[place.level].groups[place.index].id + '.';
    default: return {};
    }
}

std::string nameOf(const UnknownKey& key)
{
    std::string name = key.path.front();
    for (const std::string& part : std::span(key.path).subspan(1))
        name += '.' + part;
    return key.path.back() == "$schema" ? "" : name;
}

void renameProperties(Pack& pack, Holder holder, const std::map<std::string, std::string>& names)
{
    for (const HolderPlace& place : holdersIn(pack)) {
        if (place.holder != holder)
            continue;
        CustomProperties renamed;
        CustomProperties& values = propertiesAt(pack, place);
        for (const auto& [name, json] : values)
            renamed.emplace(names.contains(name) ? names.at(name) : name, json);
        if (renamed.size() == values.size())
            values = std::move(renamed);
    }
}

} // namespace carom
