#pragma once

#include "core/level/SettingsTable.h"
#include "core/level/UnknownKey.h"

#include <algorithm>

namespace carom {

enum class TriggerEvent { Time, Hit, Break, Cleared, Arrived, BricksLeft, Enter, Catch, LifeLost };
enum class ActionType { Show, Hide, Start, Stop, Destroy, Grant, Set, Say, Win, Lose };

/// What an event or an action is about: by ids, and by keys of the palettes. Empty and 0 are none.
struct TriggerTarget {
    std::string group;
    std::string object;
    char32_t brick = 0;
    char32_t powerUp = 0;

    bool operator==(const TriggerTarget&) const = default;
};

/// Of its members, and of an action's, only those count that `operandsOf` names.
struct TriggerCondition {
    TriggerEvent event = TriggerEvent::Time;
    TriggerTarget target;
    double seconds = 10;
    int count = 0;
    UnknownKeys unknownKeys;

    bool operator==(const TriggerCondition&) const = default;
};

struct TriggerAction {
    ActionType type = ActionType::Say;
    TriggerTarget target;
    const Setting* setting = nullptr; ///< A live one; not null if it sets.
    double value = 0;
    std::string text;
    double seconds = 3;
    UnknownKeys unknownKeys;

    bool operator==(const TriggerAction&) const = default;
};

/// When this happens, do that.
struct Trigger {
    TriggerCondition when;
    std::vector<TriggerAction> actions;
    bool repeat = false;
    double delay = 0;
    UnknownKeys unknownKeys;

    bool operator==(const Trigger&) const = default;
};

/// The keys that an event or an action takes.
struct Operands {
    bool group = false;
    bool object = false;
    bool brick = false;
    bool powerUp = false;
    bool needsTarget = false; ///< Else, without one, it is about any.
    bool seconds = false;
    bool count = false;
    bool setting = false;
    bool text = false;
    bool needsField = false; ///< It means nothing in a game without groups, objects and drops.
};

Operands operandsOf(TriggerEvent event);
Operands operandsOf(ActionType type);

/// Choices whose values are those of `TriggerEvent` and of `ActionType`.
const PropertyInfo& triggerEventProperty();
const PropertyInfo& actionTypeProperty();
/// `repeat` and `delay`.
std::span<const Property<Trigger>> triggerProperties();
const Property<TriggerCondition>& conditionSecondsProperty();
const Property<TriggerCondition>& conditionCountProperty();
const Property<TriggerAction>& sayingSecondsProperty();

/// Calls `visit(target)` for the condition's, and for each action's.
template <typename AnyTrigger, typename Visit>
void visitTargets(AnyTrigger& trigger, Visit visit)
{
    visit(trigger.when.target);
    for (auto& action : trigger.actions)
        visit(action.target);
}

/// Whether any of the triggers has an action for which `holds` does.
template <typename Holds>
bool anyAction(std::span<const Trigger> triggers, Holds holds)
{
    return std::ranges::any_of(triggers, [&](const Trigger& trigger) {
        return std::ranges::any_of(trigger.actions, holds);
    });
}

/// Whether one does that to the group with that id.
inline bool anyActionIs(std::span<const Trigger> triggers, ActionType type, std::string_view group)
{
    return anyAction(triggers, [&](const TriggerAction& action) {
        return action.type == type && action.target.group == group;
    });
}

inline bool anyActionIs(std::span<const Trigger> triggers, ActionType type)
{
    return anyAction(triggers, [type](const TriggerAction& action) { return action.type == type; });
}

} // namespace carom
