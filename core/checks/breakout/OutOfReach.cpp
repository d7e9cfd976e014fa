#include "core/checks/Inspection.h"
#include "core/checks/breakout/reach/Climb.h"
#include "core/edits/SettingEdits.h"

namespace carom {
namespace {

/// Gives the level the least whole speed at which the ball climbs to the ceiling.
std::optional<Fix> speedingUp(const Inspection& inspection)
{
    const Settings& settings = inspection.settings;
    const Path& path = inspection.pack.paddlePathOf(inspection.level);
    double paddle = path.empty() ? settings.paddle.y : path.front().at.y;
    for (const PathPoint& point : path)
        paddle = std::max(paddle, point.at.y);
    const double rise = std::max(settings.field.height - paddle, 0.0);
    const double speed = int(std::sqrt(-2 * settings.gravity.y * rise)) + 1;
    if (speed > setting("ball.speed").range.high)
        return std::nullopt;
    return Fix{CAROM_TR("Speed Up Ball"), [speed](Pack& pack, int level) {
                   for (const Setting* row : {&setting("ball.maxSpeed"), &setting("ball.speed")}) {
                       if (pack.value(pack.levels[level], *row) < speed)
                           changeSetting(pack, level, *row, speed, Scope::Level);
                   }
                   return Result<void>();
               }};
}

} // namespace

void checkOutOfReach(Inspection& inspection)
{
    if (!climbLimit(inspection.pack, inspection.level))
        return;
    const BrickReach& reach = inspection.reach();
    const auto tooHigh = [&](bool helped) {
        return inspection.cellsWhere([&](int index) {
            const BrickKind* kind = inspection.kindAt(index);
            return kind && kind->breakable() && reach.ball[index] != 0 &&
                   reach.climbing[index] == 0 && (reach.helped[index] != 0) == helped;
        });
    };
    inspection.reportCells(
        "out-of-reach", reach.severity(),
        CAROM_TR("bricks that the ball cannot climb to: %1, from column %2, row %3"),
        tooHigh(false), speedingUp(inspection));
    inspection.reportCells(
        "out-of-reach", Severity::Warning,
        CAROM_TR("bricks too high for the ball without help: %1, from column %2, row %3"),
        tooHigh(true), speedingUp(inspection));
}

} // namespace carom
