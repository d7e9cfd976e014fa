#pragma once

#include <QList>

class QWindow;

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QEffect;
class QMaterial;
class QParameter;
class QRenderSettings;
} // namespace Qt3DRender

namespace carom {

/// The steps of a frame, in the order in which they are drawn.
enum class Pass { Board, Shadow, Piece, Stroke, Card };

/// Draws each pass in turn into the window. Every shader gets the `shared` parameters.
Qt3DRender::QRenderSettings* makeFrameGraph(QWindow* window,
                                            const QList<Qt3DRender::QParameter*>& shared);

/// For things that are drawn in these passes.
Qt3DRender::QEffect* makeEffect(std::initializer_list<Pass> passes, Qt3DCore::QNode* parent);
Qt3DRender::QMaterial* makeMaterial(Qt3DRender::QEffect* effect);

} // namespace carom
