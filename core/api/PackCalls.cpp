#include "core/api/Handles.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/formats/carom/PackText.h"

namespace carom {
namespace {

constexpr std::array partNouns{"pack", "level", "kind", "power-up", "object", "group"};
static_assert(CAROM_PART_GROUP == int(Holder::Group) && CAROM_PART_KIND == int(Holder::Brick));

int32_t countOf(const Pack& pack, int32_t part, int32_t level)
{
    if (!checkRange("part", part, 0, CAROM_PART_GROUP) ||
        (part >= CAROM_PART_OBJECT && !checkRange("level", level, 1, pack.levels.size())))
        return Failed{};
    switch (Holder(part)) {
    case Holder::Level: return int32_t(pack.levels.size());
    case Holder::Brick: return int32_t(pack.bricks.size());
    case Holder::PowerUp: return int32_t(pack.powerUps.size());
    case Holder::Object: return int32_t(pack.levels[level - 1].objects.size());
    case Holder::Group: return int32_t(pack.levels[level - 1].groups.size());
    default: return 1;
    }
}

std::optional<PackFacts::Fact> factAt(const PackFacts& facts, int32_t part, int32_t level,
                                      int32_t number, const char* key)
{
    const int32_t count = key ? countOf(facts.pack(), part, level) : int32_t(refuseNull("key"));
    if (count < 0 || (part != CAROM_PART_PACK && !checkRange(partNouns[part], number, 1, count)))
        return std::nullopt;
    const HolderPlace place =
        part == CAROM_PART_PACK ? HolderPlace{}
        : part == CAROM_PART_LEVEL
            ? HolderPlace{Holder::Level, number - 1}
            : HolderPlace{Holder(part), part >= CAROM_PART_OBJECT ? level - 1 : -1, number - 1};
    const PackFacts::Fact fact = facts.find(place, key);
    if (fact.text || fact.number)
        return fact;
    refuse(std::string("the ") + partNouns[part] + " has no \"" + excerpt(key) + '"');
    return std::nullopt;
}

} // namespace

bool checkBytes(const char* bytes, size_t size)
{
    if (!bytes)
        refuseNull("pointer to the bytes");
    else if (size > limits::fileBytes.most)
        refuse(limits::fileBytes.complaint);
    return bytes && size <= limits::fileBytes.most;
}

} // namespace carom

using namespace carom;

int32_t carom_api_version()
{
    return CAROM_API_VERSION;
}

const char* carom_version()
{
    return CAROM_VERSION;
}

const char* carom_last_error()
{
    return lastError();
}

CaromPack* carom_pack_read(const char* bytes, size_t size)
{
    return guarded<CaromPack*>([&]() -> CaromPack* {
        if (!checkBytes(bytes, size))
            return Failed{};
        auto loaded = parseCarom({bytes, size});
        if (!loaded)
            return refuse(loaded.error().english());
        return new CaromPack{std::make_shared<const PackFacts>(std::move(*loaded))};
    });
}

void carom_pack_free(CaromPack* pack)
{
    delete pack;
}

const char* carom_pack_warnings(const CaromPack* pack)
{
    return withHandle<const char*>(
        pack, [](const CaromPack& own) { return own.facts->warnings().c_str(); });
}

int32_t carom_pack_level_count(const CaromPack* pack)
{
    return carom_pack_count(pack, CAROM_PART_LEVEL, 0);
}

int32_t carom_pack_count(const CaromPack* pack, int32_t part, int32_t level)
{
    return withHandle<int32_t>(
        pack, [&](const CaromPack& own) { return countOf(own.facts->pack(), part, level); });
}

const char* carom_pack_text(const CaromPack* pack, int32_t part, int32_t level, int32_t number,
                            const char* key)
{
    return withHandle<const char*>(pack, [&](const CaromPack& own) -> const char* {
        const auto fact = factAt(*own.facts, part, level, number, key);
        if (fact && !fact->text)
            return refuse('"' + excerpt(key) + "\" is a number, not a text");
        return fact ? fact->text : nullptr;
    });
}

double carom_pack_number(const CaromPack* pack, int32_t part, int32_t level, int32_t number,
                         const char* key)
{
    return withHandle<double>(pack, [&](const CaromPack& own) -> double {
        const auto fact = factAt(*own.facts, part, level, number, key);
        if (!fact)
            return Failed{};
        return fact->number ? *fact->number : refuse('"' + excerpt(key) + "\" is not a number");
    });
}
