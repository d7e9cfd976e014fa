#pragma once

namespace carom {

enum class Sound {
    Launch,
    Paddle,
    Wall,
    BrickHit,
    BrickBreak,
    Steel,
    Bumper,
    Pop,
    Respawn,
    Drop,
    GoodCatch,
    BadCatch,
    Expire,
    Fire,
    MissileHit,
    Explosion,
    Heal,
    Grow,
    BallLost,
    MenuMove,
    MenuChoose,
    Miss,
    Win,
    GameOver
};

/// A sound as one event wants it played.
struct Cue {
    Sound sound;
    double pitch = 1;
};

} // namespace carom
