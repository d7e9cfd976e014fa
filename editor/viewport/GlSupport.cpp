#include "editor/viewport/GlSupport.h"

#include "editor/viewport/Renderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace carom {

GlSupport probeGl()
{
    if (!hasRenderer())
        return GlSupport::None;
    const QSurfaceFormat wanted = viewportFormat();
    QOpenGLContext context;
    context.setFormat(wanted);
    if (!context.create() || context.isOpenGLES() || context.format().version() < wanted.version())
        return GlSupport::None;
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface))
        return GlSupport::None;
    const QByteArray renderer =
        reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    context.doneCurrent();
    return renderer.contains("llvmpipe") || renderer.contains("softpipe") ? GlSupport::Software
                                                                          : GlSupport::Hardware;
}

QSurfaceFormat viewportFormat()
{
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    return format;
}

} // namespace carom
