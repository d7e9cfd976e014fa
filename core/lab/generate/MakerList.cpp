#include "core/lab/generate/breakout/WallMaker.h"
#include "core/lab/generate/helix/TowerMaker.h"

namespace carom {

Result<std::unique_ptr<Maker>> makeMaker(GameMode mode, const Pack& style,
                                         const std::optional<Level>& favourite, uint64_t seed)
{
    static constexpr std::array all{makeWallMaker, makeTowerMaker};
    return all.at(size_t(mode))(style, favourite, seed);
}

} // namespace carom
