#pragma once

#include <initializer_list>

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QEffect;
class QFilterKey;
class QMaterial;
} // namespace Qt3DRender

namespace carom {

/// The steps of a frame, in the order in which they are drawn. A rolled field has shaders of its
/// own, since a software renderer pays for both sides of every branch.
enum class Pass {
    Sky,
    Board,
    Shadow,
    Piece,
    RolledPiece,
    Pole,
    Sheet,
    Stroke,
    Resolve,
    Enlarge,
    OverlayPanel
};

/// As many as resolve.frag averages.
inline constexpr int samplesOfSmoothEdges = 4;

Qt3DRender::QFilterKey* keyOf(Pass pass);
/// For things that are drawn in these passes.
Qt3DRender::QEffect* makeEffect(std::initializer_list<Pass> passes, Qt3DCore::QNode* parent);
Qt3DRender::QMaterial* makeMaterial(Qt3DRender::QEffect* effect);

} // namespace carom
