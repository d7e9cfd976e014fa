#include "core/edits/breakout/BreakoutPresets.h"

namespace carom {

GamePresets breakoutPresets()
{
    GamePresets game([](const Setting& row) {
        return row.key.starts_with("gravity.") || row.key.starts_with("bounce.") ||
               row.key == "ball.speed" || row.key == "ball.maxSpeed";
    });
    // Under gravity, each speed lifts the ball to the ceiling of the default field.
    game.add(CAROM_TR("Lively"), CAROM_TR("Walls send the ball off at random angles. No gravity."),
             {});
    game.add(CAROM_TR("Classic"), CAROM_TR("Walls and bricks are mirrors. No gravity."),
             {{"bounce.sideWalls.mode", "mirror"}, {"bounce.ceiling.mode", "mirror"}});
    game.add(CAROM_TR("Heavy"), CAROM_TR("Strong gravity, and a paddle that throws the ball hard."),
             {{"gravity.y", "-14"},
              {"ball.speed", "28"},
              {"bounce.paddle.max", "40"},
              {"bounce.sideWalls.mode", "mirror"},
              {"bounce.ceiling.mode", "mirror"}});
    game.add(CAROM_TR("Low gravity"), CAROM_TR("Slow, wide arcs."),
             {{"gravity.y", "-2.5"},
              {"ball.speed", "13"},
              {"bounce.paddle.max", "50"},
              {"bounce.sideWalls.mode", "mirror"}});
    return game;
}

} // namespace carom
