#pragma once

#include "core/level/Pack.h"
#include "core/scene/qt/DecalPainter.h"

#include <QImage>

namespace carom {

/// The pictures that a pack names, and the board made of them, each kept until it changes.
class Textures {
public:
    /// Loads what the pack at `packFile` names and has not been tried yet. Returns a warning for
    /// each of those that is no picture.
    std::vector<Problem> load(const Pack& pack, const QString& packFile);

    const PackPictures& pictures() const { return m_pictures; }
    QImage ground(const Settings& settings) const;

private:
    QString m_packFile;
    std::string m_background;
    PackPictures m_pictures;
    mutable std::tuple<Backdrop, qint64, double> m_groundOf;
    mutable QImage m_ground;
};

} // namespace carom
