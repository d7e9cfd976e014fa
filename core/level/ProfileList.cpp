#include "core/level/GameProfile.h"

#include "core/level/breakout/BreakoutProfile.h"
#include "core/level/helix/HelixProfile.h"

#include <array>

namespace carom {

const GameProfile& profileOf(GameMode mode)
{
    static const std::array profiles{breakoutProfile(), helixProfile()};
    return profiles.at(size_t(mode));
}

} // namespace carom
