#pragma once

#include "core/level/Pack.h"

#include <QImage>

namespace carom {

/// The pictures that a pack names, and the board made of them, each kept until it changes.
class Textures {
public:
    /// Loads what the pack at `packFile` names and has not been tried yet. Returns a warning for
    /// each of those that is no picture.
    std::vector<Problem> load(const Pack& pack, const QString& packFile);

    /// Null if there is none that can be used.
    QImage picture(const std::string& name) const;
    QImage ground(const Settings& settings) const;

private:
    QString m_packFile;
    std::string m_background;
    std::map<std::string, QImage> m_pictures;
    mutable std::tuple<Backdrop, qint64, double> m_groundOf;
    mutable QImage m_ground;
};

} // namespace carom
