#include "core/formats/carom/PresetFile.h"

#include "core/base/Encoding.h"
#include "core/edits/Presets.h"
#include "core/formats/json/JsonOut.h"
#include "core/formats/json/JsonReader.h"

namespace carom {
namespace {

Result<OwnPreset> read(const JsonValue& root)
{
    JsonReader reader;
    reader.expect(root, JsonValue::Type::Object);
    OwnPreset preset;
    reader.enter(reader.required(root, "name"),
                 [&](const JsonValue& name) { preset.name = reader.string(name); });
    reader.enter(reader.required(root, "mode"), [&](const JsonValue& mode) {
        assignValue(preset.mode, reader.valueOf(mode, setting("mode")));
    });

    preset.values = presetDefaults(preset.mode);
    Settings settings = defaultSettings();
    JsonReader::Fields fields;
    for (const auto& entry : preset.values) {
        fields.push_back({entry.first->key, [&, row = entry.first](const JsonValue& value) {
                              row->set(settings, reader.valueOf(value, *row));
                          }});
    }
    UnknownKeys unknown;
    reader.readObject(root, fields, unknown);
    for (auto& [row, value] : preset.values)
        value = row->get(settings);
    return checkAngleRanges(settings).map([&] { return preset; });
}

} // namespace

Result<OwnPreset> parsePreset(std::string_view bytes)
{
    const auto text = decodeText(bytes);
    if (!text)
        return tl::unexpected(text.error());
    try {
        return JsonTree::parse(*text).and_then([](const auto& tree) { return read(tree->root()); });
    } catch (const Problem& problem) {
        return tl::unexpected(problem);
    }
}

std::string writePreset(const OwnPreset& preset)
{
    JsonOut out;
    out.add("name", JsonOut::string(preset.name));
    out.add("mode", JsonOut::raw(setting("mode").json(double(preset.mode))));
    for (const auto& [row, value] : preset.values)
        out.addDotted(row->key, JsonOut::raw(row->json(value)));
    return out.text();
}

} // namespace carom
