#include "core/edits/drawing/Stamp.h"

#include "core/base/Encoding.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/edits/NamedTiles.h"
#include "core/edits/PackEdits.h"
#include "core/edits/PaletteEdits.h"

#include <array>

namespace carom {
namespace {

/// What each tile becomes.
using Renumbering = std::array<Tile, 256>;

CellGrid renumbered(const CellGrid& grid, const Renumbering& to)
{
    return CellGrid::made(grid.columns(), grid.rows(),
                          [&](Cell cell) { return to[grid.at(cell)]; });
}

/// Copies the entries that `grid` uses to `kept`, with those that they grow.
template <typename Entry>
CellGrid keepUsed(const CellGrid& grid, const std::vector<Entry>& palette, std::vector<Entry>& kept)
{
    Renumbering to{};
    const auto keep = [&](Tile tile) {
        if (tile != noTile && to[tile] == noTile) {
            kept.push_back(palette[tile - 1]);
            to[tile] = Tile(kept.size());
        }
    };
    std::ranges::for_each(grid.tiles(), keep);
    if constexpr (std::is_same_v<Entry, BrickKind>) {
        for (size_t next = 0; next < kept.size();) {
            const std::u32string grows = kept[next++].grows;
            for (const char32_t key : grows)
                keep(tileWithKey(palette, key));
        }
    }
    return renumbered(grid, to);
}

/// Keys differ from pack to pack, so what a kind grows is compared by name.
std::vector<std::string> growthOf(const BrickKind& kind, const Pack& pack)
{
    std::vector<std::string> names;
    for (const char32_t key : kind.grows)
        names.push_back(pack.kind(tileWithKey(pack.bricks, key)).name);
    return names;
}

/// The entry under the same key if it is alike, else the first that is.
template <typename Entry, typename Alike>
Tile findAlike(const std::vector<Entry>& palette, const Entry& wanted, Alike alike)
{
    if (const Tile same = tileWithKey(palette, wanted.key);
        same != noTile && alike(palette[same - 1]))
        return same;
    // With no name, the key is all that tells two entries apart.
    const auto found = wanted.name.empty() ? palette.end() : std::ranges::find_if(palette, alike);
    return found == palette.end() ? noTile : Tile(found - palette.begin() + 1);
}

Result<Renumbering> adoptKinds(Pack& pack, const Pack& stamp)
{
    Renumbering to{};
    const size_t known = pack.bricks.size();
    const Pack before{.bricks = pack.bricks};
    for (size_t tile = 1; tile <= stamp.bricks.size(); ++tile) {
        const BrickKind& kind = stamp.kind(Tile(tile));
        to[tile] = findAlike(before.bricks, kind, [&](BrickKind other) {
            const bool growsAlike = growthOf(other, before) == growthOf(kind, stamp);
            other.key = kind.key;
            other.grows = kind.grows;
            // A triangle that a stamp has turned is known by its shape.
            if (isTriangle(kind.shape))
                other.name = kind.name;
            if (other.token.empty() || kind.token.empty())
                other.token = kind.token;
            return growsAlike && other == kind;
        });
        if (to[tile] != noTile) {
            if (std::string& token = pack.bricks[to[tile] - 1].token; token.empty())
                token = kind.token;
            continue;
        }
        if (const auto added = addBrickKind(pack, kind); !added)
            return tl::unexpected(added.error());
        to[tile] = Tile(pack.bricks.size());
    }
    for (BrickKind& added : std::span(pack.bricks).subspan(known)) {
        for (char32_t& key : added.grows)
            key = pack.kind(to[tileWithKey(stamp.bricks, key)]).key;
    }
    return to;
}

Result<Renumbering> adoptPowerUps(Pack& pack, const Pack& stamp)
{
    Renumbering to{};
    for (size_t tile = 1; tile <= stamp.powerUps.size(); ++tile) {
        const PowerUp& powerUp = stamp.powerUp(Tile(tile));
        to[tile] = findAlike(pack.powerUps, powerUp, [&](PowerUp other) {
            other.key = powerUp.key;
            return other == powerUp;
        });
        if (to[tile] != noTile)
            continue;
        if (const auto added = addPowerUp(pack, powerUp); !added)
            return tl::unexpected(added.error());
        to[tile] = Tile(pack.powerUps.size());
    }
    return to;
}

/// Makes a level of `from` one of `pack`, but for its settings.
Level renumbered(Level level, const Pack& from, const Pack& pack, const Renumbering& kinds,
                 const Renumbering& powerUps)
{
    const auto renumber = [&](auto& owner) {
        owner.layout = renumbered(owner.layout, kinds);
        owner.drops = renumbered(owner.drops, powerUps);
    };
    const auto rekey = [](char32_t& key, const auto& before, const auto& after,
                          const Renumbering& to) {
        if (const Tile tile = tileWithKey(before, key); tile != noTile)
            key = after[to[tile] - 1].key;
    };
    renumber(level);
    std::ranges::for_each(level.groups, renumber);
    for (const auto& [tile, count] : std::exchange(level.randomDrops, {}))
        level.randomDrops[powerUps[tile]] += count;
    for (FieldObject& object : level.objects)
        rekey(object.drop, from.powerUps, pack.powerUps, powerUps);
    for (Trigger& trigger : level.triggers) {
        visitTargets(trigger, [&](TriggerTarget& target) {
            rekey(target.brick, from.bricks, pack.bricks, kinds);
            rekey(target.powerUp, from.powerUps, pack.powerUps, powerUps);
        });
    }
    return level;
}

Result<std::vector<std::u32string>> rowsOf(std::string_view text)
{
    std::vector<std::u32string> rows(1);
    while (!text.empty()) {
        const char32_t key = takeCodePoint(text).value_or(U' ');
        if (key != U'\n')
            rows.back() += key;
        // A blank line is no row: an empty row has dots.
        else if (!rows.back().empty())
            rows.emplace_back();
        const auto fits = limits::check(limits::columns, rows.back().size()).and_then([&] {
            return limits::check(limits::rows, rows.size() - (rows.back().empty() ? 1 : 0));
        });
        if (!fits)
            return tl::unexpected(fits.error());
    }
    if (rows.back().empty())
        rows.pop_back();
    return rows;
}

} // namespace

Pack stampOf(const Pack& pack, const Patch& patch)
{
    Pack stamp{.levels = {{}}};
    stamp.levels[0].layout = keepUsed(patch.bricks, pack.bricks, stamp.bricks);
    stamp.levels[0].setGrid(Layer::Drops, keepUsed(patch.drops, pack.powerUps, stamp.powerUps));
    for (const Holder holder : {Holder::Brick, Holder::PowerUp}) {
        if (pack.propertyTypes.contains(holder))
            stamp.propertyTypes[holder] = pack.propertyTypes.at(holder);
    }
    return stamp;
}

Pack stampOf(const Pack& pack, const Level& parts)
{
    // The palettes are cut down as for a row of one brick, or drop, of each entry that is named.
    const auto used = namedTiles(pack, parts);
    Pack stamp{.propertyTypes = pack.propertyTypes};
    const auto keep = [](const std::array<int, 256>& counts, const auto& palette, auto& kept) {
        const CellGrid row = CellGrid::made(int(counts.size()), 1, [&](Cell cell) {
            return Tile(counts[cell.column] > 0 ? cell.column : 0);
        });
        Renumbering to{};
        std::ranges::copy(keepUsed(row, palette, kept).tiles(), to.begin());
        return to;
    };
    const Renumbering kinds = keep(used[0], pack.bricks, stamp.bricks);
    const Renumbering powerUps = keep(used[1], pack.powerUps, stamp.powerUps);
    std::erase_if(stamp.propertyTypes, [](const auto& entry) {
        return entry.first == Holder::Pack || entry.first == Holder::Level;
    });
    stamp.levels = {renumbered(parts, pack, stamp, kinds, powerUps)};
    return stamp;
}

Result<Level> adoptParts(Pack& pack, const Pack& stamp)
{
    Pack grown = pack;
    return adoptKinds(grown, stamp).and_then([&](const Renumbering& kinds) {
        return adoptPowerUps(grown, stamp).map([&](const Renumbering& powerUps) {
            pack = std::move(grown);
            addPropertyTypes(pack.propertyTypes, stamp.propertyTypes);
            return renumbered(stamp.levels[0], stamp, pack, kinds, powerUps);
        });
    });
}

Patch patchOf(const Pack& stamp)
{
    Patch patch = Patch::of(stamp.levels[0].layout, Layer::Bricks);
    patch.drops = stamp.levels[0].grid(Layer::Drops);
    return patch;
}

Result<Patch> adopt(Pack& pack, const Pack& stamp)
{
    Pack grown = pack;
    return adoptKinds(grown, stamp).and_then([&](const Renumbering& kinds) {
        return adoptPowerUps(grown, stamp).map([&](const Renumbering& powerUps) {
            pack = std::move(grown);
            addPropertyTypes(pack.propertyTypes, stamp.propertyTypes);
            const Patch own = patchOf(stamp);
            return Patch{renumbered(own.bricks, kinds), renumbered(own.drops, powerUps), own.shape};
        });
    });
}

Result<void> adoptLevels(Pack& pack, int position, const Pack& other)
{
    Pack grown = pack;
    const Result<Renumbering> kinds = adoptKinds(grown, other);
    const Result<Renumbering> powerUps =
        kinds.and_then([&](const Renumbering&) { return adoptPowerUps(grown, other); });
    if (!powerUps)
        return tl::unexpected(powerUps.error());
    for (const Level& own : other.levels) {
        Level level = renumbered(own, other, grown, *kinds, *powerUps);
        for (const Setting& row : settingsTable()) {
            if (other.value(own, row) != pack.packValue(row))
                level.overrides[&row] = other.value(own, row);
        }
        if (other.paddlePathOf(own) != pack.paddlePath)
            level.paddlePath = other.paddlePathOf(own);
        if (other.spinOf(own) != pack.spin)
            level.spin = other.spinOf(own);
        if (auto inserted = insertLevel(grown, position++, std::move(level)); !inserted)
            return inserted;
    }
    addPropertyTypes(grown.propertyTypes, other.propertyTypes);
    grown.properties.insert(other.properties.begin(), other.properties.end());
    pack = std::move(grown);
    return {};
}

std::string stampText(const Pack& stamp, Layer layer)
{
    const CellGrid grid = stamp.levels[0].grid(layer);
    std::string text;
    for (int index = 0; index < std::ssize(grid.tiles()); ++index) {
        const Tile tile = grid.tiles()[index];
        if (tile == noTile)
            text += '.';
        else
            appendUtf8(text,
                       layer == Layer::Bricks ? stamp.kind(tile).key : stamp.powerUp(tile).key);
        if ((index + 1) % grid.columns() == 0)
            text += '\n';
    }
    return text;
}

Result<Pack> parseStampText(std::string_view bytes, const Pack& pack, Layer layer)
{
    const auto rows = decodeText(bytes).and_then(rowsOf);
    if (!rows)
        return tl::unexpected(rows.error());
    Pack palettes{.bricks = pack.bricks, .powerUps = pack.powerUps};
    const auto find = [&](char32_t key) {
        return layer == Layer::Bricks ? tileWithKey(palettes.bricks, key)
                                      : tileWithKey(palettes.powerUps, key);
    };
    size_t columns = 0;
    for (const std::u32string& row : *rows) {
        columns = std::max(columns, row.size());
        for (const char32_t key : row) {
            if (!isPaletteKey(key) || find(key) != noTile)
                continue;
            const auto added = layer == Layer::Bricks ? addBrickKind(palettes, {.key = key})
                                                      : addPowerUp(palettes, {.key = key});
            if (!added)
                return tl::unexpected(added.error());
        }
    }
    const CellGrid grid = CellGrid::made(int(columns), int(rows->size()), [&](Cell cell) {
        const std::u32string& row = (*rows)[cell.row];
        return cell.column < std::ssize(row) ? find(row[cell.column]) : noTile;
    });
    return stampOf(palettes, Patch::of(grid, layer));
}

} // namespace carom
