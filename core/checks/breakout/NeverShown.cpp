#include "core/checks/Inspection.h"

#include <set>

namespace carom {
namespace {

/// What triggers may come to show, start and destroy. It errs only toward "may": a trigger is ruled
/// out only if it waits for a part that is itself never there, or never moves.
class Prospects {
public:
    explicit Prospects(const Level& level) : m_level(level)
    {
        std::vector<const Trigger*> waiting;
        waiting.reserve(level.triggers.size());
        for (const Trigger& trigger : level.triggers)
            waiting.push_back(&trigger);
        while (std::erase_if(waiting,
                             [this](const Trigger* trigger) { return tryFiring(*trigger); }) > 0) {
        }
    }

    bool mayWin() const { return m_wins; }
    bool mayBeBroken(const BrickGroup& group) const
    {
        return group.shown || may(ActionType::Show, {group.id, ""}) ||
               may(ActionType::Destroy, {group.id, ""});
    }
    bool mayBeDestroyed(const FieldObject& object) const
    {
        return may(ActionType::Destroy, {"", object.id});
    }
    bool mayBeMet(const FieldObject& object) const
    {
        return object.shown || may(ActionType::Show, {"", object.id});
    }

private:
    using Part = std::pair<std::string, std::string>; ///< A group's id, or an object's.

    bool may(ActionType type, const Part& part) const { return m_done.contains({type, part}); }

    bool tryFiring(const Trigger& trigger)
    {
        const int group = m_level.groupWithId(trigger.when.target.group);
        const int object = m_level.objectWithId(trigger.when.target.object);
        if (group >= 0) {
            const BrickGroup& awaited = m_level.groups[group];
            if (trigger.when.event == TriggerEvent::Arrived
                    ? !awaited.moving && !may(ActionType::Start, {awaited.id, ""})
                    : !mayBeBroken(awaited))
                return false;
        }
        if (object >= 0 && !mayBeMet(m_level.objects[object]) &&
            !mayBeDestroyed(m_level.objects[object]))
            return false;
        for (const TriggerAction& action : trigger.actions) {
            m_wins = m_wins || action.type == ActionType::Win;
            if (!action.target.group.empty())
                m_done.insert({action.type, {action.target.group, ""}});
            if (!action.target.object.empty())
                m_done.insert({action.type, {"", action.target.object}});
        }
        return true;
    }

    const Level& m_level;
    std::set<std::pair<ActionType, Part>> m_done;
    bool m_wins = false;
};

} // namespace

void checkNeverShown(Inspection& inspection)
{
    const Level& level = inspection.level;
    if (level.groups.empty() && inspection.bricks.neededFloaters == 0)
        return;
    const Prospects prospects(level);
    const Severity severity =
        prospects.mayWin() || inspection.bricks.goals > 0 ? Severity::Warning : Severity::Error;
    for (int index = 0; index < std::ssize(level.groups); ++index) {
        const BrickGroup& group = level.groups[index];
        if (prospects.mayBeBroken(group) || !inspection.hasBreakable(group))
            continue;
        inspection
            .reportGroup(
                "never-shown", severity,
                CAROM_TR("the group \"%1\" is needed for a win, but nothing ever shows it"), group)
            .fix = Fix{CAROM_TR("Show Group"), [index](Pack& pack, int edited) {
                           pack.levels[edited].groups[index].shown = true;
                           return Result<void>();
                       }};
    }
    for (int index = 0; index < std::ssize(level.objects); ++index) {
        const FieldObject& floater = level.objects[index];
        if (!floater.needed || prospects.mayBeDestroyed(floater) ||
            (floater.hits > 0 && prospects.mayBeMet(floater)))
            continue;
        inspection
            .report(floater.hits > 0 ? "never-shown" : "unbreakable-floater", severity,
                    {floater.hits > 0
                         ? CAROM_TR("floater %1 is needed for a win, but nothing ever shows it")
                         : CAROM_TR("floater %1 is needed for a win, but cannot be broken"),
                     {std::to_string(index)}})
            .object = index;
    }
}

} // namespace carom
