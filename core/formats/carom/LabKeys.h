#pragma once

#include "core/formats/json/JsonOut.h"
#include "core/formats/json/JsonReader.h"
#include "core/level/Pack.h"

namespace carom {

/// The keys of a `.carom` file that are only for the lab. A value that does not fit is kept as an
/// unknown key, since packs may have had these names for their own.
JsonReader::Field playersField(JsonReader& reader, std::vector<SavedPlayer>& players);
void addPlayers(JsonOut& json, std::span<const SavedPlayer> players);
JsonOut skillJson(const Skill& skill);

/// The level has its layout already.
JsonReader::Fields targetFields(JsonReader& reader, Level& level);
void addTargets(JsonOut& json, const Level& level);
/// The level's unknown keys, with other names for those that its targets need.
UnknownKeys keysBesideTargets(const Level& level);

} // namespace carom
