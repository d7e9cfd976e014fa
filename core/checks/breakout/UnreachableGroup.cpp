#include "core/checks/Inspection.h"
#include "core/checks/breakout/reach/Climb.h"
#include "core/checks/breakout/reach/FreeSpace.h"
#include "core/checks/breakout/reach/GroupSweep.h"

namespace carom {

void checkUnreachableGroup(Inspection& inspection)
{
    const auto& [pack, level, settings] =
        std::tie(inspection.pack, inspection.level, inspection.settings);
    std::vector<const BrickGroup*> needed;
    std::vector<Box> places;
    for (const BrickGroup& group : level.groups) {
        if (inspection.hasBreakable(group) &&
            !anyActionIs(level.triggers, ActionType::Destroy, group.id)) {
            needed.push_back(&group);
            places.push_back(GroupSweep::of(level, group, settings)->bounds());
        }
    }
    if (needed.empty())
        return;
    const double radius = settings.ball.radius;
    const Rover ball{radius,
                     overPaddle(settings, pack.paddlePathOf(level), settings.field.width, radius),
                     settings.field.height};
    const std::vector<bool> touched = touchableBoxes(pack, level, ball, places, inspection.stop);
    const bool mayBeHelped =
        level.dropCount() > 0 || anyActionIs(level.triggers, ActionType::Grant);
    for (size_t index = 0; index < needed.size(); ++index) {
        if (touched[index])
            continue;
        const bool hopeless = !mayBeHelped || outsideField(places[index], settings);
        inspection.reportGroup("unreachable-brick",
                               hopeless ? inspection.reach().severity() : Severity::Warning,
                               CAROM_TR("no ball can touch the group \"%1\""), *needed[index]);
    }
}

} // namespace carom
