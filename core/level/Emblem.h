#pragma once

namespace carom {

/// A small line drawing that says what something does. A brick shows the first of those that its
/// traits have.
enum class Emblem {
    None,
    Deadly,
    Goal,
    Bomb,
    Grows,
    Heals,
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

} // namespace carom
