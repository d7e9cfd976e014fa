#include "core/checks/Checks.h"

#include "core/checks/breakout/BreakoutChecks.h"
#include "core/checks/helix/HelixChecks.h"

#include <array>

namespace carom {

std::optional<std::vector<Finding>> checkLevel(const Pack& pack, const Level& level,
                                               const StopToken& stop)
{
    Inspection inspection(pack, level, stop);
    static constexpr std::array gameChecks{checkBreakout, checkHelix};
    gameChecks.at(size_t(inspection.settings.mode))(inspection);
    CAROM_CHECK(inspection, checkMissingTarget);
    CAROM_CHECK(inspection, checkGameLimits);

    if (stop.stop_requested())
        return std::nullopt;
    std::vector<Finding> findings = inspection.takeFindings();
    std::ranges::stable_partition(findings, [](const Finding& finding) {
        return finding.problem.severity == Severity::Error;
    });
    return findings;
}

} // namespace carom
