#include "core/formats/carom/LabKeys.h"
#include "core/formats/carom/Versions.h"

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

JsonReader::Fields targetFields(JsonReader& reader, Level& level)
{
    const auto readLocks = [&reader, &level](const JsonValue& rows) {
        std::vector<Cell> cells;
        int row = 0;
        reader.expect(rows, JsonValue::Type::Array);
        for (const JsonValue& line : rows) {
            const std::string text = reader.string(line);
            for (int column = 0; column < std::ssize(text); ++column) {
                if (text[column] == '.' || text[column] == ' ')
                    continue;
                if ((text[column] != 'x' && text[column] != 'X') ||
                    !level.layout.contains({column, row}))
                    reader.refuse(
                        line, "bad-value",
                        {CAROM_TR("a row has a dot or an x for each cell of the layout")});
                cells.push_back({column, row});
            }
            ++row;
        }
        level.locked = fittedDrops(
            CellGrid(level.layout.columns(), level.layout.rows()).painted(cells, 1), level.layout);
    };
    return {{"targetWinRate",
             [&reader, &level](const JsonValue& value) {
                 level.targetWinRate = reader.valueOf(value, {.range = {0, 1}});
             },
             true},
            {"targetPlayer", reader.stringField({}, level.targetPlayer).read, true},
            {"locked", readLocks, true}};
}

void addTargets(JsonOut& json, const Level& level)
{
    if (level.targetWinRate)
        json.add("targetWinRate", JsonOut::number(*level.targetWinRate));
    if (!level.targetPlayer.empty())
        json.add("targetPlayer", JsonOut::string(level.targetPlayer));
    if (level.locked.tiles().empty())
        return;
    JsonOut rows = JsonOut::array();
    for (int row = 0; row < level.locked.rows(); ++row) {
        std::string text;
        for (int column = 0; column < level.locked.columns(); ++column)
            text += level.locked.at({column, row}) == noTile ? '.' : 'x';
        rows.append(JsonOut::string(text));
    }
    json.add("locked", std::move(rows));
}

UnknownKeys keysBesideTargets(const Level& level)
{
    UnknownKeys keys = level.unknownKeys;
    for (const auto& [name, used] : {std::pair{"targetWinRate", level.targetWinRate.has_value()},
                                     {"targetPlayer", !level.targetPlayer.empty()},
                                     {"locked", !level.locked.tiles().empty()}})
        keys = used ? withKeyApart(keys, name) : keys;
    return keys;
}

} // namespace carom
