#include "core/formats/carom/CaromFormat.h"

#include "core/formats/json/JsonOut.h"
#include "core/level/Text.h"

namespace carom {
namespace {

JsonOut kindJson(const BrickKind& kind)
{
    JsonOut json;
    json.add("name", JsonOut::string(kind.name)).add("color", JsonOut::string(kind.color.text()));
    for (const auto& property : brickProperties()) {
        if (property.get(kind) != property.defaultValue || property.type == ValueType::Integer)
            json.add(property.key, JsonOut::raw(property.json(property.get(kind))));
    }
    if (kind.bounce) {
        for (const auto& property : brickBounceProperties())
            json.member("bounce").add(property.key,
                                      JsonOut::raw(property.json(property.get(*kind.bounce))));
    }
    return json.addAll(kind.unknownKeys);
}

JsonOut layoutJson(const Pack& pack, const CellGrid& layout)
{
    JsonOut rows = JsonOut::array();
    for (int row = 0; row < layout.rows(); ++row) {
        std::string text;
        for (int column = 0; column < layout.columns(); ++column) {
            const Tile tile = layout.at({column, row});
            appendUtf8(text, tile == noTile ? U'.' : pack.kind(tile).key);
        }
        rows.append(JsonOut::string(text));
    }
    return rows;
}

JsonOut levelJson(const Pack& pack, const Level& level)
{
    JsonOut json;
    json.add("name", JsonOut::string(level.name));
    if (!level.author.empty())
        json.add("author", JsonOut::string(level.author));
    json.add("layout", layoutJson(pack, level.layout));
    for (const auto& [row, value] : level.overrides)
        json.addDotted(row->key, JsonOut::raw(row->json(value)));
    return json.addAll(level.unknownKeys);
}

} // namespace

std::string writeCarom(const Pack& pack)
{
    JsonOut json;
    json.add("format", JsonOut::string("carom"))
        .add("version", JsonOut::number(caromFormatVersion))
        .add("title", JsonOut::string(pack.title));
    JsonOut& palette = json.member("bricks");
    for (const BrickKind& kind : pack.bricks)
        palette.add(toUtf8(kind.key), kindJson(kind));
    JsonOut& defaults = json.member("defaults");
    for (const Setting& row : settingsTable())
        defaults.addDotted(row.key, JsonOut::raw(row.json(pack.packValue(row))));
    JsonOut levels = JsonOut::array();
    for (const Level& level : pack.levels)
        levels.append(levelJson(pack, level));
    return json.add("levels", std::move(levels)).addAll(pack.unknownKeys).text();
}

} // namespace carom
