#include "app/cli/Command.h"

#include "core/base/Text.h"
#include "core/edits/SettingEdits.h"
#include "core/formats/carom/OriginKeys.h"

#include <iostream>

namespace carom::cli {
namespace {

std::vector<std::string> keysOf(const PropertyInfo& property)
{
    std::vector<std::string> keys;
    keys.reserve(property.choices.size());
    for (const Choice& choice : property.choices)
        keys.emplace_back(choice.key);
    return keys;
}

} // namespace

std::vector<std::string> Arguments::texts(const char* option) const
{
    std::vector<std::string> values;
    for (const QString& value : m_parser.values(option))
        values.push_back(value.toStdString());
    return values;
}

Difficulty Arguments::difficulty() const
{
    return oneOf("difficulty", std::vector<std::string>{"normal", "hard"}) == "hard"
               ? Difficulty::Hard
               : Difficulty::Normal;
}

std::string Arguments::oneOf(const char* option, std::span<const std::string> choices) const
{
    std::string value = lowerCase(text(option));
    if (std::ranges::find(choices, value) != choices.end())
        return value;
    std::string all;
    for (const std::string& choice : choices)
        all += (all.empty() ? "" : ", ") + choice;
    refuse(option, "one of " + all);
}

double Arguments::number(const char* option, Interval range) const
{
    const auto value = parseNumber(text(option));
    if (!value || *value < range.low || *value > range.high)
        refuse(option, "a number from " + numberText(range.low) + " to " + numberText(range.high));
    return *value;
}

uint64_t Arguments::wholeNumber(const char* option) const
{
    bool valid = false;
    const uint64_t value = m_parser.value(option).toULongLong(&valid);
    if (!valid)
        refuse(option, "a whole number that is not negative");
    return value;
}

const Level& Arguments::level(const Pack& pack) const
{
    const uint number = m_parser.value("level").toUInt();
    if (number < 1 || number > pack.levels.size())
        refuse("level", "a level of this pack, from 1 to " + std::to_string(pack.levels.size()));
    return pack.levels[number - 1];
}

ImportOptions Arguments::importOptions() const
{
    ImportOptions options{.empty = texts("empty"), .layers = texts("layer")};
    const auto choose = [&](const char* option, const PropertyInfo& property, auto& target) {
        if (has(option))
            assignValue(target.emplace(), property.parse(oneOf(option, keysOf(property))).value());
    };
    choose("cells", partingProperty(), options.parting);
    choose("blank-lines", blankLinesProperty(), options.blankLines);
    return options;
}

OpenedPack Arguments::open(const QStringList& files) const
{
    std::vector<std::filesystem::path> paths;
    for (const QString& file : files)
        paths.emplace_back(file.toStdString());
    auto opened = openPacks(paths, importOptions());
    if (!opened)
        throw Failure{FileTrouble, opened.error().english()};
    tell("note", opened->notes);
    tell("warning", opened->warnings);
    applySettings(opened->pack);
    return std::move(*opened);
}

void Arguments::applySettings(Pack& pack) const
{
    if (const auto forced = forceSettings(pack, texts("set")); !forced)
        throw Failure{WrongUsage, "--set: " + forced.error().english()};
}

void Arguments::refuse(const char* option, const std::string& wanted) const
{
    throw Failure{WrongUsage, std::string("--") + option + " must be " + wanted + ", not \"" +
                                  excerpt(text(option)) + '"'};
}

QCommandLineOption jsonOption()
{
    return QCommandLineOption("json", "Print JSON, for scripts.");
}

QList<QCommandLineOption> commonOptions()
{
    return {
        {"set", "Override a setting, such as gravity.y=-4. May be repeated.", "KEY=VALUE"},
        {"empty", "In another project's file, the token of an empty cell. May be repeated.",
         "TOKEN"},
        {"layer", "The layer of a map, or the key in JSON, that has the bricks. May be repeated.",
         "NAME"},
        {"cells", "What parts the cells of a text: characters, spaces, commas, semicolons or tabs.",
         "HOW"},
        {"blank-lines", "What those between the rows of a text are: rows, or the ends of levels.",
         "rows|levels"},
        {{"h", "help"}, "Show this help."}};
}

void tell(const char* what, const std::vector<Problem>& problems)
{
    std::string text;
    for (const Problem& problem : problems)
        text += std::string("carom-cli: ") + what + ": " + problem.english() + '\n';
    std::cerr << text;
}

} // namespace carom::cli
