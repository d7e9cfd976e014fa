#include "core/checks/Checks.h"

#include "core/checks/Inspection.h"

/// Declares a check and runs it, so that a new one is its file and one line below.
#define CAROM_CHECK(game, check)                                                                   \
    void check(Inspection&);                                                                       \
    run(GameMode::game, check)

namespace carom {

std::optional<std::vector<Finding>> checkLevel(const Pack& pack, const Level& level,
                                               const std::stop_token& stop)
{
    Inspection inspection(pack, level, stop);
    const auto run = [&](GameMode mode, void (*check)(Inspection&)) {
        if (mode == inspection.settings.mode && !stop.stop_requested())
            check(inspection);
    };
    CAROM_CHECK(Breakout, checkNoBreakableBricks);
    CAROM_CHECK(Breakout, checkOutsideField);
    CAROM_CHECK(Breakout, checkUnreachableBrick);
    CAROM_CHECK(Breakout, checkUnreachableGoal);
    CAROM_CHECK(Breakout, checkOutOfReach);
    CAROM_CHECK(Breakout, checkInPaddlesWay);
    CAROM_CHECK(Breakout, checkStrandedDrop);
    CAROM_CHECK(Helix, checkNoGoal);
    CAROM_CHECK(Helix, checkBlockedFloor);
    CAROM_CHECK(Breakout, checkGameLimits);
    run(GameMode::Helix, checkGameLimits);

    if (stop.stop_requested())
        return std::nullopt;
    std::vector<Finding> findings = inspection.takeFindings();
    std::ranges::stable_partition(findings, [](const Finding& finding) {
        return finding.problem.severity == Severity::Error;
    });
    return findings;
}

} // namespace carom
