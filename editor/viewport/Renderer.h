#pragma once

#include "editor/art/Quality.h"
#include <memory>

class QWindow;

namespace carom {

class OrbitCamera;
struct ViewScene;

/// Draws scenes into a window in 3D. The folder `qt3d` has the one there is, and the build takes
/// `absent` in its place where Qt has no Qt 3D.
class Renderer {
public:
    virtual ~Renderer() = default;

    /// Says whether new textures or shaders are on their way, which takes a few frames.
    virtual bool draw(const ViewScene& scene, const OrbitCamera& camera, Quality quality) = 0;
};

bool hasRenderer();
/// Only if there is one. It has to go before the window's surface does.
std::unique_ptr<Renderer> makeRenderer(QWindow& window);

} // namespace carom
