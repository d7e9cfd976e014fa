#include "core/formats/grid/writing/Rewrite.h"

#include "core/base/Lines.h"
#include "core/formats/grid/json/JsonGrids.h"
#include "core/formats/grid/json/JsonSource.h"
#include "core/formats/tokens/Words.h"

namespace carom::grid {
namespace {

/// What makes the object of one level that of another: its name and its number.
std::vector<TextEdit> renaming(const JsonSource& source, const JsonValue& level,
                               const std::string& name, int steps)
{
    std::vector<TextEdit> edits;
    if (const JsonValue* own = nameIn(level))
        edits.push_back({source.spanOf(*own), jsonString(name)});
    for (const JsonValue& member : level) {
        std::string number(source.spelling(member));
        const bool counts =
            isOneOf(plainName(member.key), {"id", "index", "number", "level", "levelid",
                                            "levelnumber", "stage", "stageid"});
        if (!counts || member.first || std::ranges::none_of(number, isDigit) ||
            number.find('\\') != std::string::npos)
            continue;
        for (int step = 0; step < steps; ++step)
            number = nextName(number);
        edits.push_back({source.spanOf(member), number});
    }
    return edits;
}

std::string withJsonLevelAdded(const GridFile& file, const std::string& name)
{
    const JsonSource source(file.text, *file.tree);
    const FoundGrid& last = file.grids.back();
    const Sequence levels{file.text, source.inside(*last.list), source.itemsOf(*last.list), ", "};
    const Span own = source.spanOf(*last.owner);
    std::string copy = edited(file.text, own, renaming(source, *last.owner, name, 1));
    if (last.list->type == JsonValue::Type::Object) {
        std::string key(last.owner->key);
        while (last.list->find(key))
            key = nextName(key);
        copy.insert(0, jsonString(key) + ": ");
    }
    return std::string(file.text).insert(own.end, std::string(levels.gapBefore(SIZE_MAX)) + copy);
}

/// The end of the line that holds `at`, and of so many more that are not blank.
size_t endOfLines(std::string_view text, size_t at, int more)
{
    for (at = std::min(text.find('\n', at), text.size()); more > 0 && at < text.size();) {
        const size_t end = std::min(text.find('\n', at + 1), text.size());
        more -= trimmed(Span{at, end}.in(text)).empty() ? 0 : 1;
        at = end;
    }
    return at;
}

std::string withTextLevelAdded(const GridFile& file, const std::string& name)
{
    const std::string_view text = file.text;
    const FoundGrid& last = file.grids.back();
    const FoundGrid& before = file.grids.end()[-2];
    // Each level is taken to have as many lines after its grid as the last one has.
    int closing = 0;
    for (Lines lines(text.substr(endOfLines(text, last.lines.back().end, 0))); !lines.atEnd();)
        closing += trimmed(lines.take()).empty() ? 0 : 1;
    Span level{endOfLines(text, before.lines.back().end, closing),
               endOfLines(text, last.lines.back().end, closing)};
    if (level.begin >= last.lines.front().begin)
        level = {endOfLines(text, before.lines.back().end, 0),
                 endOfLines(text, last.lines.back().end, 0)};
    std::string copy(level.in(text));
    if (const size_t title = last.name.empty() ? std::string::npos : copy.find(last.name);
        title < copy.size()) {
        // A title that is a number is what a game finds the level by.
        const bool numbered = isDigit(last.name.back()) || !hasWord(name);
        copy.replace(title, last.name.size(),
                     numbered ? nextName(last.name) : withoutControls(name));
    }
    return std::string(text).insert(level.end, copy);
}

} // namespace

bool holdsSeveral(const GridFile& file)
{
    return file.tree ? file.grids.back().list != nullptr : file.grids.size() > 1;
}

std::string withLevelAdded(const GridFile& file, const std::string& name)
{
    return file.tree ? withJsonLevelAdded(file, name) : withTextLevelAdded(file, name);
}

std::string asLaterLevel(const GridFile& file, const std::string& name, int steps)
{
    if (!file.tree)
        return file.text;
    const JsonSource source(file.text, *file.tree);
    return edited(file.text, {0, file.text.size()},
                  renaming(source, file.tree->root(), name, steps));
}

} // namespace carom::grid
