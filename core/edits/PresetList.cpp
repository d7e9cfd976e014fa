#include "core/edits/GamePresets.h"

#include "core/edits/breakout/BreakoutPresets.h"
#include "core/edits/helix/HelixPresets.h"
#include <array>

namespace carom {

const GamePresets& presetsOf(GameMode mode)
{
    static const std::array all{breakoutPresets(), helixPresets()};
    return all.at(size_t(mode));
}

} // namespace carom
