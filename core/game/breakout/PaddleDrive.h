#pragma once

#include "core/base/StateHash.h"
#include "core/game/Input.h"

namespace carom {

class Breakout;

/// Moves and resizes the paddle, as far as the balls in its way allow.
class PaddleDrive {
public:
    void steer(Breakout& game, const Input& input);
    /// For ticks in which no ball is in its way, and it is no ghost.
    static void steerFreely(Breakout& game, Glide& hand, int ticks);

    /// What paddle growth has added during this life.
    double extraWidth() const { return m_extraWidth; }
    void grow(Breakout& game, double amount, double limit);
    void undoGrowth();
    /// For when the effects may ask for another width, which `resize` then goes to.
    void checkWidth() { m_resizing = true; }
    bool resizing() const { return m_resizing; }
    void resize(Breakout& game);

    /// Whether it is a ghost that has rested for too long.
    bool vanished() const { return m_vanished; }
    void forgetRest() { m_restTicks = 0; }

    void addTo(StateHash& hash, bool haunted) const;
    bool operator==(const PaddleDrive&) const = default;

private:
    void steerWithCare(Breakout& game, const Input& input);
    void haunt(Breakout& game, bool resting);
    void move(Breakout& game, double way);
    static double pushAlongLine(Breakout& game, double way);
    static void carry(Breakout& game, double x, double width);

    double m_extraWidth = 0;
    int64_t m_restTicks = 0;
    bool m_vanished = false;
    bool m_resizing = false;
};

} // namespace carom
