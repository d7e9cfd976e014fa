#include "core/checks/Inspection.h"
#include "core/edits/SettingEdits.h"

namespace carom {
namespace {

Fix settingTo(const char* name, const char* key, double value)
{
    return {name, [key, value](Pack& pack, int level) {
                changeSetting(pack, level, setting(key), setting(key).nearest(value), Scope::Level);
                return Result<void>();
            }};
}

/// Straight up from the paddle to the ceiling. Nothing if gravity turns the ball before.
std::optional<double> secondsToCross(const Settings& settings)
{
    const double way = settings.field.height - settings.paddle.y;
    const double speed = std::min(settings.ball.speed, settings.ball.maxSpeed);
    const double square =
        speed * speed + 2 * (settings.gravity.y + settings.ball.acceleration) * way;
    if (way <= 0 || square <= 0)
        return std::nullopt;
    return 2 * way / (speed + std::min(std::sqrt(square), settings.ball.maxSpeed));
}

} // namespace

void checkBallSpeed(Inspection& inspection)
{
    const Settings& settings = inspection.settings;
    if (settings.ball.speed == 0) {
        const bool helped = settings.gravity.x != 0 || settings.gravity.y != 0 ||
                            settings.ball.acceleration != 0 || !inspection.level.objects.empty() ||
                            !inspection.level.groups.empty() ||
                            anyActionIs(inspection.level.triggers, ActionType::Set);
        // Without a paddle it may be meant to be dropped.
        if (helped && !settings.paddle.enabled)
            return;
        Finding& finding =
            inspection.report("ball-cannot-move", helped ? Severity::Warning : Severity::Error,
                              {CAROM_TR("the ball cannot move by itself: its speed is 0")});
        finding.fix =
            settingTo(CAROM_TR("Speed Up Ball"), "ball.speed", setting("ball.speed").defaultValue);
        return;
    }
    const auto seconds = secondsToCross(settings);
    if (seconds && settings.rules.stallSeconds > 0 && *seconds > settings.rules.stallSeconds) {
        const double whole = std::floor(*seconds) + 1;
        Finding& finding = inspection.report(
            "slow-crossing", Severity::Warning,
            {CAROM_TR(
                 "the ball takes about %1 s to cross the field, but is nudged back after %2 s"),
             {numberText(whole), numberText(settings.rules.stallSeconds)}});
        finding.fix = settingTo(CAROM_TR("Nudge Later"), "rules.stallSeconds", 4 * whole);
    }
}

} // namespace carom
