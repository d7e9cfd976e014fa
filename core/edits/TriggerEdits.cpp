#include "core/edits/TriggerEdits.h"

#include "core/base/Text.h"

namespace carom {
namespace {

template <typename IsTaken>
std::string firstFreeId(const std::string& wanted, IsTaken isTaken)
{
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    std::string id = wanted;
    for (int number = 2; isTaken(id); ++number)
        id = stem + std::to_string(number);
    return id;
}

Result<void> checkId(const std::string& id, bool needed, bool taken)
{
    if (id.empty() && needed)
        return failure("bad-value", {CAROM_TR("an id must not be empty")});
    if (taken)
        return failure("bad-value", {CAROM_TR("the id \"%1\" is taken"), {excerpt(id)}});
    return {};
}

/// Calls `visit(id)` for each mention of a group, or of an object.
template <typename Visit>
void visitMentions(Level& level, std::string TriggerTarget::*kind, Visit visit)
{
    for (Trigger& trigger : level.triggers)
        visitTargets(trigger, [&](TriggerTarget& target) { visit(target.*kind); });
    for (FieldObject& object : level.objects) {
        if (kind == &TriggerTarget::object)
            visit(object.to);
    }
}

TriggerTarget suitedTarget(const Pack& pack, const Level& level, TriggerTarget target,
                           const Operands& takes)
{
    target = {takes.group ? target.group : "", takes.object ? target.object : "",
              takes.brick ? target.brick : 0, takes.powerUp ? target.powerUp : 0};
    if (!takes.needsTarget || target != TriggerTarget())
        return target;
    const auto named = std::ranges::find_if(level.objects, [&](const FieldObject& object) {
        return !object.id.empty() && (takes.group || !object.isSolid());
    });
    if (takes.group && !level.groups.empty())
        target.group = level.groups.front().id;
    else if (takes.object && named != level.objects.end())
        target.object = named->id;
    else if (takes.powerUp && !pack.powerUps.empty())
        target.powerUp = pack.powerUps.front().key;
    return target;
}

} // namespace

std::string freeGroupId(const Level& level, const std::string& wanted)
{
    return firstFreeId(wanted, [&](const std::string& id) { return level.groupWithId(id) >= 0; });
}

std::string freeObjectId(const Level& level, const std::string& wanted)
{
    return firstFreeId(wanted, [&](const std::string& id) { return level.objectWithId(id) >= 0; });
}

const std::string& ensureObjectId(Level& level, int object)
{
    FieldObject& named = level.objects[object];
    if (named.id.empty())
        named.id = freeObjectId(level, objectTypeProperty().choices[size_t(named.type)].key);
    return named.id;
}

Result<void> renameGroup(Level& level, int group, const std::string& id)
{
    const std::string old = level.groups[group].id;
    return checkId(id, true, id != old && level.groupWithId(id) >= 0).map([&] {
        level.groups[group].id = id;
        visitMentions(level, &TriggerTarget::group,
                      [&](std::string& named) { named = named == old ? id : named; });
    });
}

Result<void> renameObject(Level& level, int object, const std::string& id)
{
    const std::string old = level.objects[object].id;
    std::vector<std::string*> mentions;
    visitMentions(level, &TriggerTarget::object, [&](std::string& named) {
        if (!old.empty() && named == old)
            mentions.push_back(&named);
    });
    return checkId(id, !mentions.empty(), id != old && level.objectWithId(id) >= 0).map([&] {
        level.objects[object].id = id;
        for (std::string* named : mentions)
            *named = id;
    });
}

void removeGroup(Level& level, int group)
{
    const std::string id = level.groups[group].id;
    level.groups.erase(level.groups.begin() + group);
    forgetTargets(level, [&](const TriggerTarget& target) { return target.group == id; });
}

void removeObject(Level& level, int object)
{
    const std::string id = level.objects[object].id;
    level.objects.erase(level.objects.begin() + object);
    if (id.empty())
        return;
    forgetTargets(level, [&](const TriggerTarget& target) { return target.object == id; });
    for (FieldObject& other : level.objects)
        other.to = other.to == id ? "" : other.to;
}

void forgetTargets(Level& level, const std::function<bool(const TriggerTarget&)>& isGone)
{
    for (auto trigger = level.triggers.begin(); trigger != level.triggers.end();) {
        const size_t lost = std::erase_if(
            trigger->actions, [&](const TriggerAction& action) { return isGone(action.target); });
        const bool useless = isGone(trigger->when.target) || (lost > 0 && trigger->actions.empty());
        trigger = useless ? level.triggers.erase(trigger) : trigger + 1;
    }
}

TriggerAction firstAction(const Pack& pack, const Level& level)
{
    for (const BrickGroup& group : groupsInPlay(pack, level)) {
        if (!group.shown && !anyActionIs(level.triggers, ActionType::Show, group.id))
            return {ActionType::Show, {.group = group.id}};
    }
    return {};
}

void changeEvent(const Pack& pack, const Level& level, TriggerCondition& when, TriggerEvent event)
{
    if (event != when.event)
        when = {event, suitedTarget(pack, level, when.target, operandsOf(event))};
}

void changeActionType(const Pack& pack, const Level& level, TriggerAction& action, ActionType type)
{
    if (type == action.type)
        return;
    action = {type, suitedTarget(pack, level, action.target, operandsOf(type))};
    if (type != ActionType::Set)
        return;
    const GameMode mode = pack.settingsOf(level).mode;
    action.setting = &*std::ranges::find_if(
        settingsTable(), [&](const Setting& row) { return row.live && row.appliesTo(mode); });
    action.value = pack.value(level, *action.setting);
}

} // namespace carom
