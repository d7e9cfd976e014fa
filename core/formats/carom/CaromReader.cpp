#include "core/formats/carom/CaromFormat.h"

#include "core/formats/TextFile.h"
#include "core/formats/json/JsonReader.h"
#include "core/level/SettingEdits.h"
#include "core/level/Text.h"

#include <algorithm>
#include <unordered_map>

namespace carom {
namespace {

using Type = JsonValue::Type;

class CaromReader : JsonReader {
public:
    LoadedPack read(const JsonValue& root)
    {
        enter(required(root, "format"), [&](const JsonValue& value) { checkFormat(value); });
        enter(required(root, "version"), [&](const JsonValue& value) { checkVersion(value); });

        // Levels depend on the palette and the defaults, wherever in the file those stand.
        const Read readElsewhere = [](const JsonValue&) {};
        readObject(root,
                   {{"format", readElsewhere},
                    {"version", readElsewhere},
                    {"levels", readElsewhere},
                    stringField("title", m_pack.title),
                    {"bricks", [&](const JsonValue& value) { readPalette(value); }},
                    {"defaults", [&](const JsonValue& value) { readDefaults(value); }}},
                   m_pack.unknownKeys);
        enter(required(root, "levels"), [&](const JsonValue& value) { readLevels(value); });
        return {std::move(m_pack), takeWarnings()};
    }

private:
    void checkFormat(const JsonValue& value) const
    {
        if (lowerCase(string(value)) != "carom")
            refuse(value, "format", {CAROM_TR("must be \"carom\", not %1"), {describe(value)}});
    }

    void checkVersion(const JsonValue& value) const
    {
        if (value.type == Type::Number && value.number > caromFormatVersion) {
            refuse(
                value, "newer-version",
                {CAROM_TR(
                     "the file has version %1 and needs a newer Carom; this one reads up to version %2"),
                 {describe(value), std::to_string(caromFormatVersion)}});
        }
        valueOf(value, {.type = ValueType::Integer, .range = {1, caromFormatVersion}});
    }

    /// Reads an object that lies inside the owner of `unknown`.
    void readNested(const JsonValue& object, const Fields& fields, UnknownKeys& unknown)
    {
        const size_t known = unknown.size();
        readObject(object, fields, unknown);
        for (UnknownKey& key : std::span(unknown).subspan(known))
            key.path.emplace(key.path.begin(), object.key);
    }

    void readPalette(const JsonValue& palette)
    {
        expect(palette, Type::Object);
        m_hasPalette = true;
        for (const JsonValue& entry : palette)
            enter(entry, [&](const JsonValue& value) { readKind(value); });
    }

    BrickKind& addKind(const JsonValue& place, char32_t key)
    {
        expectWithin(place, limits::brickKinds, m_pack.bricks.size() + 1);
        m_tiles[key] = Tile(m_pack.bricks.size() + 1);
        return m_pack.bricks.emplace_back(BrickKind{.key = key, .name = toUtf8(key)});
    }

    void readKind(const JsonValue& entry)
    {
        std::string_view rest = entry.key;
        const char32_t key = rest.empty() ? 0 : takeCodePoint(rest).value_or(0);
        if (!rest.empty() || !isPaletteKey(key))
            refuse(entry, "bad-key",
                   {CAROM_TR("a key is one character, other than a dot or a space")});

        BrickKind& kind = addKind(entry, key);
        Fields fields{stringField("name", kind.name),
                      {"color", [&](const JsonValue& value) { kind.color = readColor(value); }},
                      {"bounce", [&](const JsonValue& value) { readOwnRule(value, kind); }}};
        addFields(fields, brickProperties(), kind);
        readObject(entry, fields, kind.unknownKeys);
    }

    Color readColor(const JsonValue& value) const
    {
        const auto color = Color::parse(string(value));
        if (!color)
            refuse(value, "bad-value",
                   {CAROM_TR("must be a colour such as \"#e5484d\", not %1"), {describe(value)}});
        return *color;
    }

    void readOwnRule(const JsonValue& object, BrickKind& kind)
    {
        BounceRule& rule = kind.bounce.emplace();
        Fields fields;
        addFields(fields, brickBounceProperties(), rule);
        readNested(object, fields, kind.unknownKeys);
        if (rule.min > rule.max)
            refuse(object, "out-of-range", reversedRange(rule.min, rule.max));
    }

    Fields settingFields(SettingValues& values) const
    {
        Fields fields;
        for (const Setting& row : settingsTable()) {
            fields.push_back({row.key, [this, &row, &values](const JsonValue& value) {
                                  values[&row] = valueOf(value, row);
                              }});
        }
        return fields;
    }

