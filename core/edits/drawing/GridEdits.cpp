#include "core/edits/drawing/GridEdits.h"

#include "core/edits/PackEdits.h"
#include "core/edits/PaletteEdits.h"
#include "core/edits/SettingEdits.h"

#include <utility>

namespace carom {
namespace {

/// Without a number at its end.
std::string stemOf(std::string name)
{
    const size_t end = name.find_last_not_of("0123456789");
    return end != std::string::npos && name[end] == ' ' ? name.erase(end) : name;
}

/// The name with the lowest number after it that no kind has.
std::string variantName(const std::vector<BrickKind>& kinds, const std::string& name)
{
    for (int number = 2;; ++number) {
        std::string numbered = name.empty() ? name : name + ' ' + std::to_string(number);
        if (name.empty() || std::ranges::find(kinds, numbered, &BrickKind::name) == kinds.end())
            return numbered;
    }
}

Result<Tile> kindLike(Pack& pack, BrickKind wanted)
{
    const auto found = std::ranges::find_if(pack.bricks, [&](BrickKind kind) {
        kind.key = wanted.key;
        const bool related = stemOf(std::exchange(kind.name, wanted.name)) == stemOf(wanted.name);
        return related && kind == wanted;
    });
    if (found != pack.bricks.end())
        return Tile(found - pack.bricks.begin() + 1);
    wanted.name = variantName(pack.bricks, stemOf(wanted.name));
    return addBrickKind(pack, std::move(wanted)).map([&] { return Tile(pack.bricks.size()); });
}

} // namespace

Result<void> spliceLines(Pack& pack, int level, GridLines lines, int first, int count)
{
    const Level before = pack.levels[level];
    const bool rows = lines == GridLines::Rows;
    const Cell size = Cell{before.layout.columns(), before.layout.rows()} +
                      (rows ? Cell{0, count} : Cell{count, 0});
    if ((rows ? size.row : size.column) < 1)
        return failure("empty-grid", {CAROM_TR("a grid needs at least one row and one column")});
    // -1 for a new line.
    const auto sourceOf = [&](int line) {
        return line < first ? line : (line < first + count ? -1 : line - count);
    };
    return resizeLevel(pack, level, size.column, size.row).map([&] {
        Level& after = pack.levels[level];
        for (const Layer layer : {Layer::Bricks, Layer::Drops}) {
            const CellGrid grid = before.grid(layer);
            after.setGrid(layer, CellGrid::made(size.column, size.row, [&](Cell cell) {
                              return grid.at(rows ? Cell{cell.column, sourceOf(cell.row)}
                                                  : Cell{sourceOf(cell.column), cell.row});
                          }));
        }
        const Spin& spin = pack.spinOf(before);
        Spin moved;
        for (int row = 0; rows && row < size.row; ++row) {
            if (const auto own = spin.find(sourceOf(row)); own != spin.end())
                moved[row] = own->second;
        }
        if (rows && moved != spin)
            after.spin = moved;
    });
}

Result<void> refineGrid(Pack& pack, int level, int columns, int rows)
{
    const CellGrid layout = pack.levels[level].layout;
    const Settings settings = pack.settingsOf(pack.levels[level]);
    columns = std::max(columns, layout.columns());
    rows = std::max(rows, layout.rows());
    return resizeLevel(pack, level, columns, rows).map([&] {
        if (layout.tiles().empty() || !setting("grid.padding").appliesTo(settings.mode))
            return;
        const double across = double(layout.columns()) / columns;
        const double down = double(layout.rows()) / rows;
        const auto& grid = settings.grid;
        const double padding = grid.padding * std::min(across, down);
        const auto set = [&](const char* key, double value) {
            // Rounded down to what a designer would type, so that the grid still fits.
            changeSetting(pack, level, setting(key), double(int64_t(value * 1e4 + 1e-6)) / 1e4,
                          Scope::Level);
        };
        set("grid.padding", padding);
        set("grid.brickWidth", (grid.brickWidth + grid.padding) * across - padding);
        set("grid.brickHeight", (grid.brickHeight + grid.padding) * down - padding);
    });
}

Result<void> varyBricks(Pack& pack, int level, const CellMask& mask,
                        const std::function<void(BrickKind&)>& change)
{
    Pack varied = pack;
    CellGrid& layout = varied.levels[level].layout;
    std::map<Tile, Tile> variants;
    std::vector<Dab> dabs;
    for (const Cell cell : mask.cells()) {
        const Tile tile = layout.at(cell);
        if (tile == noTile)
            continue;
        if (!variants.contains(tile)) {
            BrickKind kind = pack.kind(tile);
            change(kind);
            const Result<Tile> variant = kind == pack.kind(tile) ? tile : kindLike(varied, kind);
            if (!variant)
                return tl::unexpected(variant.error());
            variants[tile] = *variant;
        }
        dabs.push_back({cell, variants[tile]});
    }
    layout = layout.painted(dabs);
    pack = std::move(varied);
    return {};
}

Tile turnedKind(Pack& pack, Tile tile, Turn turn)
{
    if (tile == noTile || !isTriangle(pack.kind(tile).shape))
        return tile;
    BrickKind wanted = pack.kind(tile);
    wanted.shape = turnedShape(wanted.shape, turn);
    wanted.token.clear();
    const auto found = std::ranges::find_if(pack.bricks, [&](BrickKind kind) {
        std::tie(kind.key, kind.name, kind.token) = std::tie(wanted.key, wanted.name, wanted.token);
        return kind == wanted;
    });
    return found != pack.bricks.end() ? Tile(found - pack.bricks.begin() + 1)
                                      : kindLike(pack, wanted).value_or(tile);
}

CellGrid withKindsTurned(Pack& pack, const CellGrid& layout, Turn turn)
{
    std::array<std::optional<Tile>, 256> turned;
    return CellGrid::made(layout.columns(), layout.rows(), [&](Cell cell) {
        std::optional<Tile>& known = turned[layout.at(cell)];
        if (!known)
            known = turnedKind(pack, layout.at(cell), turn);
        return *known;
    });
}

} // namespace carom
