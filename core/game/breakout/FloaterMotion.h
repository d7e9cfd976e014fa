#pragma once

namespace carom {

class Breakout;

/// Takes floaters along their paths, and brings broken ones back.
class FloaterMotion {
public:
    static void moveAll(Breakout& game);

private:
    static void move(Breakout& game, int index);
    static void shove(Breakout& game, int index);
};

} // namespace carom
