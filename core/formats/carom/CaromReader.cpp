#include "core/formats/carom/PackText.h"

#include "core/base/Encoding.h"
#include "core/base/Text.h"
#include "core/edits/SettingEdits.h"
#include "core/formats/carom/LabKeys.h"
#include "core/formats/carom/ObjectReader.h"
#include "core/formats/carom/OriginKeys.h"
#include "core/formats/carom/PaletteReader.h"
#include "core/formats/carom/PropertyKeys.h"
#include "core/formats/carom/TriggerKeys.h"
#include "core/formats/carom/Versions.h"

#include <algorithm>

namespace carom {
namespace {

using Type = JsonValue::Type;

class CaromReader : JsonReader {
public:
    LoadedPack read(const JsonValue& root)
    {
        enter(required(root, "format"), [&](const JsonValue& value) { checkFormat(value); });
        enter(required(root, "version"), [&](const JsonValue& value) { checkVersion(value); });

        if (const JsonValue* types = root.find("propertyTypes"))
            readPropertyTypes(*this, *types, m_pack);

        // Levels depend on the palette and the defaults, wherever in the file those stand.
        const Read readElsewhere = [](const JsonValue&) {};
        readObject(root,
                   {{"format", readElsewhere},
                    {"version", readElsewhere},
                    {"levels", readElsewhere},
                    {"propertyTypes", readElsewhere},
                    propertiesField(*this, m_pack.properties, m_pack.propertyTypes, Holder::Pack),
                    originField(*this, m_pack.origin),
                    playersField(*this, m_pack.players),
                    stringField("title", m_pack.title),
                    stringField("target", m_pack.target),
                    stringField("revision", m_pack.revision),
                    stringField("music", m_pack.music),
                    stringField("background", m_pack.background),
                    textureField(TexturedPart::Paddle),
                    textureField(TexturedPart::Ball),
                    textureField(TexturedPart::Floater),
                    {"bricks", [&](const JsonValue& value) { m_palettes.readBricks(value); }},
                    {"powerUps", [&](const JsonValue& value) { m_palettes.readPowerUps(value); }},
                    {"hard", [&](const JsonValue& value) { readHard(value); }},
                    {"defaults", [&](const JsonValue& value) { readDefaults(value); }}},
                   m_pack.unknownKeys);
        enter(required(root, "levels"), [&](const JsonValue& value) { readLevels(value); });
        return {std::move(m_pack), takeWarnings()};
    }

private:
    Field textureField(TexturedPart part)
    {
        Field field = stringField(partTextureKeys[size_t(part)], m_pack.textures[size_t(part)]);
        field.tolerant = true;
        return field;
    }

    void checkFormat(const JsonValue& value) const
    {
        if (lowerCase(string(value)) != "carom")
            refuse(value, "format", {CAROM_TR("must be \"carom\", not %1"), {describe(value)}});
    }

    void checkVersion(const JsonValue& value)
    {
        if (value.type == Type::Number && value.number > caromFormatVersion) {
            refuse(
                value, "newer-version",
                {CAROM_TR(
                     "the file has version %1 and needs a newer Carom; this one reads up to version %2"),
                 {describe(value), std::to_string(caromFormatVersion)}});
        }
        setVersion(
            int(valueOf(value, {.type = ValueType::Integer, .range = {1, caromFormatVersion}})));
    }

    void readHard(const JsonValue& object)
    {
        Fields fields;
        addFields(fields, hardProperties(), m_pack.hard);
        readNested(object, fields, m_pack.unknownKeys);
    }

