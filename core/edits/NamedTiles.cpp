#include "core/edits/NamedTiles.h"

namespace carom {

std::array<std::array<int, 256>, 2> namedTiles(const Pack& pack, const Level& level)
{
    std::array<int, 256> kinds = level.tileCounts(Layer::Bricks);
    std::array<int, 256> powerUps = level.tileCounts(Layer::Drops);
    for (const FieldObject& object : level.objects)
        ++powerUps[tileWithKey(pack.powerUps, object.drop)];
    for (const Trigger& trigger : level.triggers) {
        visitTargets(trigger, [&](const TriggerTarget& target) {
            ++kinds[tileWithKey(pack.bricks, target.brick)];
            ++powerUps[tileWithKey(pack.powerUps, target.powerUp)];
        });
    }
    return {kinds, powerUps};
}

} // namespace carom
