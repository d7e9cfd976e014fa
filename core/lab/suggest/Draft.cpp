#include "core/lab/suggest/Draft.h"

#include "core/edits/drawing/CellMask.h"
#include "core/lab/suggest/Differences.h"
#include "core/level/GameProfile.h"

namespace carom {

Draft::Draft(const Pack& whole, const KindRoles& roles, const Level& unchanged, Level start,
             Order order, uint64_t seed)
    : pack(whole), kinds(roles), original(unchanged), settings(whole.settingsOf(unchanged)),
      level(std::move(start)), random(seed)
{
    const CellGrid& layout = original.layout;
    const std::vector<Cell> bricks = layout.filledCells();
    for (int index = 0; index < std::ssize(layout.tiles()); ++index)
        m_cells.push_back(layout.cellAt(index));
    std::ranges::stable_sort(m_cells, {}, std::move(order));
    m_bricks = int(bricks.size());
    if (bricks.empty() || profileOf(settings.mode).wrapsRound)
        return;
    const CellRect bounds = filledBounds(layout);
    m_mirror = bounds.first + bounds.last;
    m_mirrored = 5 * std::ranges::count_if(
                         bricks,
                         [&](Cell cell) {
                             return layout.at({m_mirror.column - cell.column, cell.row}) != noTile;
                         }) >=
                 4 * m_bricks;
    m_mirroredDown = std::ranges::all_of(bricks, [&](Cell cell) {
        return layout.at({cell.column, m_mirror.row - cell.row}) == layout.at(cell);
    });
}

std::array<Tile, 4> Draft::beside(Cell cell) const
{
    return beside(cell, level.layout);
}

std::array<Tile, 4> Draft::beside(Cell cell, const CellGrid& layout) const
{
    const auto across = [&](int way) {
        const Cell other = cell + Cell{way, 0};
        return layout.at(profileOf(settings.mode).wrapsRound ? layout.wrapped(other) : other);
    };
    return {across(-1), across(1), layout.at(cell - Cell{0, 1}), layout.at(cell + Cell{0, 1})};
}

std::vector<Cell> Draft::imagesOf(Cell cell) const
{
    std::vector images{cell};
    const Cell other = m_mirror - cell;
    const auto add = [&](bool wanted, Cell image) {
        if (wanted && std::ranges::count(images, image) == 0 &&
            (at(image) == noTile) == (at(cell) == noTile))
            images.push_back(image);
    };
    add(m_mirrored, {other.column, cell.row});
    add(m_mirroredDown, {cell.column, other.row});
    add(m_mirrored && m_mirroredDown, other);
    return images;
}

bool Draft::edit(Layer layer, const Change& change)
{
    // A large level takes several cells at a time, or it would have thousands of steps.
    const size_t enough = 1 + size_t(m_bricks) / 150;
    const auto isFree = [&](Cell cell) {
        return level.layout.contains(cell) && original.locked.at(cell) == noTile &&
               std::ranges::count(m_shunned, cell) == 0;
    };
    std::vector<Dab> dabs;
    for (auto cell = m_cells.begin(); cell != m_cells.end() && dabs.size() < enough; ++cell) {
        const auto tile = change(*cell);
        if (!tile)
            continue;
        const std::vector<Cell> images = imagesOf(*cell);
        if (!std::ranges::all_of(images, isFree))
            continue;
        for (const Cell image : images) {
            // Where the two sides differ in kind, each keeps its own, but a cell comes or goes on
            // both.
            const bool alike =
                at(image) == at(*cell) && level.drops.at(image) == level.drops.at(*cell);
            if (const auto own = alike ? tile : change(image);
                own || (layer == Layer::Bricks && *tile == noTile))
                dabs.push_back({image, own.value_or(noTile)});
        }
    }
    Level edited = level;
    edited.setGrid(layer, level.grid(layer).painted(dabs));
    // A drop goes with its brick.
    if (layer == Layer::Bricks && !dabs.empty() && dabs.front().tile == noTile)
        edited.setGrid(Layer::Drops, edited.grid(Layer::Drops).painted(dabs));
    if (edited == level || 4 * std::ssize(changedCells(original, edited)) > m_bricks)
        return false;
    m_last = changedCells(level, edited);
    level = std::move(edited);
    return true;
}

} // namespace carom
