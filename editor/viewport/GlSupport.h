#pragma once

#include <QSurfaceFormat>

namespace carom {

enum class GlSupport { None, Software, Hardware };

/// Tries out the OpenGL that the 3D view needs, since Qt3D crashes where there is none. A build
/// without a renderer finds none.
GlSupport probeGl();

QSurfaceFormat viewportFormat();

} // namespace carom
