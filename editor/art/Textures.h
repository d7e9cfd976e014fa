#pragma once

#include "core/level/Pack.h"
#include "core/physics/Lattice.h"
#include "core/scene/qt/DecalPainter.h"
#include "core/scene/qt/Patterns.h"

#include <QImage>

namespace carom {

/// The pictures that a pack names, and the board made of them, each kept until it changes.
class Textures {
public:
    /// Loads what the pack at `packFile` names and has not been tried yet. Returns a warning for
    /// each of those that is no picture.
    std::vector<Problem> load(const Pack& pack, const QString& packFile);

    const PackPictures& pictures() const { return m_pictures; }
    QImage ground(const Ground& wanted) const;
    /// The same with the lines between the cells of a lattice on that board.
    QImage linedGround(const Ground& wanted, const Box& board, const Lattice& lattice) const;

private:
    QString m_packFile;
    std::string m_background;
    PackPictures m_pictures;
    mutable std::pair<Ground, qint64> m_groundOf;
    mutable QImage m_ground;
    mutable std::tuple<qint64, QRectF, int, int> m_linedOf;
    mutable QImage m_lined;
};

} // namespace carom
