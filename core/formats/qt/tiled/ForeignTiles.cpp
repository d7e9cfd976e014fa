#include "core/formats/qt/tiled/ForeignTiles.h"

#include "core/level/PaletteEdits.h"
#include "core/level/Text.h"

namespace carom::tiled {
namespace {

struct Candidate {
    Gid gid;
    int uses;
    BrickKind kind;
};

/// A tile's properties count where they have a name and a value of ours.
void applyProperties(const MapNode& tile, BrickKind& kind)
{
    if (!tile.userType().empty())
        kind.name = tile.userType();
    for (const auto& [name, property] : tile.properties()) {
        if (lowerCase(name) == "name")
            kind.name = property->value();
        for (const auto& row : brickProperties()) {
            if (lowerCase(row.key) != lowerCase(name))
                continue;
            if (const auto value = row.parse(trimmed(property->value())))
                row.set(kind, *value);
        }
    }
}

Tile mostAlike(const Pack& pack, const BrickKind& kind)
{
    const auto difference = [&](const BrickKind& other) {
        // How it plays counts for more than any colour.
        int sum = other.breakable() == kind.breakable() && other.hits == kind.hits ? 0 : 1 << 20;
        for (const unsigned shift : {0U, 8U, 16U}) {
            const int step =
                int(kind.color.rgb >> shift & 255U) - int(other.color.rgb >> shift & 255U);
            sum += step * step;
        }
        return sum;
    };
    return Tile(std::ranges::min_element(pack.bricks, {}, difference) - pack.bricks.begin() + 1);
}

/// So that tiles without a picture can be told apart.
Color standIn(Gid gid)
{
    return {QColor::fromHsv(int(gid % 360 * 137 % 360), 160, 220).rgb() & RGB_MASK};
}

} // namespace

void adoptTiles(const MapNode& map, const std::vector<Gid>& cells, Tilesets& tilesets, Pack& pack,
                OwnTiles& own, std::vector<Problem>& warnings)
{
    std::map<Gid, int> uses;
    for (const Gid gid : cells) {
        if (gid != 0 && !own.contains(gid))
            ++uses[gid];
    }
    std::vector<Candidate> candidates;
    for (const auto& [gid, count] : uses) {
        BrickKind kind{.key = U'a',
                       .name = tilesets.nameOf(gid),
                       .color = tilesets.colorOf(gid).value_or(standIn(gid))};
        if (const auto tile = tilesets.described().find(gid); tile != tilesets.described().end())
            applyProperties(*tile->second, kind);
        candidates.push_back({gid, count, std::move(kind)});
    }
    const size_t room = limits::brickKinds.most - pack.bricks.size();
    if (candidates.size() > room) {
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::uses);
        warnings.push_back(map.warning(
            "import-kind",
            {CAROM_TR(
                 "a pack holds 255 brick kinds, so the rarest tiles share those most like them: %1"),
             {std::to_string(candidates.size() - room)}}));
    }
    for (const Candidate& candidate : candidates) {
        const bool added = addBrickKind(pack, candidate.kind).has_value();
        own[candidate.gid] = {Layer::Bricks,
                              added ? Tile(pack.bricks.size()) : mostAlike(pack, candidate.kind)};
    }
}

} // namespace carom::tiled
