#pragma once

#include "core/scene/Scene.h"
#include "editor/art/OverlayPanel.h"
#include "editor/art/Quality.h"
#include "editor/art/Textures.h"

namespace carom {

/// A scene with what the editor's views add to it.
struct ViewScene : Scene {
    Textures textures;
    QImage ground;      ///< Covers the board.
    QImage linedGround; ///< For the 3D view: the same, but with the cells while they are edited.
    std::vector<OverlayPanel> panels;
    QualityChoice quality;
};

} // namespace carom
