#include "core/base/Limits.h"
#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/formats/kbreakout/KBreakoutSet.h"

namespace carom {
namespace {

/// The number of a `[levelN]` line, else 0.
int levelOf(std::string_view line)
{
    constexpr std::string_view start = "[level";
    line = trimmed(line);
    return startsWithWord(line, start) && line.ends_with(']')
               ? integerOrZero(line.substr(start.size(), line.size() - start.size() - 1))
               : 0;
}

Result<void> readGroup(Lines lines, KBreakoutSet& set)
{
    for (; !lines.atEnd() && !trimmed(lines.line()).starts_with('['); lines.take()) {
        const std::string_view line = trimmed(lines.line());
        const size_t equals = line.find('=');
        if (line.empty() || line.starts_with('#'))
            continue;
        const std::string_view key = line.substr(0, equals);
        const std::string_view value = trimmed(line.substr(equals + 1));
        if (equals != std::string_view::npos && startsWithWord(key, "line")) {
            set.addRow(integerOrZero(key.substr(4)), value, lines.number());
        } else if (equals != std::string_view::npos && startsWithWord(key, "gift")) {
            if (auto added = set.addGift(key, integerOrZero(value), {}, lines.number()); !added)
                return added;
        } else {
            set.note(lines.number(),
                     {CAROM_TR("\"%1\" is no row and no gift, and is left out"), {excerpt(key)}});
        }
    }
    return {};
}

} // namespace

bool isKBreakoutIni(std::string_view text)
{
    if (trimmed(text).starts_with('<'))
        return false;
    // Other games put their grids under such headings too, but have no key for each line.
    bool inLevel = false;
    for (Lines lines(text); !lines.atEnd();) {
        const std::string_view line = trimmed(lines.take());
        if (inLevel && (startsWithWord(line, "line") || startsWithWord(line, "gift")))
            return true;
        inLevel = inLevel || levelOf(line) > 0;
    }
    return false;
}

Result<void> readKBreakoutIni(std::string_view text, KBreakoutSet& set)
{
    // KDE sorts groups as text, which puts level 10 before level 2.
    std::multimap<int, Lines> groups;
    for (Lines lines(text); !lines.atEnd() && groups.size() <= limits::levels.most;) {
        if (const int level = levelOf(lines.take()); level > 0)
            groups.emplace(level, lines);
    }
    for (const auto& [level, lines] : groups) {
        auto done = set.beginLevel("Level " + std::to_string(level), lines.number() - 1);
        if (done)
            done = readGroup(lines, set);
        if (!done)
            return done;
    }
    return {};
}

} // namespace carom
