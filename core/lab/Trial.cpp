#include "core/lab/Trial.h"

#include "core/level/Holders.h"

namespace carom {

Trial Trial::of(const Pack& pack, const Level& level)
{
    Trial trial{pack.withOnly(level)};
    Pack& kept = trial.pack;
    Level& own = kept.levels[0];
    for (std::string* text : {&kept.title, &kept.target, &kept.revision, &kept.music,
                              &kept.background, &own.name, &own.author})
        text->clear();
    kept.textures = {};
    kept.players.clear();
    kept.hard = {};
    kept.unknownKeys.clear();
    kept.propertyTypes.clear();
    kept.origin = {};
    own.origin = {};
    own.targetWinRate.reset();
    own.targetPlayer.clear();
    own.locked = {};
    for (const HolderPlace& place : holdersIn(trial.pack))
        propertiesAt(trial.pack, place).clear();
    return trial;
}

} // namespace carom
