#pragma once

#include "core/edits/drawing/Shapes.h"
#include "editor/document/Document.h"
#include "editor/stage/GridMarks.h"

namespace carom {

/// The current layer of the document's sheet as the tools see it: mirrored, and on a tower or a
/// ring without a left or right edge.
class Canvas {
public:
    explicit Canvas(Document& document) : mirror(document.mirror()), m_document(document) {}

    Mirror& mirror;
    bool filled = false; ///< Whether shapes are.

    Document& document() const { return m_document; }
    CellGrid grid() const { return m_document.sheet().grid(m_document.layer()); }
    Tile brush() const { return m_document.brush(m_document.layer()); }
    bool wraps() const { return m_document.sheetWraps(); }
    Cell placeOf(Cell cell) const
    {
        return wraps() ? m_document.sheet().layout.wrapped(cell) : cell;
    }

    static std::vector<Dab> dabsOf(std::span<const Cell> cells, Tile tile);
    /// Paints over the layer as it is, or over `base`, which takes its place.
    void paint(const QString& text, std::span<const Dab> dabs,
               const std::optional<CellGrid>& base = {}) const;
    std::vector<Ghost> ghostsOf(std::span<const Dab> dabs) const;
    Rgba colorOf(Tile tile, Layer layer) const;

private:
    /// With their mirror images, which go first so that a cell that is both keeps its own tile.
    /// With a `pack`, the images of triangles are flipped.
    std::vector<Dab> spread(std::span<const Dab> dabs, Pack* pack = nullptr) const;

    Document& m_document;
};

} // namespace carom
