#pragma once

#include "core/base/BoundedList.h"
#include "core/base/Shared.h"
#include "core/base/StateHash.h"
#include "core/game/Input.h"
#include "core/level/CellGrid.h"
#include "core/level/PowerUp.h"

namespace carom {

struct ActiveEffect {
    Tile powerUp = noTile;
    double secondsLeft = 0; ///< Infinity if it lasts until the life ends.

    bool operator==(const ActiveEffect&) const = default;
};

/// The power-ups that are in force, and what they come to together.
class Effects {
public:
    explicit Effects(const std::vector<PowerUp>& palette);

    std::span<const PowerUp> palette() const { return *m_palette; }
    const PowerUp& powerUp(Tile tile) const { return (*m_palette)[tile - 1]; }
    /// Oldest first.
    std::span<const ActiveEffect> active() const { return m_active; }

    bool has(Effect effect) const { return ((m_present >> unsigned(effect)) & 1U) != 0; }
    double widthFactor() const { return m_widthFactor; }
    double speedFactor() const { return m_speedFactor; }
    double missilesPerSecond() const { return m_missilesPerSecond; }

    /// Of the newest power-up in force with that effect; 0 if there is none.
    double amountOf(Effect effect) const;

    /// If it is in force already, its time starts again or adds up.
    void start(Tile tile);
    /// What stacking power-ups have made of the speed, beside those that are active.
    double stackedSpeed() const { return m_stackedSpeed; }
    void setStackedSpeed(double factor);
    /// Lets every effect last longer.
    void prolong(double seconds);

    /// For ticks in which none runs out.
    void age(int ticks);
    /// Calls `expired(Tile)` for each that `isOver(ActiveEffect&)`, and ends it.
    template <typename IsOver, typename Expired>
    void end(IsOver isOver, Expired expired)
    {
        for (ActiveEffect& effect : m_active) {
            if (isOver(effect)) {
                expired(effect.powerUp);
                effect.powerUp = noTile;
            }
        }
        if (std::erase_if(m_active, [](const auto& effect) { return !effect.powerUp; }) > 0)
            combine();
    }

    void addTo(StateHash& hash) const;

    bool operator==(const Effects&) const = default;

private:
    void combine();

    Shared<std::vector<PowerUp>> m_palette;
    BoundedList<ActiveEffect> m_active;
    uint64_t m_present = 0; ///< A bit for each `Effect`.
    double m_widthFactor = 1;
    double m_speedFactor = 1;
    double m_stackedSpeed = 1;
    double m_missilesPerSecond = 0;
};

} // namespace carom
