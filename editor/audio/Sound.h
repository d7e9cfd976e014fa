#pragma once

namespace carom {

enum class Sound { Launch, Paddle, Wall, BrickHit, BrickBreak, Steel, Miss, Win, GameOver };

} // namespace carom
