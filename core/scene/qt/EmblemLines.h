#pragma once

#include "core/level/Emblem.h"

#include <QPainterPath>

namespace carom {

/// To be stroked. It fits the square from -1 to 1, with y down.
QPainterPath emblemLines(Emblem emblem);

} // namespace carom
