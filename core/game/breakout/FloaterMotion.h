#pragma once

namespace carom {

class Breakout;

/// Takes floaters along their paths, and brings back objects that were broken or hidden.
class FloaterMotion {
public:
    static void moveAll(Breakout& game);
    /// If it is due, and no ball is in its way.
    static void bringBack(Breakout& game, int index);

private:
    static void move(Breakout& game, int index);
    static void shove(Breakout& game, int index);
};

} // namespace carom
