#include "core/lab/generate/Maker.h"

#include "core/game/GameList.h"

namespace carom {

std::vector<Level> modelsOf(const Pack& pack, GameMode mode)
{
    std::vector<Level> models;
    std::ranges::copy_if(pack.levels, std::back_inserter(models), [&](const Level& level) {
        return modeOf(pack, level) == mode && countBricks(pack, level).winnable();
    });
    if (!models.empty())
        return models;
    const auto empty = std::ranges::find(pack.levels, mode,
                                         [&](const Level& level) { return modeOf(pack, level); });
    return {empty != pack.levels.end() ? *empty
                                       : Level{.overrides = {{&setting("mode"), double(mode)}}}};
}

Level blankLike(const Level& model)
{
    return {.overrides = model.overrides};
}

} // namespace carom
