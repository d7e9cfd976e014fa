#pragma once

#include "core/physics/Lattice.h"
#include "core/scene/qt/DecalPainter.h"
#include "core/scene/qt/Patterns.h"

#include <QImage>

namespace carom {

/// The pictures that a pack names, and the board made of them, each kept until it changes.
class Textures {
public:
    void use(const PackPictures& pictures, const std::string& background);

    const PackPictures& pictures() const { return m_pictures; }
    QImage ground(const Ground& wanted) const;
    /// The same with the lines between the cells of a lattice on that board.
    QImage linedGround(const Ground& wanted, const Box& board, const Lattice& lattice) const;

private:
    std::string m_background;
    PackPictures m_pictures;
    mutable std::pair<Ground, qint64> m_groundOf;
    mutable QImage m_ground;
    mutable std::tuple<qint64, QRectF, int, int> m_linedOf;
    mutable QImage m_lined;
};

} // namespace carom
