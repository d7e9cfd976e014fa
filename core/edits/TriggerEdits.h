#pragma once

#include "core/level/Pack.h"

#include <functional>

namespace carom {

/// Edits that keep a level's triggers and portals pointing at the right things.

/// `wanted`, or else it with the lowest number after it that is free.
std::string freeGroupId(const Level& level, const std::string& wanted);
std::string freeObjectId(const Level& level, const std::string& wanted);
/// Gives the object an id after its type if it has none, and returns it.
const std::string& ensureObjectId(Level& level, int object);

/// They fail if the id is taken. An object's may be empty while nothing names it.
Result<void> renameGroup(Level& level, int group, const std::string& id);
Result<void> renameObject(Level& level, int object, const std::string& id);
void removeGroup(Level& level, int group);
void removeObject(Level& level, int object);

/// Removes the actions whose target `isGone`, and the triggers that wait for one or that this
/// leaves with nothing to do.
void forgetTargets(Level& level, const std::function<bool(const TriggerTarget&)>& isGone);

/// What a new action starts as: showing a group that nothing shows yet, or else a text.
TriggerAction firstAction(const Pack& pack, const Level& level);
/// These keep what still applies, and fill in the first target that suits.
void changeEvent(const Pack& pack, const Level& level, TriggerCondition& when, TriggerEvent event);
void changeActionType(const Pack& pack, const Level& level, TriggerAction& action, ActionType type);

} // namespace carom
