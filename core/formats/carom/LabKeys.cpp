#include "core/formats/carom/LabKeys.h"

namespace carom {

JsonReader::Field playersField(JsonReader& reader, std::vector<SavedPlayer>& players)
{
    const auto readPlayer = [&reader](const JsonValue& object) {
        SavedPlayer player{std::string(object.key)};
        for (const Property<Skill>& property : skillProperties())
            reader.enter(reader.required(object, property.key.c_str()),
                         [&](const JsonValue& value) {
                             property.set(player.skill, reader.valueOf(value, property));
                         });
        if (object.size != skillProperties().size())
            reader.refuse(object, "bad-value",
                          {CAROM_TR("a player has only the keys of its skills")});
        return player;
    };
    return {"players",
            [&reader, &players, readPlayer](const JsonValue& object) {
                reader.expect(object, JsonValue::Type::Object);
                reader.expectWithin(object, limits::players, object.size);
                if (object.size == 0)
                    reader.refuse(object, "bad-value", {CAROM_TR("it names no player")});
                std::vector<SavedPlayer> read;
                for (const JsonValue& member : object)
                    reader.enter(
                        member, [&](const JsonValue& value) { read.push_back(readPlayer(value)); });
                players = std::move(read);
            },
            true};
}

void addPlayers(JsonOut& json, std::span<const SavedPlayer> players)
{
    for (const auto& [name, skill] : players)
        json.member("players").add(name, skillJson(skill));
}

JsonOut skillJson(const Skill& skill)
{
    JsonOut json;
    for (const Property<Skill>& property : skillProperties())
        json.add(property.key, JsonOut::number(property.get(skill)));
    return json;
}

} // namespace carom
