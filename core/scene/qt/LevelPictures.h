#pragma once

#include "core/level/Pack.h"
#include "core/scene/Rgba.h"
#include "core/scene/qt/DecalPainter.h"

#include <QImage>

/// Levels and palette entries as the 2D view paints them. None of this needs a display.
namespace carom {

/// A translucent colour over a part of the field.
struct Tint {
    Box box;
    Rgba color;
    std::optional<float> angle; ///< Only for one that covers a group's brick.
};

/// A whole level from the front, at most `longestSide` pixels wide and high.
QImage levelImage(const Pack& pack, const Level& level, int longestSide,
                  std::span<const Tint> tints = {});

enum class Behind { Nothing, Sky };

/// What "frame level" shows, fitted into `size`.
QImage levelThumbnail(const Pack& pack, const Level& level, QSize size,
                      const PackPictures& pictures = {}, Behind behind = Behind::Nothing);

/// One brick with its mark, filling `size`.
QImage brickPicture(const Pack& pack, Tile tile, QSize size, const PackPictures& pictures = {});
QImage powerUpPicture(const Pack& pack, Tile tile, QSize size, const PackPictures& pictures = {});

std::string pngBytes(const QImage& image);

} // namespace carom
