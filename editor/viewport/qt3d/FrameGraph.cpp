#include "editor/viewport/qt3d/FrameGraph.h"

#include "editor/viewport/qt3d/Passes.h"

#include <QClearBuffers>
#include <QNoDraw>
#include <QParameter>
#include <QRenderPassFilter>
#include <QRenderTarget>
#include <QRenderTargetOutput>
#include <QRenderTargetSelector>
#include <QTexture>
#include <QViewport>
#include <QWindow>

namespace carom {

using namespace Qt3DRender;

FrameGraph::FrameGraph(QWindow& window, const Finish& finish, bool rolled,
                       QList<QParameter*> shared)
    : m_scale(finish.renderScale), m_shared(std::move(shared))
{
    // No frustum culling: it would drop all instances once their base mesh left the view.
    setSurface(&window);
    const bool direct = !finish.smoothEdges && finish.renderScale == 1;
    auto* field = new QViewport(direct ? this : addCanvas(finish.smoothEdges));
    auto* clear = new QClearBuffers(field);
    clear->setBuffers(QClearBuffers::DepthStencilBuffer);
    new QNoDraw(clear);
    addPass(Pass::Sky, field);
    if (rolled) {
        addPass(Pass::RolledPiece, field);
        addPass(Pass::Pole, field);
    } else {
        addPass(Pass::Board, field);
        if (finish.shadows)
            addPass(Pass::Shadow, field);
        addPass(Pass::Piece, field);
        addPass(Pass::Sheet, field);
    }
    addPass(Pass::Stroke, field);

    auto* screen = new QViewport(this);
    if (!direct) {
        m_shared = {new QParameter(finish.smoothEdges ? "samples" : "canvas", m_canvas[0], this)};
        addPass(finish.smoothEdges ? Pass::Resolve : Pass::Enlarge, screen);
    }
    addPass(Pass::OverlayPanel, screen);
    follow(window);
}

bool FrameGraph::follow(const QWindow& window)
{
    const QSize size = (window.size() * window.devicePixelRatio() * m_scale).expandedTo({1, 1});
    if (m_canvas.isEmpty() || std::exchange(m_canvasSize, size) == size)
        return false;
    for (QAbstractTexture* texture : std::as_const(m_canvas))
        texture->setSize(size.width(), size.height());
    return true;
}

QFrameGraphNode* FrameGraph::addCanvas(bool smoothEdges)
{
    auto* selector = new QRenderTargetSelector(this);
    selector->setTarget(new QRenderTarget);
    for (const bool depth : {false, true}) {
        QAbstractTexture* texture = nullptr;
        if (smoothEdges) {
            texture = new QTexture2DMultisample;
            texture->setSamples(samplesOfSmoothEdges);
        } else {
            texture = new QTexture2D;
            texture->setMagnificationFilter(QAbstractTexture::Linear);
        }
        texture->setFormat(depth ? QAbstractTexture::D24 : QAbstractTexture::RGBA8_UNorm);
        auto* output = new QRenderTargetOutput;
        output->setAttachmentPoint(depth ? QRenderTargetOutput::Depth
                                         : QRenderTargetOutput::Color0);
        output->setTexture(texture);
        selector->target()->addOutput(output);
        m_canvas.append(texture);
    }
    return selector;
}

void FrameGraph::addPass(Pass pass, QFrameGraphNode* parent)
{
    auto* filter = new QRenderPassFilter(parent);
    filter->addMatch(keyOf(pass));
    for (QParameter* parameter : std::as_const(m_shared))
        filter->addParameter(parameter);
}

} // namespace carom
