#pragma once

#include "core/base/BoundedList.h"
#include "core/base/Vec2.h"

#include <span>

namespace carom {

class Breakout;

struct Missile {
    Vec2 position{};
    Vec2 velocity{};
    int serial = 0; ///< How many were fired before it.

    bool operator==(const Missile&) const = default;
};

/// Fires the paddle's missiles, and flies them until they hit.
class MissileGun {
public:
    explicit MissileGun(size_t room) : m_missiles(room) {}

    std::span<const Missile> missiles() const { return m_missiles; }
    /// The share of the wait for the next missile that is left.
    double reload() const { return m_reload; }
    void loadAtOnce() { m_reload = 0; }
    void clear() { m_missiles.clear(); }

    /// For every tick in which the paddle has a gun.
    void fire(Breakout& game);
    void moveAll(Breakout& game);
    /// For ticks in which none is fired and none hits.
    void flyFreely(const Breakout& game, int ticks);

    bool operator==(const MissileGun&) const = default;

private:
    static bool move(Breakout& game, Missile& missile);

    BoundedList<Missile> m_missiles;
    double m_reload = 0;
    int m_fired = 0;
};

} // namespace carom
