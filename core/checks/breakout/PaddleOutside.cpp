#include "core/checks/Inspection.h"
#include "core/edits/SettingEdits.h"
#include "core/physics/PaddleTrack.h"

namespace carom {

void checkPaddleOutside(Inspection& inspection)
{
    const Settings& settings = inspection.settings;
    if (!settings.paddle.enabled)
        return;
    const Path& path = inspection.pack.paddlePathOf(inspection.level);
    const PaddleTrack track(path, settings.paddle.y);
    // A ball has to fit on top of it, and be lost only under it.
    const double highest =
        settings.field.height - settings.paddle.height / 2 - 2 * settings.ball.radius;
    const auto isOutside = [&](double x) {
        const double y = track.heightAt(std::clamp(x, 0.0, settings.field.width));
        return y > highest || y < -settings.paddle.height / 2;
    };
    if (!isOutside(0) && !isOutside(settings.field.width) &&
        std::ranges::none_of(path, [&](const PathPoint& point) { return isOutside(point.at.x); }))
        return;
    Finding& finding = inspection.report(
        "paddle-outside", Severity::Warning,
        {path.empty()
             ? CAROM_TR("the paddle is outside the field, or leaves the ball no room in it")
             : CAROM_TR("the paddle's path leaves the field, or leaves the ball no room in it")});
    if (const double y = std::min(setting("paddle.y").defaultValue, highest / 2);
        path.empty() && y > 0) {
        finding.fix = {CAROM_TR("Bring Paddle Back"), [y](Pack& pack, int level) {
                           changeSetting(pack, level, setting("paddle.y"), y, Scope::Level);
                           return Result<void>();
                       }};
    }
}

} // namespace carom