    Fields settingFields(SettingValues& values) const
    {
        Fields fields;
        for (const Setting& row : settingsTable()) {
            fields.push_back({row.key,
                              [this, &row, &values](const JsonValue& value) {
                                  values[&row] = valueOf(value, row);
                              },
                              !row.writtenAtDefault});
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

    Spin readSpin(const JsonValue& object)
    {
        expect(object, Type::Object);
        Spin spin;
        for (const JsonValue& member : object) {
            enter(member, [&](const JsonValue& value) {
                const double row = parseNumber(value.key).value_or(-1);
                // One spelling for each row, so that no two keys mean the same floor.
                if (row != std::clamp(row, 0.0, double(limits::rows.most) - 1) ||
                    std::to_string(int(row)) != value.key) {
                    refuse(value, "bad-key",
                           {CAROM_TR("the key must be a row from 0 to %1, not \"%2\""),
                            {std::to_string(limits::rows.most - 1), excerpt(value.key)}});
                }
                spin[int(row)] = valueOf(value, spinProperty());
            });
        }
        return spin;
    }

    void readDefaults(const JsonValue& object)
    {
        SettingValues values;
        Fields fields = settingFields(values);
        fields.push_back({"paddle.path", [&](const JsonValue& value) {
                              m_pack.paddlePath = readPaddlePath(*this, value);
                          }});
        fields.push_back(
            {spinProperty().key, [&](const JsonValue& value) { m_pack.spin = readSpin(value); }});
        readNested(object, fields, m_pack.unknownKeys);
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
        Level level;
        // The drops need the layout's size, wherever in the level that stands.
        enter(required(object, "layout"),
              [&](const JsonValue& rows) { level.layout = m_palettes.readLayout(rows); });
        Fields fields = settingFields(level.overrides);
        fields.insert(
            fields.end(),
            {stringField("name", level.name),
             stringField("author", level.author),
             {"layout", [](const JsonValue&) {}},
             propertiesField(*this, level.properties, m_pack.propertyTypes, Holder::Level),
             originField(*this, level.origin),
             {"drops", [&](const JsonValue& rows) { m_palettes.readDrops(rows, level); }},
             {"randomDrops",
              [&](const JsonValue& counts) { m_palettes.readRandomDrops(counts, level); }},
             {"objects",
              [&](const JsonValue& list) {
                  level.objects = readObjects(*this, list, m_palettes, m_pack.propertyTypes);
              }},
             {"groups",
              [&](const JsonValue& list) {
                  level.groups = readGroups(*this, list, m_palettes, m_pack.propertyTypes);
              }},
             {"triggers",
              [&](const JsonValue& list) {
                  level.triggers = readTriggers(*this, list, m_palettes);
              }},
             {spinProperty().key, [&](const JsonValue& rows) { level.spin = readSpin(rows); }},
             {"paddle.path",
              [&](const JsonValue& list) { level.paddlePath = readPaddlePath(*this, list); }}});
        std::ranges::move(targetFields(*this, level), std::back_inserter(fields));
        requireVersion2(fields, levelKeysOfVersion2);
        readObject(object, fields, level.unknownKeys);
        checkRanges(object, level);
        m_pack.levels.push_back(std::move(level));
    }

    Pack m_pack;
    PaletteReader m_palettes{*this, m_pack};
};

} // namespace

Result<LoadedPack> parseCarom(std::string_view bytes)
{
    const auto text = decodeText(bytes);
    if (!text)
        return tl::unexpected(text.error());
    if (text->find_first_not_of(" \t\n") == std::string::npos)
        return failure("syntax", {CAROM_TR("the file is empty")});
    const auto read = [](const std::unique_ptr<const JsonTree>& tree) -> Result<LoadedPack> {
        try {
            return CaromReader().read(tree->root());
        } catch (const Problem& problem) {
            return tl::unexpected(problem);
        }
    };
    // A huge file is most often past a limit, and shows it long before its end.
    constexpr size_t hugeBytes = size_t{16} << 20U;
    constexpr size_t firstValues = 8000;
    if (text->size() > hugeBytes) {
        auto start = JsonTree::parseStart(*text, firstValues).and_then(read);
        if (!start && start.error().code == "limit")
            return start;
    }
    return JsonTree::parse(*text).and_then(read);
}

} // namespace carom
