#include "editor/grid/tools/BrushTool.h"

#include "core/base/Random.h"
#include "core/level/BrickTraits.h"

namespace carom {

void BrushTool::press(const Touch& touch)
{
    const Tile other = m_job == Job::Erase ? canvas().brush() : noTile;
    m_choices = touch.secondary ? std::vector{other} : choices();
    ++m_stroke;
    if (!m_last || !touch.keys.testFlag(Qt::ShiftModifier))
        m_last = touch.cell;
    dragTo(touch);
}

void BrushTool::dragTo(const Touch& touch)
{
    const bool erasing = m_choices.front() == noTile;
    const QString text = canvas().document().layer() == Layer::Bricks
                             ? (erasing ? tr("Erase Bricks") : tr("Paint Bricks"))
                             : (erasing ? tr("Erase Drops") : tr("Paint Drops"));
    const std::vector<Cell> cells = cellsAlong(*std::exchange(m_last, touch.cell), touch.cell);
    canvas().paint(text, dabsOf(cells, m_choices, m_stroke));
}

std::vector<Ghost> BrushTool::preview(Cell cell) const
{
    return canvas().ghostsOf(dabsOf({&cell, 1}, choices(), m_stroke + 1));
}

QString BrushTool::hint() const
{
    switch (m_job) {
    case Job::Paint:
        return tr(
            "Drag to paint, right-drag to erase. Shift-click draws a line from the last cell.");
    case Job::Erase: return tr("Drag to erase, right-drag to paint.");
    case Job::Scatter: break;
    }
    return tr(
        "Drag to paint a mix of what is selected, or else of the kinds that play like the current one.");
}

std::vector<Tile> BrushTool::choices() const
{
    const Tile brush = canvas().brush();
    if (m_job != Job::Scatter || brush == noTile)
        return {m_job == Job::Erase ? noTile : brush};
    const Document& document = canvas().document();
    const CellGrid grid = canvas().grid();
    std::vector<Tile> tiles;
    for (const Cell cell : document.selectedCells().cells()) {
        if (grid.at(cell) != noTile)
            tiles.push_back(grid.at(cell));
    }
    if (!tiles.empty())
        return tiles;
    const Pack& pack = document.pack();
    const bool drops = document.layer() == Layer::Drops;
    for (size_t tile = 1; tile <= (drops ? pack.powerUps.size() : pack.bricks.size()); ++tile) {
        if (drops ? pack.powerUp(Tile(tile)).helps() == pack.powerUp(brush).helps()
                  : playsAlike(pack.kind(Tile(tile)), pack.kind(brush)))
            tiles.push_back(Tile(tile));
    }
    return tiles;
}

std::vector<Dab> BrushTool::dabsOf(std::span<const Cell> cells, std::span<const Tile> choices,
                                   uint64_t stroke) const
{
    const CellGrid& layout = canvas().document().sheet().layout;
    std::vector<Dab> dabs;
    for (const Cell cell : cells) {
        // By the first of a cell's images, so that a stroke over the mirror's axis stays symmetric.
        int index = std::numeric_limits<int>::max();
        for (const Cell image : canvas().mirror.imagesOf(canvas().placeOf(cell), layout))
            index = std::min(index, layout.indexOf(image));
        dabs.push_back(
            {cell, choices[Random(stroke << 32U ^ uint32_t(index)).bits() % choices.size()]});
    }
    return dabs;
}

} // namespace carom
