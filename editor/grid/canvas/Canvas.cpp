#include "editor/grid/canvas/Canvas.h"

#include "core/edits/drawing/GridEdits.h"
#include "core/scene/Looks.h"

namespace carom {

std::vector<Dab> Canvas::dabsOf(std::span<const Cell> cells, Tile tile)
{
    std::vector<Dab> dabs;
    dabs.reserve(cells.size());
    for (const Cell cell : cells)
        dabs.push_back({cell, tile});
    return dabs;
}

void Canvas::paint(const QString& text, std::span<const Dab> dabs,
                   const std::optional<CellGrid>& base) const
{
    // An undo in mid-drag may have changed the grid's size.
    const CellGrid now = grid();
    const bool fits = base && base->columns() == now.columns() && base->rows() == now.rows();

    m_document.editSheet(text, [&](Pack& pack) {
        const CellGrid painted =
            (fits ? *base : now)
                .painted(spread(dabs, m_document.layer() == Layer::Bricks ? &pack : nullptr));
        pack.levels[m_document.levelIndex()].setGrid(m_document.layer(), painted);
    });
}

std::vector<Ghost> Canvas::ghostsOf(std::span<const Dab> dabs) const
{
    std::vector<Ghost> ghosts;
    for (const Dab& dab : spread(dabs))
        ghosts.push_back({dab.cell, colorOf(dab.tile, m_document.layer())});
    return ghosts;
}

Rgba Canvas::colorOf(Tile tile, Layer layer) const
{
    if (tile == noTile)
        return 0;
    const Pack& pack = m_document.pack();
    return layer == Layer::Drops ? carom::colorOf(pack.powerUp(tile))
                                 : carom::colorOf(pack.kind(tile));
}

std::vector<Dab> Canvas::spread(std::span<const Dab> dabs, Pack* pack) const
{
    const CellGrid& layout = m_document.sheet().layout;
    const bool round = wraps();
    std::vector<Dab> all;
    for (const bool images : {true, false}) {
        for (const Dab& dab : dabs) {
            const Cell cell = round ? layout.wrapped(dab.cell) : dab.cell;
            if (!images) {
                all.push_back({cell, dab.tile});
            } else if (mirror.leftRight || mirror.topBottom) {
                const std::vector<Cell> cells = mirror.imagesOf(cell, layout);
                for (const Cell image : std::span(cells).subspan(1)) {
                    Tile tile = dab.tile;
                    if (pack && image.column != cell.column)
                        tile = turnedKind(*pack, tile, Turn::FlipLeftRight);
                    if (pack && image.row != cell.row)
                        tile = turnedKind(*pack, tile, Turn::FlipTopBottom);
                    all.push_back({image, tile});
                }
            }
        }
    }
    return all;
}

} // namespace carom
