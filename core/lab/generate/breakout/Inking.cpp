#include "core/lab/generate/breakout/Inking.h"

#include "core/edits/drawing/CellMask.h"

namespace carom {
namespace {

/// At two places deep inside the figure, and at their mirror images.
Sketch withHighlights(Sketch sketch, Random& random)
{
    const CellRect bounds = filledBounds(sketch);
    for (int pair = 0; pair < 2; ++pair) {
        std::vector<Cell> cells = sketch.filledCells();
        const auto depthOf = [&](Cell cell) {
            int depth = 0;
            for (int near = 0; near < 9; ++near) {
                const Tile other = sketch.at(cell + Cell{near % 3 - 1, near / 3 - 1});
                depth += other == '*' ? -9 : other == noTile ? 0 : 1;
            }
            return depth;
        };
        const int deepest = depthOf(std::ranges::max(cells, {}, depthOf));
        std::erase_if(cells, [&](Cell cell) { return depthOf(cell) < deepest; });
        const Cell cell = anyOf(cells, random);
        const Cell image{bounds.first.column + bounds.last.column - cell.column, cell.row};
        sketch = sketch.painted(std::array{cell, sketch.at(image) == noTile ? cell : image}, '*');
    }
    return sketch;
}

} // namespace

CellGrid inked(Sketch sketch, const KindRoles& kinds, double hardness, Random& random)
{
    if (sketch.cellsHolding('*').empty() && !sketch.filledCells().empty())
        sketch = withHighlights(sketch, random);
    const int count = int(kinds.light.size());
    const int first = random.below(count);
    const int stride = (count >= 9 && random.below(3) > 0 ? 2 : 1) * int(random.sign());
    const auto colorAt = [&](int place) {
        return kinds.light[size_t(first + 12 * count + place) % kinds.light.size()];
    };
    const auto anyOr = [&](const std::vector<Tile>& tiles, double chance, Tile other) {
        return !tiles.empty() && random.between(0, 1) < chance ? anyOf(tiles, random) : other;
    };

    std::array<Tile, 256> tiles{};
    for (int color = 0; color < 6; ++color)
        tiles['0' + color] = colorAt(color * stride);
    tiles['T'] = anyOr(kinds.tough, 0.4 + hardness, colorAt(-stride));
    tiles['S'] = anyOr(kinds.steel, 0.2 + hardness, tiles['T']);
    tiles['*'] = anyOr(kinds.bombs, 0.7, colorAt(count / 2 + stride));
    return CellGrid::made(sketch.columns(), sketch.rows(),
                          [&](Cell cell) { return tiles[sketch.at(cell)]; });
}

} // namespace carom
