#pragma once

#include "editor/art/Quality.h"

#include <QRenderSurfaceSelector>

namespace Qt3DRender {
class QAbstractTexture;
class QParameter;
} // namespace Qt3DRender

namespace carom {

enum class Pass;

/// Draws the passes in turn. For smooth edges or a render scale, all but the panels go to a canvas
/// first, so that the finish can change while the window stays.
class FrameGraph : public Qt3DRender::QRenderSurfaceSelector {
public:
    /// Every shader gets the `shared` parameters.
    FrameGraph(QWindow& window, const Finish& finish, bool rolled,
               QList<Qt3DRender::QParameter*> shared);

    /// Says whether the canvas has to be made anew.
    bool follow(const QWindow& window);

private:
    QFrameGraphNode* addCanvas(bool smoothEdges);
    void addPass(Pass pass, QFrameGraphNode* parent);

    double m_scale;
    QList<Qt3DRender::QParameter*> m_shared;
    QList<Qt3DRender::QAbstractTexture*> m_canvas;
    QSize m_canvasSize;
};

} // namespace carom
