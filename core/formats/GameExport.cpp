#include "core/formats/GameExport.h"

#include "core/base/Text.h"
#include "core/formats/Import.h"
#include "core/level/BrickTraits.h"
#include "core/level/Holders.h"

#include <array>
#include <cmath>
#include <set>

namespace carom {
namespace {

/// Below 1. Hue counts for more than lightness, so that a light red goes to a dark red.
double difference(Color a, Color b)
{
    const auto apart = [&](unsigned shift) {
        return (double(a.rgb >> shift & 255U) - double(b.rgb >> shift & 255U)) / 255;
    };
    const double lighter = (apart(0) + apart(8) + apart(16)) / 3;
    double sum = lighter * lighter / 2;
    for (const unsigned shift : {0U, 8U, 16U})
        sum += (apart(shift) - lighter) * (apart(shift) - lighter);
    return sum / 4;
}

int hitsLeft(const BrickKind& kind)
{
    return kind.hits - kind.damageAtStart();
}

/// Any difference in play weighs more than the farthest look, which stays below 1.
double difference(const BrickKind& a, const BrickKind& b)
{
    // A pattern hides the colour, so a plain kind goes to a plain one of its hue.
    const bool gainsPattern = b.pattern != Pattern::Smooth && b.pattern != a.pattern;
    double sum = a.breakable() ? 2.0 * std::min(std::abs(hitsLeft(a) - hitsLeft(b)), 20) : 0;
    sum += (a.breakable() != b.breakable() ? 1000 : 0) + (gainsPattern ? 0.25 : 0);
    for (const BrickTrait& trait : brickTraits())
        sum += trait.isIn(a) != trait.isIn(b) ? trait.exportWeight : 0;
    return sum + difference(a.color, b.color);
}

constexpr double unlike = 1e9;

/// Effects that do much the same by other means share one.
Effect family(Effect effect)
{
    switch (effect) {
    case Effect::PaddleGrowth: return Effect::PaddleWidth;
    case Effect::TopSpeed:
    case Effect::BaseSpeed: return Effect::BallSpeed;
    case Effect::Split: return Effect::ExtraBall;
    case Effect::LoseLife: return Effect::Life;
    default: return effect;
    }
}

double difference(const PowerUp& a, const PowerUp& b)
{
    if (family(a.effect) != family(b.effect) || a.helps() != b.helps())
        return unlike;
    if (a.effect != b.effect)
        return unlike / 2;
    return std::abs(a.amount - b.amount) / (std::abs(a.amount) + 1) +
           std::abs(a.seconds - b.seconds) / 1000;
}

/// Whether they differ in nothing that a player could tell.
template <typename Entry>
bool playsTheSame(Entry a, const Entry& b)
{
    a.key = b.key;
    a.name = b.name;
    a.unknownKeys = b.unknownKeys;
    a.properties = b.properties;
    if constexpr (std::is_same_v<Entry, BrickKind>)
        a.token = b.token;
    return a == b;
}

template <typename Entry>
void refine(std::vector<Entry>& own, const std::vector<Entry>& rough,
            const std::vector<Entry>& native, std::span<const Property<Entry>> table)
{
    for (Entry& entry : own) {
        const auto same = std::ranges::find_if(rough, [&](const Entry& other) {
            return other.name == entry.name && playsTheSame(entry, other);
        });
        if (same == rough.end())
            continue;
        const Entry& exact = native[same - rough.begin()];
        for (const Property<Entry>& row : table)
            row.set(entry, row.get(exact));
        if constexpr (std::is_same_v<Entry, PowerUp>)
            entry.amount = exact.amount;
    }
}

template <typename Entry>
Tile nearestEntry(const std::vector<Entry>& palette, const Entry& entry,
                  bool (*onlyByName)(const Entry&))
{
    const auto apart = [&](const Entry& other) {
        const bool barred = onlyByName && onlyByName(other) && other.name != entry.name;
        return barred ? unlike : difference(entry, other);
    };
    // Entries that we do not simulate differ only by key and name.
    const Tile same = tileWithKey(palette, entry.key);
    if (same != noTile && palette[same - 1].name == entry.name &&
        difference(entry, palette[same - 1]) < 1)
        return same;
    const auto nearest = std::ranges::min_element(palette, {}, [&](const Entry& other) {
        return apart(other) + (other.name == entry.name ? 0 : 1e-6) +
               (other.key == entry.key ? 0 : 1e-7);
    });
    return nearest == palette.end() || apart(*nearest) >= unlike
               ? noTile
               : Tile(nearest - palette.begin() + 1);
}

template <typename Entry>
std::array<Tile, 256> mapPalette(const std::vector<Entry>& own, const std::vector<Entry>& native,
                                 const Pack& pack, Layer layer, Export& report,
                                 bool (*onlyByName)(const Entry&) = nullptr)
{
    const std::array<bool, 256> used = tilesInUse(pack, layer);
    std::array<Tile, 256> to{};
    for (size_t tile = 1; tile <= own.size(); ++tile) {
        if (!used[tile])
            continue;
        const Entry& entry = own[tile - 1];
        const std::string title = entry.name.empty() ? toUtf8(entry.key) : entry.name;
        to[tile] = nearestEntry(native, entry, onlyByName);
        if (to[tile] == noTile) {
            report.mappings.push_back({layer, Tile(tile), {}, false});
            report.losses.push_back(
                loss("export-power-up",
                     {CAROM_TR("the game has no power-up like \"%1\", so its drops are left out"),
                      {title}},
                     -1));
            continue;
        }
        const Entry& target = native[to[tile] - 1];
        report.mappings.push_back({layer, Tile(tile), target.name, playsTheSame(entry, target)});
        const char* change = title == target.name
                                 ? CAROM_TR("\"%1\" gets the game's own look and rules")
                                 : CAROM_TR("\"%1\" becomes the game's nearest, \"%2\"");
        if (!report.mappings.back().exact)
            report.losses.push_back(loss("export-kind", {change, {title, target.name}}, -1));
    }
    return to;
}

/// The first of `size` lines in a row that hold the most. Among equals, the one nearest to
/// `wanted`.
int bestWindow(const std::vector<int>& counts, int size, int wanted)
{
    const auto held = [&](int first) {
        int sum = 0;
        for (int line = std::max(first, 0); line < std::min(first + size, int(counts.size()));
             ++line)
            sum += counts[line];
        return std::pair(sum, -std::abs(first - wanted));
    };
    int best = wanted;
    for (int first = 0; first + size <= std::ssize(counts); ++first)
        best = held(first) > held(best) ? first : best;
    return best;
}

/// The cell of the level that becomes the top left one of the game's grid.
Cell originIn(const CellGrid& layout, const CellGrid& room)
{
    std::vector<int> columns(layout.columns());
    std::vector<int> rows(layout.rows());
    for (int index = 0; index < std::ssize(layout.tiles()); ++index) {
        if (layout.tiles()[index] != noTile) {
            ++columns[layout.cellAt(index).column];
            ++rows[layout.cellAt(index).row];
        }
    }
    return {bestWindow(columns, room.columns(), (layout.columns() - room.columns()) / 2),
            bestWindow(rows, room.rows(), 0)};
}

size_t filled(const CellGrid& grid)
{
    return grid.tiles().size() - std::ranges::count(grid.tiles(), noTile);
}

} // namespace

Pack refined(Pack pack, const Pack& rough, const Pack& native)
{
    refine(pack.bricks, rough.bricks, native.bricks, brickProperties());
    refine(pack.powerUps, rough.powerUps, native.powerUps, powerUpOptions());
    for (const Setting& row : settingsTable()) {
        if (rough.packValue(row) == native.packValue(row))
            continue;
        for (Level& level : pack.levels) {
            if (pack.value(level, row) == rough.packValue(row))
                level.overrides[&row] = native.packValue(row);
        }
    }
    return pack;
}

std::array<bool, 256> tilesInUse(const Pack& pack, Layer layer)
{
    std::array<bool, 256> used{};
    for (const Level& level : pack.levels) {
        for (const Tile tile : (layer == Layer::Bricks ? level.layout : level.drops).tiles())
            used[tile] = true;
        for (const auto& [tile, count] : level.randomDrops)
            used[tile] = used[tile] || layer == Layer::Drops;
    }
    return used;
}

GameLevels translateFor(const Pack& native, const Pack& pack, bool (*onlyByName)(const PowerUp&))
{
    GameLevels game;
    std::vector<Problem>& losses = game.report.losses;
    const auto kinds = mapPalette(pack.bricks, native.bricks, pack, Layer::Bricks, game.report);
    const auto powerUps =
        mapPalette(pack.powerUps, native.powerUps, pack, Layer::Drops, game.report, onlyByName);
    listLostMedia(native, pack, losses);
    const CellGrid& room = native.levels.front().layout;
    for (int index = 0; index < std::ssize(pack.levels); ++index) {
        const Level& own = pack.levels[index];
        if (pack.settingsOf(own).mode != native.settingsOf(native.levels.front()).mode) {
            losses.push_back(loss("export-level",
                                  {CAROM_TR("it is for another game, and is left out")}, index,
                                  Severity::Error));
            continue;
        }
        const Cell origin = originIn(own.layout, room);
        const auto cut = [&](const CellGrid& grid) {
            return CellGrid::made(room.columns(), room.rows(),
                                  [&](Cell cell) { return grid.at(cell + origin); });
        };
        const auto mapped = [](const CellGrid& grid, const std::array<Tile, 256>& to) {
            return CellGrid::made(grid.columns(), grid.rows(),
                                  [&](Cell cell) { return to[grid.at(cell)]; });
        };
        const CellGrid drops = cut(own.drops);
        Level level{.name = own.name,
                    .author = own.author,
                    .layout = mapped(cut(own.layout), kinds),
                    .unknownKeys = own.unknownKeys};
        level.setGrid(Layer::Drops, mapped(drops, powerUps));
        for (const auto& [tile, count] : own.randomDrops) {
            if (powerUps[tile] != noTile)
                level.randomDrops[powerUps[tile]] += count;
        }
        const size_t bricksCut = filled(own.layout) - filled(level.layout);
        const size_t dropsCut = filled(own.drops) - filled(drops);
        if (bricksCut + dropsCut > 0) {
            losses.push_back(loss(
                "export-grid",
                {CAROM_TR("the game's grid has %1 × %2 cells; left out are bricks: %3, drops: %4"),
                 {std::to_string(room.columns()), std::to_string(room.rows()),
                  std::to_string(bricksCut), std::to_string(dropsCut)}},
                index, Severity::Error));
        }
        listLostRules(native, pack, index, losses);
        game.levels.push_back(std::move(level));
        game.sources.push_back(index);
    }
    return game;
}

void listLostRules(const Pack& native, const Pack& pack, int level, std::vector<Problem>& losses)
{
    const Level& own = pack.levels[level];
    const GameMode mode = pack.settingsOf(own).mode;
    std::string keys;
    const auto add = [&](std::string_view key) {
        keys.append(keys.empty() ? "" : ", ").append(key);
    };
    for (const Setting& row : settingsTable()) {
        if (row.appliesTo(mode) && pack.value(own, row) != native.packValue(row))
            add(row.key);
    }
    if (!pack.paddlePathOf(own).empty())
        add("paddle.path");
    if (!pack.spinOf(own).empty())
        add(spinProperty().key);
    if (!keys.empty())
        losses.push_back(loss("export-settings",
                              {CAROM_TR("the format cannot hold these settings: %1"), {keys}},
                              level));
    if (std::ranges::count(own.objects, ObjectType::Portal, &FieldObject::type) <
        std::ssize(own.objects))
        losses.push_back(loss("export-objects",
                              {CAROM_TR("the format cannot hold floaters, barriers or zones")},
                              level));
    if (std::ranges::count(own.objects, ObjectType::Portal, &FieldObject::type) > 0)
        losses.push_back(
            loss("export-objects", {CAROM_TR("the format cannot hold portals")}, level));
    const std::array<int, 256> counts = own.tileCounts(Layer::Bricks);
    for (size_t tile = 1; tile <= pack.bricks.size(); ++tile) {
        if (counts[tile] > 0 && pack.kind(Tile(tile)).shape != BrickShape::Box) {
            losses.push_back(loss(
                "export-shapes",
                {CAROM_TR(
                    "the format cannot hold round or triangular bricks, so they become boxes")},
                level));
            break;
        }
    }
    std::vector<std::string> groups;
    std::ranges::transform(own.groups, std::back_inserter(groups), &BrickGroup::id);
    if (!groups.empty())
        losses.push_back(loss("export-groups",
                              {CAROM_TR("the format cannot hold groups, so these are left out: %1"),
                               {listOfNames(groups)}},
                              level));
    if (!own.triggers.empty())
        losses.push_back(
            loss("export-triggers", {CAROM_TR("the format cannot hold triggers")}, level));
}

void listLostMedia(const Pack& native, const Pack& pack, std::vector<Problem>& losses)
{
    if (!pack.music.empty() || !pack.background.empty() ||
        !std::ranges::all_of(pack.textures, std::ranges::empty))
        losses.push_back(loss(
            "export-media", {CAROM_TR("the format cannot hold the pack's music or pictures")}, -1));
    if (pack.hard != native.hard)
        losses.push_back(loss("export-settings",
                              {CAROM_TR("the format cannot hold these settings: %1"), {"hard"}},
                              -1));
    listLostProperties(pack, losses);
}

void listLostProperties(const Pack& pack, std::vector<Problem>& losses)
{
    std::map<int, std::set<std::string>> byLevel;
    for (const HolderPlace& place : holdersIn(pack)) {
        const std::string prefix = keyPrefixOf(pack, place);
        for (const auto& [name, json] : propertiesAt(pack, place))
            byLevel[place.level].insert(prefix + name);
        for (const UnknownKey& key : unknownKeysAt(pack, place)) {
            if (!nameOf(key).empty())
                byLevel[place.level].insert(prefix + nameOf(key));
        }
    }
    for (const auto& [level, names] : byLevel) {
        losses.push_back(loss("export-properties",
                              {CAROM_TR("the format cannot hold these properties: %1"),
                               {listOfNames({names.begin(), names.end()})}},
                              level));
    }
}

} // namespace carom
