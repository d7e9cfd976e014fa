#include "core/lab/Trial.h"

#include "core/level/Holders.h"

namespace carom {

Trial Trial::of(const Pack& pack, const Level& level)
{
    Trial trial{{.bricks = pack.bricks,
                 .powerUps = pack.powerUps,
                 .defaults = pack.defaults,
                 .paddlePath = pack.paddlePath,
                 .spin = pack.spin,
                 .levels = {level}}};
    trial.pack.levels[0].name.clear();
    trial.pack.levels[0].author.clear();
    trial.pack.levels[0].origin = {};
    for (const HolderPlace& place : holdersIn(trial.pack))
        propertiesAt(trial.pack, place).clear();
    return trial;
}

} // namespace carom
