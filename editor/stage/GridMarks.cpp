#include "editor/stage/GridMarks.h"

namespace carom {
namespace {

/// Beyond these, an outline or a frame says as much.
constexpr size_t mostGhosts = 3000;
constexpr size_t mostOutlineLines = 6000;
constexpr Rgba axisColor = 0xb0ff7ad9;
constexpr int bendsOfARound = 72;

/// On a tower a line has to bend, and so is made of short ones.
void addLine(Scene& scene, Vec2 from, Vec2 to, Rgba color, double pixels)
{
    const int parts = scene.projection
                          ? 1 + int(std::abs(to.x - from.x) / scene.board.size().x * bendsOfARound)
                          : 1;
    const Vec2 step = (to - from) / double(parts);
    for (int part = 0; part < parts; ++part) {
        scene.strokes.push_back({.from = from + step * double(part),
                                 .to = from + step * (part + 1.0),
                                 .color = color,
                                 .pixels = pixels,
                                 .lift = 0.5F});
    }
}

void addFrame(Scene& scene, const Box& box, Rgba color, double pixels)
{
    for (const Vec2 corner : {box.low, box.high}) {
        addLine(scene, corner, {box.low.x, box.high.y}, color, pixels);
        addLine(scene, corner, {box.high.x, box.low.y}, color, pixels);
    }
}

} // namespace

void GridMarks::addTo(Scene& scene, const Lattice& lattice, const CellGrid& layout) const
{
    const Box grid = lattice.bounds();
    if (mirror.leftRight)
        addLine(scene, {grid.centre().x, grid.low.y}, {grid.centre().x, grid.high.y}, axisColor,
                0.6);
    if (mirror.topBottom)
        addLine(scene, {grid.low.x, grid.centre().y}, {grid.high.x, grid.centre().y}, axisColor,
                0.6);

    std::vector<Cell> cells;
    for (const Ghost& ghost : ghosts) {
        cells.push_back(ghost.cell);
        if (ghost.color == 0 || ghosts.size() > mostGhosts || !layout.contains(ghost.cell))
            continue;
        // Smaller than a brick, so that it is not taken for one.
        const Box brick = lattice.brickBox(ghost.cell);
        const Vec2 half = brick.size() * Vec2(0.32, scene.projection ? 0.5 : 0.28);
        scene.actors.push_back({.box = {brick.centre() - half, brick.centre() + half},
                                .color = ghost.color,
                                .glow = 0.5F,
                                .height = 0.08F,
                                .base = 1});
    }
    if (cells.size() > 1)
        addOutline(scene, lattice, {layout, cells}, withAlpha(handleColor, 0.6), 0.5);
    if (hovered && layout.contains(*hovered))
        addFrame(scene, lattice.cellBox(*hovered), handleColor, 0.8);
}

void addOutline(Scene& scene, const Lattice& lattice, const CellMask& cells, Rgba color,
                double pixels)
{
    const auto pointOf = [&](Cell corner) {
        const Box cell = lattice.cellBox(corner);
        return Vec2(cell.low.x, cell.high.y);
    };
    const auto lines = cells.outline();
    if (lines.size() > mostOutlineLines) {
        const CellRect rect = cells.bounds();
        addFrame(scene,
                 {pointOf({rect.first.column, rect.last.row + 1}),
                  pointOf({rect.last.column + 1, rect.first.row})},
                 color, pixels);
        return;
    }
    for (const auto& [from, to] : lines)
        addLine(scene, pointOf(from), pointOf(to), color, pixels);
}

void addLocks(Scene& scene, const Lattice& lattice, const CellGrid& locked)
{
    constexpr Rgba color = 0xe0ffe9a8;
    const std::vector<Cell> cells = locked.filledCells();
    if (cells.empty())
        return;
    addOutline(scene, lattice, {locked, cells}, color, 0.8);
    for (size_t cell = 0; cell < cells.size() && cells.size() <= mostGhosts; ++cell)
        addLine(scene, lattice.cellBox(cells[cell]).low, lattice.cellBox(cells[cell]).high, color,
                0.5);
}

void addCellLines(Scene& scene, const Lattice& lattice)
{
    constexpr Rgba color = 0x7096afff;
    const Box grid = lattice.bounds();
    for (int column = 0; column <= lattice.columns(); ++column) {
        const double x = grid.low.x + column * lattice.pitch().x;
        addLine(scene, {x, grid.low.y}, {x, grid.high.y}, color, 0.5);
    }
    for (int row = 0; row <= lattice.rows(); ++row) {
        const double y = grid.low.y + row * lattice.pitch().y;
        addLine(scene, {grid.low.x, y}, {grid.high.x, y}, color, 0.5);
    }
}

} // namespace carom
