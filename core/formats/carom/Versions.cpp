#include "core/formats/carom/Versions.h"

namespace carom {
namespace {

template <typename Owner>
int versionOf(const Owner& owner, std::span<const Property<Owner>> table)
{
    int version = 1;
    for (const auto& row : table)
        version = std::max(version, row.get(owner) == row.defaultValue ? 1 : row.sinceVersion);
    return version;
}

void setApart(UnknownKeys& keys, std::span<const char* const> names)
{
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::any_of(keys,
                                   [&](const UnknownKey& key) { return key.path.front() == name; });
    };
    for (UnknownKey& key : keys) {
        std::string name = key.path.front();
        if (std::ranges::find(names, name) == names.end())
            continue;
        while (isTaken(name))
            name += "OfVersion1";
        key.path.front() = name;
    }
}

} // namespace

int formatVersionFor(const Pack& pack)
{
    int version = 1;
    for (const BrickKind& kind : pack.bricks)
        version = std::max(version, versionOf(kind, brickProperties()));
    for (const PowerUp& powerUp : pack.powerUps)
        version = std::max(version, versionOf(powerUp, powerUpOptions()));
    for (const Level& level : pack.levels) {
        version = std::max(version, level.groups.empty() && level.triggers.empty() ? 1 : 2);
        for (const FieldObject& object : level.objects) {
            version = std::max({version, versionOf(object, objectProperties(object.type)),
                                object.type == ObjectType::Portal || object.drop != 0 ? 2 : 1});
        }
    }
    return version;
}

Pack withKeysOfVersion1Apart(Pack pack)
{
    for (BrickKind& kind : pack.bricks)
        setApart(kind.unknownKeys, kindKeysOfVersion2);
    for (Level& level : pack.levels) {
        setApart(level.unknownKeys, levelKeysOfVersion2);
        for (FieldObject& object : level.objects)
            setApart(object.unknownKeys, objectKeysOfVersion2);
    }
    return pack;
}

UnknownKeys withKeyApart(UnknownKeys keys, const char* name)
{
    setApart(keys, {&name, 1});
    return keys;
}

} // namespace carom
