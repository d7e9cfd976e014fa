#pragma once

#include "core/scene/Scene.h"
#include "editor/viewport/OrbitCamera.h"

#include <QImage>

#include <span>

/// From far off, all enclosed blocks are drawn as one sheet over their tops, with a texel for each.
/// Then the cost of a wall goes by its size on the screen, and not by the number of its bricks.
namespace carom {

/// Whether even the nearest brick is too small for its mark, and its seams are only lines.
bool isFarEnoughForSheet(const Scene& scene, const OrbitCamera& camera);

/// In cells, across and down.
Vec2 seamOf(const Lattice& lattice);

/// Clear where there is no enclosed block. `inks` has the mean of each face.
QImage sheetPicture(const Scene& scene, std::span<const QRgb> inks);

} // namespace carom
