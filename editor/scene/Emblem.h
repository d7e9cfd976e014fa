#pragma once

#include "core/level/PowerUp.h"

#include <QPainterPath>

namespace carom {

/// A small line drawing that says what something does.
enum class Emblem {
    None,
    Bomb,
    Deadly,
    Goal,
    Heals,
    Grows,
    Hidden,
    Points,
    Life,
    Wider,
    Narrower,
    Faster,
    Slower,
    ExtraBall,
    Split,
    Sticky,
    Missile,
    Pierce,
    Floor,
    Shower,
    Freeze,
    Random,
    Joker,
    Darkness,
    Chaos,
    Ghost,
    EndAll,
    AddTime,
    GoodMagnet,
    BadMagnet,
    WeakBall,
    Reveal,
    Soften
};

Emblem emblemOf(const PowerUp& powerUp);

/// To be stroked. It fits the square from -1 to 1, with y down.
QPainterPath emblemLines(Emblem emblem);

} // namespace carom
