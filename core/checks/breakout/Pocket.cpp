#include "core/checks/Inspection.h"
#include "core/checks/breakout/reach/Climb.h"
#include "core/checks/breakout/reach/FreeSpace.h"

namespace carom {

void checkPocket(Inspection& inspection)
{
    const Settings& settings = inspection.settings;
    const auto isGate = [](const FieldObject& object) {
        return object.type == ObjectType::Barrier && object.oneSided;
    };
    if (!settings.paddle.enabled || std::ranges::none_of(inspection.level.objects, isGate))
        return;
    // Any of these may be a way out, or end the game.
    const Level& level = inspection.level;
    const auto helps = [](const TriggerAction& action) {
        return !action.target.object.empty() || action.type == ActionType::Win ||
               action.type == ActionType::Lose;
    };
    if (!level.groups.empty() || anyAction(level.triggers, helps) ||
        std::ranges::count(level.objects, ObjectType::Portal, &FieldObject::type) > 0)
        return;
    const Rover ball{settings.ball.radius,
                     overPaddle(settings, inspection.pack.paddlePathOf(inspection.level),
                                settings.paddle.width, settings.ball.radius),
                     settings.field.height};
    for (const int barrier :
         gatesToPockets(inspection.pack, inspection.level, ball, inspection.stop))
        inspection.reportObject(
            "pocket", CAROM_TR("one-sided barrier %1 lets the ball into a pocket with no way out"),
            barrier);
}

} // namespace carom
