#include "core/lab/suggest/breakout/BreakoutTweaks.h"
#include "core/lab/suggest/helix/HelixTweaks.h"

namespace carom {

const Tweaks& tweaksOf(GameMode mode)
{
    static constexpr std::array all{breakoutTweaks, helixTweaks};
    return all.at(size_t(mode))();
}

} // namespace carom
