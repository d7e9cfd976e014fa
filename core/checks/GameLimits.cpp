#include "core/checks/Inspection.h"
#include "core/formats/kbreakout/KBreakoutWriter.h"
#include "core/formats/lbreakout/LBreakoutFormat.h"

namespace carom {

/// Reports what an export of this level to the pack's target game would lose.
void checkGameLimits(Inspection& inspection)
{
    const Pack& pack = inspection.pack;
    if (pack.target != "lbreakout" && pack.target != "kbreakout")
        return;
    const Level& level = inspection.level;
    // What the pack as a whole would lose is no fault of this level.
    Pack alone = pack.withOnly(level);
    alone.music.clear();
    alone.background.clear();
    alone.textures = {};
    alone.hard = {};
    alone.unknownKeys.clear();
    alone.properties.clear();
    // These are for the designer, and no part of the game.
    alone.levels.front().targetWinRate.reset();
    alone.levels.front().targetPlayer.clear();
    alone.levels.front().locked = {};
    const Export report =
        (pack.target == "lbreakout" ? lbreakoutLevels(alone) : kbreakoutLevels(alone)).report;

    // The list starts with one loss for each kind or power-up that the game lacks, in their order.
    auto lost = report.losses.begin();
    const auto reportNext = [&]() -> Finding& {
        const Problem& problem = *lost++;
        return inspection.report("game-limit", problem.severity, problem.message);
    };
    for (const Mapping& mapping : report.mappings) {
        if (mapping.exact)
            continue;
        Finding& finding = reportNext();
        finding.cells = level.grid(mapping.layer).cellsHolding(mapping.tile);
        finding.layer = mapping.layer;
    }
    while (lost != report.losses.end())
        reportNext();
}

} // namespace carom
