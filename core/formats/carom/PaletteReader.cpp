#include "core/formats/carom/PaletteReader.h"

#include "core/base/Text.h"
#include "core/edits/SettingEdits.h"
#include "core/formats/carom/PropertyKeys.h"
#include "core/formats/carom/Versions.h"

namespace carom {
namespace {

using Type = JsonValue::Type;

} // namespace

void PaletteReader::readBricks(const JsonValue& palette)
{
    m_reader.expect(palette, Type::Object);
    m_hasBricks = true;
    // Keys first, since a kind may grow one that comes after it.
    for (const JsonValue& entry : palette)
        m_reader.enter(entry, [&](const JsonValue&) { addKind(entry, keyOf(entry)); });
    auto kind = m_pack.bricks.begin();
    for (const JsonValue& entry : palette)
        m_reader.enter(entry, [&](const JsonValue&) { readKind(entry, *kind++); });
}

void PaletteReader::readPowerUps(const JsonValue& palette)
{
    m_reader.expect(palette, Type::Object);
    m_reader.expectWithin(palette, limits::powerUps, palette.size);
    for (const JsonValue& entry : palette)
        m_reader.enter(entry, [&](const JsonValue&) { readPowerUp(entry); });
}

CellGrid PaletteReader::readLayout(const JsonValue& rows)
{
    CellGrid layout = readGrid(rows, m_cells, [&](char32_t key, const JsonValue& row, Cell cell) {
        if (key < m_asciiBricks.size() && m_asciiBricks[key] != noTile)
            return m_asciiBricks[key];
        if (const auto known = m_bricks.find(key); known != m_bricks.end())
            return known->second;
        if (m_hasBricks || !isPaletteKey(key)) {
            refuseCell(row, "unknown-brick",
                       CAROM_TR("%1 in column %2 of row %3 is not a key of \"bricks\""), key, cell);
        }
        addKind(row, key);
        return m_bricks[key];
    });
    m_cells += layout.tiles().size();
    return layout;
}

CellGrid PaletteReader::readDrops(const JsonValue& rows, const CellGrid& layout)
{
    Level level{.layout = layout};
    level.setGrid(
        Layer::Drops, readGrid(rows, 0, [&](char32_t key, const JsonValue& row, Cell cell) {
            const auto known = m_powerUps.find(key);
            if (known == m_powerUps.end()) {
                refuseCell(row, "unknown-power-up",
                           CAROM_TR("%1 in column %2 of row %3 is not a key of \"powerUps\""), key,
                           cell);
            }
            if (!level.layout.contains(cell)) {
                refuseCell(row, "out-of-range",
                           CAROM_TR("%1 in column %2 of row %3 lies outside the layout"), key,
                           cell);
            }
            return known->second;
        }));
    return level.drops;
}

void PaletteReader::readRandomDrops(const JsonValue& counts, Level& level)
{
    m_reader.expect(counts, Type::Object);
    for (const JsonValue& entry : counts) {
        m_reader.enter(entry, [&](const JsonValue&) {
            const auto known = m_powerUps.find(keyOf(entry));
            if (known == m_powerUps.end())
                m_reader.refuse(entry, "unknown-power-up",
                                {CAROM_TR("is not a key of \"powerUps\"")});
            if (const int count = int(m_reader.valueOf(entry, randomDropsProperty())); count > 0)
                level.randomDrops[known->second] = count;
        });
    }
}

char32_t PaletteReader::keyOf(const JsonValue& entry) const
{
    std::string_view rest = entry.key;
    const char32_t key = rest.empty() ? 0 : takeCodePoint(rest).value_or(0);
    if (!rest.empty() || !isPaletteKey(key))
        m_reader.refuse(entry, "bad-key", {badPaletteKey});
    return key;
}

char32_t PaletteReader::readKey(const JsonValue& value) const
{
    m_reader.expect(value, Type::String);
    return value.text.empty() ? 0 : keyOf({.line = value.line, .key = value.text});
}

char32_t PaletteReader::readPowerUpKey(const JsonValue& value) const
{
    const char32_t key = readKey(value);
    if (!m_powerUps.contains(key))
        m_reader.refuse(value, "unknown-power-up", {CAROM_TR("is not a key of \"powerUps\"")});
    return key;
}

Color PaletteReader::readColor(const JsonValue& value) const
{
    const auto read = Color::parse(m_reader.string(value));
    if (!read)
        m_reader.refuse(value, "bad-value",
                        {CAROM_TR("must be a colour such as \"#e5484d\", not %1"),
                         {JsonReader::describe(value)}});
    return *read;
}

JsonReader::Field PaletteReader::colorField(Color& color) const
{
    return {"color", [this, &color](const JsonValue& value) { color = readColor(value); }};
}

void PaletteReader::addKind(const JsonValue& place, char32_t key)
{
    m_reader.expectWithin(place, limits::brickKinds, m_pack.bricks.size() + 1);
    m_pack.bricks.push_back({.key = key, .name = toUtf8(key)});
    m_bricks[key] = Tile(m_pack.bricks.size());
    if (key < m_asciiBricks.size())
        m_asciiBricks[key] = m_bricks[key];
}

void PaletteReader::readKind(const JsonValue& entry, BrickKind& kind)
{
    JsonReader::Fields fields{
        m_reader.stringField("name", kind.name),
        m_reader.stringField("texture", kind.texture),
        colorField(kind.color),
        {"token", m_reader.stringField("token", kind.token).read, true},
        propertiesField(m_reader, kind.properties, m_pack.propertyTypes, Holder::Brick),
        {"grows", [&](const JsonValue& value) { readGrows(value, kind); }},
        {"bounce", [&](const JsonValue& value) { readOwnRule(value, kind); }}};
    m_reader.addFields(fields, brickProperties(), kind);
    m_reader.requireVersion2(fields, kindKeysOfVersion2);
    m_reader.readObject(entry, fields, kind.unknownKeys);
}

/// One text of keys, or a list of them.
void PaletteReader::readGrows(const JsonValue& value, BrickKind& kind)
{
    const auto readKeys = [&](const JsonValue& keys) {
        m_reader.expect(keys, Type::String);
        for (std::string_view rest = keys.text; !rest.empty();) {
            const char32_t key = takeCodePoint(rest).value_or(0);
            if (!m_bricks.contains(key)) {
                m_reader.refuse(
                    keys, "unknown-brick",
                    {CAROM_TR("%1 is not a key of \"bricks\""), {jsonString(toUtf8(key))}});
            }
            kind.grows += key;
            m_reader.expectWithin(keys, limits::brickKinds, kind.grows.size());
        }
    };
    if (value.type == Type::Array)
        m_reader.forEach(value, limits::brickKinds, readKeys);
    else
        readKeys(value);
}

void PaletteReader::readOwnRule(const JsonValue& object, BrickKind& kind)
{
    BounceRule& rule = kind.bounce.emplace();
    JsonReader::Fields fields;
    m_reader.addFields(fields, brickBounceProperties(), rule);
    m_reader.readNested(object, fields, kind.unknownKeys);
    if (rule.min > rule.max)
        m_reader.refuse(object, "out-of-range", reversedRange(rule.min, rule.max));
}

void PaletteReader::readPowerUp(const JsonValue& entry)
{
    PowerUp powerUp{.key = keyOf(entry), .name = std::string(entry.key)};
    // The effect first, since it says what the amount may be.
    m_reader.enter(m_reader.required(entry, "effect"), [&](const JsonValue& value) {
        assignValue(powerUp.effect, m_reader.valueOf(value, effectProperty()));
    });
    const PropertyInfo& amount = effectInfo(powerUp.effect).amount;
    powerUp.amount = amount.defaultValue;
    const auto numberField = [&](const PropertyInfo& property, double& target) {
        return JsonReader::Field{property.key, [&](const JsonValue& value) {
                                     target = m_reader.valueOf(value, property);
                                 }};
    };
    JsonReader::Fields fields{
        m_reader.stringField("name", powerUp.name),
        {"texture", m_reader.stringField("texture", powerUp.texture).read, true},
        colorField(powerUp.color),
        propertiesField(m_reader, powerUp.properties, m_pack.propertyTypes, Holder::PowerUp),
        {"effect", [](const JsonValue&) {}},
        numberField(amount, powerUp.amount),
        numberField(powerUpSecondsProperty(), powerUp.seconds)};
    m_reader.addFields(fields, powerUpOptions(), powerUp);
    m_reader.readObject(entry, fields, powerUp.unknownKeys);
    m_pack.powerUps.push_back(powerUp);
    m_powerUps[powerUp.key] = Tile(m_pack.powerUps.size());
}

template <typename TileAt>
CellGrid PaletteReader::readGrid(const JsonValue& rows, size_t cellsBefore, const TileAt& tileAt)
{
    m_reader.expect(rows, Type::Array);
    m_reader.expectWithin(rows, limits::rows, rows.size);
    size_t columns = 0;
    for (const JsonValue& row : rows) {
        m_reader.expect(row, Type::String);
        const auto startsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
        columns = std::max(columns, size_t(std::ranges::count_if(row.text, startsCharacter)));
        m_reader.expectWithin(row, limits::columns, columns);
    }
    m_reader.expectWithin(rows, limits::cells, cellsBefore + columns * rows.size);

    std::vector<Tile> tiles(columns * rows.size);
    Cell cell;
    for (const JsonValue& row : rows) {
        cell.column = 0;
        for (std::string_view rest = row.text; !rest.empty(); ++cell.column) {
            const char32_t key = takeCodePoint(rest).value_or(0);
            if (key != U'.' && key != U' ')
                tiles[cell.row * columns + cell.column] = tileAt(key, row, cell);
        }
        ++cell.row;
    }
    return {int(columns), int(rows.size), std::move(tiles)};
}

void PaletteReader::refuseCell(const JsonValue& row, const char* code, const char* cause,
                               char32_t key, Cell cell) const
{
    m_reader.refuse(
        row, code,
        {cause, {jsonString(toUtf8(key)), std::to_string(cell.column), std::to_string(cell.row)}});
}

} // namespace carom
