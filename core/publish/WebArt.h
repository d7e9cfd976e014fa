#pragma once

#include "core/scene/qt/DecalPainter.h"

#include <QJsonObject>

namespace carom {

/// What the editor's painters make of a pack, for a page that has none.
struct WebArt {
    QByteArray decals; ///< One picture of them all.
    QList<QByteArray> grounds;
    /// The decals' `columns` and `rows`; and for each of the `levels` its `ground`, and the cell of
    /// each of its `decals`.
    QJsonObject index;
};

/// The pack names only pictures that can be used.
WebArt paintWebArt(const Pack& pack, const PackPictures& pictures);

} // namespace carom
