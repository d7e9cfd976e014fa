#pragma once

#include "core/level/Pack.h"

#include <QImage>

/// Small pictures for lists. Sizes are in device pixels.
namespace carom {

/// The whole field, fitted into `size` on a clear ground.
QImage levelPicture(const Pack& pack, const Level& level, QSize size);
/// One brick with its mark, filling `size`.
QImage brickPicture(const Pack& pack, Tile tile, QSize size);
QImage powerUpPicture(const Pack& pack, Tile tile, QSize size);

} // namespace carom
