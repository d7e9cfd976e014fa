#include "app/cli/Command.h"

#include "core/formats/qt/Formats.h"
#include "core/level/SettingEdits.h"
#include "core/level/Text.h"

#include <iostream>

namespace carom::cli {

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

Pack Arguments::load(const QString& file) const
{
    auto loaded = openPack(file.toStdString());
    if (!loaded)
        throw Failure{FileTrouble, loaded.error().english()};
    for (const Problem& warning : loaded->warnings)
        std::cerr << "carom-cli: warning: " << warning.english() << '\n';
    applySettings(loaded->pack);
    return std::move(loaded->pack);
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

} // namespace carom::cli
