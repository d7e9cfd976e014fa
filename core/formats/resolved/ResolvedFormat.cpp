#include "core/formats/resolved/ResolvedFormat.h"

#include "core/base/Text.h"
#include "core/formats/carom/OriginKeys.h"
#include "core/formats/carom/PackText.h"
#include "core/formats/carom/PropertyKeys.h"
#include "core/formats/carom/PropertyValues.h"
#include "core/formats/files/Media.h"
#include "core/game/GameList.h"
#include "core/level/Holders.h"

#include <cmath>
#include <utility>

namespace carom {
namespace {

JsonOut tidy(double length)
{
    constexpr double steps = 1e9;
    return JsonOut::number(std::floor(length * steps + 0.5) / steps);
}

/// The members of `object` as they are, but for those in `without`.
JsonOut copyOf(const JsonValue& object, std::initializer_list<std::string_view> without = {})
{
    JsonOut json;
    for (const JsonValue& member : object) {
        if (std::ranges::count(without, member.key) == 0)
            json.add(std::string(member.key), member.type == JsonValue::Type::Object
                                                  ? copyOf(member)
                                                  : JsonOut::raw(member.json()));
    }
    return json;
}

JsonOut bricksJson(const Pack& pack, const Level& level)
{
    const auto game = makeGame(pack, level, 0);
    JsonOut bricks = JsonOut::array();
    const BrickWall& wall = game->bricks();
    for (int index = 0; index < std::ssize(wall.allTiles()); ++index) {
        if (wall.allTiles()[index] == noTile)
            continue;
        const Cell cell = wall.cellOf(index);
        const BrickKind& kind = wall.kindAt(index);
        const Vec2 centre = game->placementOfCell(index, 0).centre;
        const Vec2 size = game->boxInCell(index).size();
        JsonOut brick;
        brick.add("x", tidy(centre.x))
            .add("y", tidy(centre.y))
            .add("width", tidy(size.x))
            .add("height", tidy(size.y))
            .add("column", JsonOut::number(cell.column))
            .add("row", JsonOut::number(cell.row))
            .add("kind", JsonOut::string(toUtf8(kind.key)));
        const BrickGroup* group =
            wall.groupOf(index) < 0 ? nullptr : &level.groups[wall.groupOf(index)];
        if (group) {
            brick.add("group", JsonOut::string(group->id))
                .add("angle", tidy(group->angle + bendOf(*group, cell)));
        }
        if (const Tile drop = (group ? group->drops : level.drops).at(cell); drop != noTile)
            brick.add("drop", JsonOut::string(toUtf8(pack.powerUp(drop).key)));
        bricks.append(
            JsonOut::raw(brick.add("properties", propertiesJson(kind.properties)).line()));
    }
    return bricks;
}

/// A pack whose own file would spell out all that this format does.
Pack spelledOut(Pack pack)
{
    for (const HolderPlace& place : holdersIn(pack))
        propertiesAt(pack, place) =
            withDefaults(propertiesAt(pack, place), pack.propertyTypes, place.holder);
    for (Level& level : pack.levels) {
        for (const Setting& row : settingsTable())
            level.overrides[&row] = pack.value(level, row);
        level.paddlePath = pack.paddlePathOf(level);
        level.spin = pack.spinOf(level);
    }
    return pack;
}

template <typename Entry>
JsonOut paletteJson(const JsonValue* written, const std::vector<Entry>& palette,
                    std::span<const Property<Entry>> table)
{
    JsonOut json;
    const JsonValue* own = written ? written->first : nullptr;
    for (const Entry& entry : palette) {
        JsonOut full = copyOf(*std::exchange(own, own->next));
        UnknownKeys usual{{{"properties"}, "{}"}};
        for (const Property<Entry>& row : table) {
            const size_t dot = row.key.find('.');
            usual.push_back({dot == std::string::npos
                                 ? std::vector{row.key}
                                 : std::vector{row.key.substr(0, dot), row.key.substr(dot + 1)},
                             row.json(row.get(entry))});
        }
        json.add(toUtf8(entry.key), full.addAll(usual));
    }
    return json;
}

} // namespace

Result<std::string> resolvedJson(const Pack& own, const ExportPaths& paths)
{
    Pack pack = spelledOut(own);
    moveMediaPaths(pack, paths.source, paths.target);
    return JsonTree::parse(writeCarom(pack)).map([&](const auto& tree) {
        const JsonValue& root = tree->root();
        const UnknownKeys usual{{{"properties"}, "{}"}, {{"author"}, "\"\""}, {{"objects"}, "[]"}};
        JsonOut levels = JsonOut::array();
        auto level = pack.levels.begin();
        for (const JsonValue& written : *root.find("levels")) {
            JsonOut json = copyOf(written, {"layout", originKey, "bricks", "columns", "rows"});
            json.addAll(usual)
                .add("columns", JsonOut::number(level->layout.columns()))
                .add("rows", JsonOut::number(level->layout.rows()));
            levels.append(std::move(json.add("bricks", bricksJson(pack, *level++))));
        }
        JsonOut json = copyOf(root, {"format", "version", "bricks", "powerUps", "defaults",
                                     "levels", "kinds", "players", originKey});
        json.addAll({usual.front()})
            .add("kinds", paletteJson(root.find("bricks"), pack.bricks, brickProperties()))
            .add("powerUps", paletteJson(root.find("powerUps"), pack.powerUps, powerUpOptions()))
            .add("levels", std::move(levels));
        return json.text();
    });
}

const Format& resolvedFormat()
{
    static const Format format{.key = "json",
                               .label = CAROM_TR("JSON with positions"),
                               .extensions = {"json"},
                               .write = [](const Pack& pack, const ExportPaths& paths) {
                                   return resolvedJson(pack, paths).map([&](std::string text) {
                                       return Export{.files = {{paths.target, std::move(text)}}};
                                   });
                               }};
    return format;
}

} // namespace carom
