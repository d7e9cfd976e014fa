#pragma once

#include "core/scene/qt/DecalPainter.h"

namespace carom {

/// Loads what the pack at `packFile` names and has not been tried yet. Returns a warning for each
/// of those that is no picture.
std::vector<Problem> loadPictures(PackPictures& pictures, const Pack& pack,
                                  const QString& packFile);

} // namespace carom
