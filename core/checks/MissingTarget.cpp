#include "core/base/Text.h"
#include "core/checks/Inspection.h"
#include "core/level/GameProfile.h"

namespace carom {
namespace {

/// What is wrong with a target. The pattern gets the trigger's index, and then the argument.
std::optional<Message> faultOf(const Inspection& inspection, const TriggerTarget& target,
                               const Operands& takes)
{
    const Level& level = inspection.level;
    if (!target.group.empty() && level.groupWithId(target.group) < 0)
        return Message{CAROM_TR("trigger %1 names the group \"%2\", which does not exist"),
                       {excerpt(target.group)}};
    if (!target.object.empty() && level.objectWithId(target.object) < 0)
        return Message{CAROM_TR("trigger %1 names the object \"%2\", which does not exist"),
                       {excerpt(target.object)}};
    if (target.brick != 0 && tileWithKey(inspection.pack.bricks, target.brick) == noTile)
        return Message{CAROM_TR("trigger %1 names the brick kind \"%2\", which does not exist"),
                       {toUtf8(target.brick)}};
    if (target.powerUp != 0 && tileWithKey(inspection.pack.powerUps, target.powerUp) == noTile)
        return Message{CAROM_TR("trigger %1 names the power-up \"%2\", which does not exist"),
                       {toUtf8(target.powerUp)}};
    if (takes.needsTarget && target == TriggerTarget())
        return Message{CAROM_TR("trigger %1 lacks a target")};
    return std::nullopt;
}

/// For a trigger whose targets all exist.
const char* idlenessOf(const Inspection& inspection, const Trigger& trigger)
{
    const Level& level = inspection.level;
    const GameMode mode = inspection.settings.mode;
    const auto isForeign = [&](const Operands& takes, const TriggerTarget& target) {
        return !profileOf(mode).hasDropsAndObjects &&
               (takes.needsField || !target.group.empty() || !target.object.empty());
    };
    const auto isForeignAction = [&](const TriggerAction& action) {
        return isForeign(operandsOf(action.type), action.target) ||
               (action.setting && !action.setting->appliesTo(mode));
    };
    const auto& [event, target, seconds, count, unknownKeys] = trigger.when;
    if (isForeign(operandsOf(event), target) ||
        std::ranges::any_of(trigger.actions, isForeignAction))
        return CAROM_TR("trigger %1 is about something that this game does not have");

    bool never = false;
    if (const int index = level.objectWithId(target.object); index >= 0) {
        const FieldObject& object = level.objects[index];
        const bool destroyed = anyAction(level.triggers, [&](const TriggerAction& action) {
            return action.type == ActionType::Destroy && action.target.object == object.id;
        });
        never = !target.group.empty() || target.brick != 0 ||
                (event == TriggerEvent::Enter
                     ? object.isSolid() || (object.type == ObjectType::Portal && object.to.empty())
                 : event == TriggerEvent::Hit
                     ? !object.isSolid()
                     : !destroyed && (object.type != ObjectType::Floater || object.hits == 0));
    } else if (event == TriggerEvent::Arrived) {
        const BrickGroup& group = level.groups[level.groupWithId(target.group)];
        never = group.path.empty() || group.speed == 0;
    }
    return never ? CAROM_TR("trigger %1 waits for something that cannot happen to its target")
                 : nullptr;
}

void checkTrigger(Inspection& inspection, int index)
{
    const Trigger& trigger = inspection.level.triggers[index];
    std::optional<Message> fault =
        faultOf(inspection, trigger.when.target, operandsOf(trigger.when.event));
    for (const TriggerAction& action : trigger.actions)
        fault = fault ? fault : faultOf(inspection, action.target, operandsOf(action.type));
    const char* idleness = fault ? nullptr : idlenessOf(inspection, trigger);
    if (!fault && !idleness)
        return;
    Message message = fault.value_or(Message{idleness});
    message.arguments.insert(message.arguments.begin(), std::to_string(index));
    Finding& finding =
        inspection.report(fault ? "missing-target" : "idle-trigger",
                          fault ? Severity::Error : Severity::Warning, std::move(message));
    finding.trigger = index;
    finding.fix = Fix{CAROM_TR("Remove Trigger"), [index](Pack& pack, int level) {
                          std::vector<Trigger>& triggers = pack.levels[level].triggers;
                          triggers.erase(triggers.begin() + index);
                          return Result<void>();
                      }};
}

} // namespace

void checkMissingTarget(Inspection& inspection)
{
    const Level& level = inspection.level;
    for (int index = 0; index < std::ssize(level.triggers); ++index)
        checkTrigger(inspection, index);
    for (int index = 0; index < std::ssize(level.objects); ++index) {
        const std::string& to = level.objects[index].to;
        const int exit = level.objectWithId(to);
        if (to.empty() ||
            (exit >= 0 && exit != index && level.objects[exit].type == ObjectType::Portal))
            continue;
        inspection
            .report("missing-target", Severity::Error,
                    {CAROM_TR("portal %1 leads to \"%2\", which is no other portal"),
                     {std::to_string(index), excerpt(to)}})
            .object = index;
    }
}

} // namespace carom
