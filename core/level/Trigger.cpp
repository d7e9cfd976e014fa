#include "core/level/Trigger.h"

namespace carom {

Operands operandsOf(TriggerEvent event)
{
    switch (event) {
    case TriggerEvent::Time: return {.seconds = true};
    case TriggerEvent::Hit:
    case TriggerEvent::Break: return {.group = true, .object = true, .brick = true};
    case TriggerEvent::Cleared:
    case TriggerEvent::Arrived: return {.group = true, .needsTarget = true, .needsField = true};
    case TriggerEvent::BricksLeft: return {.count = true};
    case TriggerEvent::Enter: return {.object = true, .needsTarget = true, .needsField = true};
    case TriggerEvent::Catch: return {.powerUp = true, .needsField = true};
    case TriggerEvent::LifeLost: break;
    }
    return {};
}

Operands operandsOf(ActionType type)
{
    switch (type) {
    case ActionType::Grant: return {.powerUp = true, .needsTarget = true, .needsField = true};
    case ActionType::Set: return {.setting = true};
    case ActionType::Say: return {.seconds = true, .text = true};
    case ActionType::Win:
    case ActionType::Lose: return {};
    default: return {.group = true, .object = true, .needsTarget = true, .needsField = true};
    }
}

// The labels are parts of a sentence that starts with "When", and goes on with "then".
// clang-format off
const PropertyInfo& triggerEventProperty()
{
    static const PropertyInfo property{.key = "event", .label = CAROM_TR("Event"),
        .help = CAROM_TR("What sets the trigger off."), .type = ValueType::Choice, .range = {0, 8},
        .choices = {{"time", CAROM_TR("the clock reaches")},
                    {"hit", CAROM_TR("something hits")},
                    {"break", CAROM_TR("something breaks")},
                    {"cleared", CAROM_TR("nothing is left of")},
                    {"arrived", CAROM_TR("a trip ends for")},
                    {"bricksLeft", CAROM_TR("the bricks are down to")},
                    {"enter", CAROM_TR("a ball enters")},
                    {"catch", CAROM_TR("the paddle catches")},
                    {"lifeLost", CAROM_TR("a life is lost")}}};
    return property;
}

const PropertyInfo& actionTypeProperty()
{
    static const PropertyInfo property{.key = "action", .label = CAROM_TR("Action"),
        .help = CAROM_TR("What the trigger does."), .type = ValueType::Choice, .range = {0, 9},
        .choices = {{"show", CAROM_TR("show")}, {"hide", CAROM_TR("hide")},
                    {"start", CAROM_TR("start")}, {"stop", CAROM_TR("stop")},
                    {"destroy", CAROM_TR("destroy")}, {"grant", CAROM_TR("grant")},
                    {"set", CAROM_TR("set")}, {"say", CAROM_TR("say")},
                    {"win", CAROM_TR("win the level")}, {"lose", CAROM_TR("lose the game")}}};
    return property;
}

std::span<const Property<Trigger>> triggerProperties()
{
    static const std::vector<Property<Trigger>> properties{
        bindProperty<Trigger>(CAROM_MEMBER(repeat), {.label = CAROM_TR("Repeat"),
            .help = CAROM_TR("It fires each time, and not only the first.")}),
        bindProperty<Trigger>(CAROM_MEMBER(delay), {.label = CAROM_TR("Delay"),
            .help = CAROM_TR("The time from the event to the actions."), .unit = CAROM_TR("s"),
            .range = {0, 1e6}, .usualRange = {0, 10}})};
    return properties;
}

const Property<TriggerCondition>& conditionSecondsProperty()
{
    static const auto property = bindProperty<TriggerCondition>(CAROM_MEMBER(seconds), {
        .label = CAROM_TR("Time"), .help = CAROM_TR("Since the game began. With repeat, the time between two firings."),
        .unit = CAROM_TR("s"), .defaultValue = 10, .range = {0, 1e6}, .usualRange = {0, 120}});
    return property;
}

const Property<TriggerCondition>& conditionCountProperty()
{
    static const auto property = bindProperty<TriggerCondition>(CAROM_MEMBER(count), {
        .label = CAROM_TR("Bricks"), .help = CAROM_TR("It fires when no more than so many breakable bricks are left."),
        .range = {0, 1e8}, .usualRange = {0, 50}});
    return property;
}

const Property<TriggerAction>& sayingSecondsProperty()
{
    static const auto property = bindProperty<TriggerAction>(CAROM_MEMBER(seconds), {
        .label = CAROM_TR("Time"), .help = CAROM_TR("How long the text stays."),
        .unit = CAROM_TR("s"), .defaultValue = 3, .range = {0, 1e6}, .usualRange = {1, 10}});
    return property;
}
// clang-format on

} // namespace carom
