#include "core/edits/drawing/Patch.h"

namespace carom {

CellGrid turnedGrid(const CellGrid& grid, Turn turn)
{
    const bool sideways = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    const Cell last{grid.columns() - 1, grid.rows() - 1};
    return CellGrid::made(sideways ? grid.rows() : grid.columns(),
                          sideways ? grid.columns() : grid.rows(), [&](Cell cell) {
                              switch (turn) {
                              case Turn::FlipLeftRight:
                                  return grid.at({last.column - cell.column, cell.row});
                              case Turn::FlipTopBottom:
                                  return grid.at({cell.column, last.row - cell.row});
                              case Turn::Clockwise:
                                  return grid.at({cell.row, last.row - cell.column});
                              case Turn::Anticlockwise: break;
                              }
                              return grid.at({last.column - cell.row, cell.column});
                          });
}

Vec2 turnedVector(Vec2 vector, Turn turn)
{
    switch (turn) {
    case Turn::FlipLeftRight: return {0 - vector.x, vector.y};
    case Turn::FlipTopBottom: return {vector.x, 0 - vector.y};
    case Turn::Clockwise: return {vector.y, 0 - vector.x};
    case Turn::Anticlockwise: break;
    }
    return {0 - vector.y, vector.x};
}

BrickShape turnedShape(BrickShape shape, Turn turn)
{
    return isTriangle(shape) ? triangleToward(turnedVector(squareCornerOf(shape), turn)) : shape;
}

Patch Patch::of(const Level& level, const CellMask& mask, Layer layer)
{
    const CellRect rect = mask.bounds();
    const auto cut = [&](auto tileAt) {
        return CellGrid::made(rect.columns(), rect.rows(), [&](Cell cell) {
            return mask.contains(cell + rect.first) ? tileAt(cell + rect.first) : noTile;
        });
    };
    return {cut([&](Cell cell) { return layer == Layer::Bricks ? level.layout.at(cell) : noTile; }),
            cut([&](Cell cell) { return level.drops.at(cell); }),
            cut([](Cell) { return Tile(1); })};
}

Patch Patch::of(const CellGrid& grid, Layer layer)
{
    const CellGrid none(grid.columns(), grid.rows());
    return {layer == Layer::Bricks ? grid : none, layer == Layer::Drops ? grid : none,
            CellGrid::made(grid.columns(), grid.rows(), [](Cell) { return Tile(1); })};
}

bool Patch::empty() const
{
    const CellGrid none(shape.columns(), shape.rows());
    return bricks == none && drops == none;
}

Patch Patch::turned(Turn turn) const
{
    return {turnedGrid(bricks, turn), turnedGrid(drops, turn), turnedGrid(shape, turn)};
}

CellMask Patch::layOn(Level& level, Cell topLeft, bool wraps) const
{
    const CellGrid layout = level.layout;
    const auto placeOf = [&](Cell cell) {
        return wraps ? layout.wrapped(cell + topLeft) : cell + topLeft;
    };
    for (const Layer layer : {Layer::Bricks, Layer::Drops}) {
        std::vector<Dab> dabs;
        for (int index = 0; index < std::ssize(shape.tiles()); ++index) {
            if (const Tile tile = grid(layer).tiles()[index]; tile != noTile)
                dabs.push_back({placeOf(shape.cellAt(index)), tile});
        }
        if (!dabs.empty())
            level.setGrid(layer, level.grid(layer).painted(dabs));
    }
    std::vector<Cell> covered = shape.cellsHolding(1);
    std::ranges::transform(covered, covered.begin(), placeOf);
    return {layout, covered};
}

void eraseCells(Level& level, const CellMask& mask, Layer layer)
{
    const std::vector<Cell> cells = mask.cells();
    level.setGrid(Layer::Drops, level.grid(Layer::Drops).painted(cells, noTile));
    if (layer == Layer::Bricks)
        level.setGrid(layer, level.layout.painted(cells, noTile));
}

} // namespace carom
