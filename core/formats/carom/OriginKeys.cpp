#include "core/formats/carom/OriginKeys.h"

namespace carom {
namespace {

/// Any other key means that the value is somebody else's, which is then kept whole.
void readExactly(JsonReader& reader, const JsonValue& object, const JsonReader::Fields& fields)
{
    reader.expect(object, JsonValue::Type::Object);
    for (const JsonValue& member : object) {
        const auto field = std::ranges::find(fields, member.key, &JsonReader::Field::key);
        if (field == fields.end())
            reader.refuse(member, "unknown-key", {CAROM_TR("unknown key, kept as it is")});
        field->read(member);
    }
}

OriginFile readOriginFile(JsonReader& reader, const JsonValue& object)
{
    OriginFile file;
    readExactly(reader, object,
                {reader.stringField("hash", file.hash),
                 reader.stringField("sample", file.sample),
                 {"empty",
                  [&](const JsonValue& list) {
                      reader.forEach(list, limits::values, [&](const JsonValue& token) {
                          file.empty.push_back(reader.string(token));
                      });
                  }},
                 {partingProperty().key,
                  [&](const JsonValue& value) {
                      assignValue(file.parting.emplace(), reader.valueOf(value, partingProperty()));
                  }},
                 {blankLinesProperty().key,
                  [&](const JsonValue& value) {
                      assignValue(file.blankLines.emplace(),
                                  reader.valueOf(value, blankLinesProperty()));
                  }},
                 {"rowsFirst", [&](const JsonValue& value) {
                      file.rowsFirst = reader.valueOf(value, {.type = ValueType::Flag}) != 0;
                  }}});
    return file;
}

CellFrame readFrame(JsonReader& reader, const JsonValue& object)
{
    CellFrame frame;
    const auto number = [&](const char* key, double& target, double least) {
        return JsonReader::Field{key, [&reader, &target, least](const JsonValue& value) {
                                     target = reader.valueOf(value, {.range = {least, 1e12}});
                                 }};
    };
    readExactly(reader, object,
                {number("left", frame.left, -1e12), number("top", frame.top, -1e12),
                 number("width", frame.width, 1e-6), number("height", frame.height, 1e-6)});
    return frame;
}

} // namespace

const PropertyInfo& partingProperty()
{
    static const PropertyInfo property{.key = "cells",
                                       .help = CAROM_TR("What parts the cells of a row."),
                                       .type = ValueType::Choice,
                                       .range = {0, double(Parting::Tabs)},
                                       .choices = {{"characters", CAROM_TR("One character each")},
                                                   {"spaces", CAROM_TR("Between spaces")},
                                                   {"commas", CAROM_TR("Between commas")},
                                                   {"semicolons", CAROM_TR("Between semicolons")},
                                                   {"tabs", CAROM_TR("Between tabs")}}};
    return property;
}

const PropertyInfo& blankLinesProperty()
{
    static const PropertyInfo property{
        .key = "blankLines",
        .help = CAROM_TR("What a blank line between two rows means."),
        .type = ValueType::Choice,
        .range = {0, double(BlankLines::Levels)},
        .choices = {{"rows", CAROM_TR("Are empty rows")}, {"levels", CAROM_TR("Part the levels")}}};
    return property;
}

JsonReader::Field originField(JsonReader& reader, PackOrigin& origin)
{
    const auto read = [&reader, &origin](const JsonValue& object) {
        PackOrigin whole;
        if (reader.required(object, "files").size == 0)
            reader.refuse(object, "unknown-key", {CAROM_TR("unknown key, kept as it is")});
        readExactly(reader, object,
                    {reader.stringField("folder", whole.folder),
                     {"files", [&](const JsonValue& files) {
                          reader.expect(files, JsonValue::Type::Object);
                          for (const JsonValue& file : files)
                              whole.files.emplace(file.key, readOriginFile(reader, file));
                      }}});
        origin = std::move(whole);
    };
    return {originKey, read, true};
}

JsonReader::Field originField(JsonReader& reader, LevelOrigin& origin)
{
    const auto read = [&reader, &origin](const JsonValue& object) {
        LevelOrigin whole;
        readExactly(
            reader, object,
            {reader.stringField("file", whole.file),
             reader.stringField("key", whole.key),
             {"grid",
              [&](const JsonValue& value) {
                  whole.grid =
                      int(reader.valueOf(value, {.type = ValueType::Integer, .range = {0, 1e6}}));
              }},
             {"frame", [&](const JsonValue& value) { whole.frame = readFrame(reader, value); }}});
        if (whole.file.empty())
            reader.refuse(object, "unknown-key", {CAROM_TR("unknown key, kept as it is")});
        origin = std::move(whole);
    };
    return {originKey, read, true};
}

void addOrigin(JsonOut& json, const PackOrigin& origin)
{
    if (origin.files.empty())
        return;
    JsonOut& files =
        json.member(originKey).add("folder", JsonOut::string(origin.folder)).member("files");
    for (const auto& [name, file] : origin.files) {
        JsonOut entry;
        entry.add("hash", JsonOut::string(file.hash)).add("empty", JsonOut::strings(file.empty));
        if (file.parting)
            entry.add(partingProperty().key,
                      JsonOut::raw(partingProperty().json(double(*file.parting))));
        if (file.blankLines)
            entry.add(blankLinesProperty().key,
                      JsonOut::raw(blankLinesProperty().json(double(*file.blankLines))));
        if (file.rowsFirst)
            entry.add("rowsFirst", JsonOut::raw("true"));
        if (!file.sample.empty())
            entry.add("sample", JsonOut::string(file.sample));
        files.add(name, std::move(entry));
    }
}

void addOrigin(JsonOut& json, const LevelOrigin& origin)
{
    if (origin.file.empty())
        return;
    JsonOut& entry = json.member(originKey).add("file", JsonOut::string(origin.file));
    if (!origin.key.empty())
        entry.add("key", JsonOut::string(origin.key));
    if (origin.grid != 0)
        entry.add("grid", JsonOut::number(origin.grid));
    if (origin.frame) {
        entry.member("frame")
            .add("left", JsonOut::number(origin.frame->left))
            .add("top", JsonOut::number(origin.frame->top))
            .add("width", JsonOut::number(origin.frame->width))
            .add("height", JsonOut::number(origin.frame->height));
    }
}

} // namespace carom