    /// Refuses a reversed range of angles, at the innermost of its keys that `object` has.
    void checkRanges(const JsonValue& object, const Level& level)
    {
        const auto ordered = checkAngleRanges(m_pack.settingsOf(level));
        if (!ordered)
            refuseAt(object, ordered.error().key, ordered.error());
    }

    void refuseAt(const JsonValue& object, std::string_view dottedKey, const Problem& problem)
    {
        const std::string_view head = dottedKey.substr(0, dottedKey.find('.'));
        const JsonValue* member = head.empty() ? nullptr : object.find(head);
        if (!member)
            refuse(object, problem.code, problem.message);
        dottedKey.remove_prefix(std::min(head.size() + 1, dottedKey.size()));
        enter(*member, [&](const JsonValue& value) { refuseAt(value, dottedKey, problem); });
    }

    void readDefaults(const JsonValue& object)
    {
        SettingValues values;
        readNested(object, settingFields(values), m_pack.unknownKeys);
        for (const auto& [row, value] : values)
            m_pack.setPackValue(*row, value);
        checkRanges(object, {});
    }

    void readLevels(const JsonValue& list)
    {
        expect(list, Type::Array);
        expectWithin(list, limits::levels, list.size);
        if (list.size == 0)
            refuse(list, "no-levels", {CAROM_TR("a pack needs at least one level")});
        for (const JsonValue& entry : list)
            enterLevel(int(m_pack.levels.size()) + 1, entry,
                       [&](const JsonValue& value) { readLevel(value); });
    }

    void readLevel(const JsonValue& object)
    {
        required(object, "layout");
        Level level;
        Fields fields = settingFields(level.overrides);
        fields.push_back(stringField("name", level.name));
        fields.push_back(stringField("author", level.author));
        fields.push_back(
            {"layout", [&](const JsonValue& value) { level.layout = readLayout(value); }});
        readObject(object, fields, level.unknownKeys);
        checkRanges(object, level);
        m_pack.levels.push_back(std::move(level));
    }

    CellGrid readLayout(const JsonValue& rows)
    {
        expect(rows, Type::Array);
        expectWithin(rows, limits::rows, rows.size);
        size_t columns = 0;
        for (const JsonValue& row : rows) {
            expect(row, Type::String);
            const auto startsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
            columns = std::max(columns, size_t(std::ranges::count_if(row.text, startsCharacter)));
            expectWithin(row, limits::columns, columns);
        }
        m_cells += columns * rows.size;
        expectWithin(rows, limits::cells, m_cells);

        std::vector<Tile> tiles(columns * rows.size);
        Cell cell;
        for (const JsonValue& row : rows) {
            cell.column = 0;
            for (std::string_view rest = row.text; !rest.empty(); ++cell.column)
                tiles[cell.row * columns + cell.column] =
                    tileOf(takeCodePoint(rest).value_or(0), row, cell);
            ++cell.row;
        }
        return {int(columns), int(rows.size), std::move(tiles)};
    }

    Tile tileOf(char32_t key, const JsonValue& row, Cell cell)
    {
        if (key == U'.' || key == U' ')
            return noTile;
        if (const auto known = m_tiles.find(key); known != m_tiles.end())
            return known->second;
        if (m_hasPalette || !isPaletteKey(key)) {
            refuse(
                row, "unknown-brick",
                {CAROM_TR("%1 in column %2 of row %3 is not a key of \"bricks\""),
                 {jsonString(toUtf8(key)), std::to_string(cell.column), std::to_string(cell.row)}});
        }
        addKind(row, key);
        return m_tiles[key];
    }

    Pack m_pack;
    std::unordered_map<char32_t, Tile> m_tiles;
    bool m_hasPalette = false;
    size_t m_cells = 0;
};

} // namespace

Result<LoadedPack> parseCarom(std::string_view bytes)
{
    const auto text = decodeText(bytes);
    if (!text)
        return tl::unexpected(text.error());
    if (text->find_first_not_of(" \t\n") == std::string::npos)
        return failure("syntax", {CAROM_TR("the file is empty")});
    const auto tree = JsonTree::parse(*text);
    if (!tree)
        return tl::unexpected(tree.error());
    try {
        return CaromReader().read((*tree)->root());
    } catch (const Problem& problem) {
        return tl::unexpected(problem);
    }
}

Result<LoadedPack> loadPack(const std::filesystem::path& path)
{
    auto loaded = readFile(path).and_then(parseCarom);
    if (!loaded) {
        loaded.error().file = path.string();
        return loaded;
    }
    for (Problem& warning : loaded->warnings)
        warning.file = path.string();
    return loaded;
}

} // namespace carom
