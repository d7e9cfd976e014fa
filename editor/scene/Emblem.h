#pragma once

#include "core/level/Emblem.h"
#include "core/level/PowerUp.h"

#include <QPainterPath>

namespace carom {

Emblem emblemOf(const PowerUp& powerUp);

/// To be stroked. It fits the square from -1 to 1, with y down.
QPainterPath emblemLines(Emblem emblem);

} // namespace carom
