#include "core/edits/helix/HelixPresets.h"

namespace carom {

GamePresets helixPresets()
{
    GamePresets game([](const Setting& row) { return row.key.starts_with("helix.") && row.live; });
    game.add(CAROM_TR("Springy"), CAROM_TR("The ball leaves a floor as fast as it hit it."), {});
    game.add(CAROM_TR("Steady"), CAROM_TR("The ball always rises to the same height."),
             {{"helix.bounce", "fixed"}});
    return game;
}

} // namespace carom
