#include "core/formats/grid/json/JsonGrids.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/formats/carom/PropertyValues.h"
#include "core/formats/grid/json/BrickList.h"
#include "core/formats/grid/json/JsonShapes.h"
#include "core/formats/grid/json/JsonSource.h"
#include "core/formats/grid/model/NoLevel.h"
#include "core/formats/tokens/Words.h"

#include <set>

namespace carom::grid {
namespace {

using Type = JsonValue::Type;

struct Candidate {
    FoundGrid found;
    Promise promise;
    std::vector<const JsonValue*> way; ///< From the root to its list.
    const JsonValue* width;            ///< As stated near it, or null.
    const JsonValue* height;
};

class Scanner {
public:
    Scanner(GridFile& file, const ImportOptions& options)
        : m_file(file), m_options(options), m_source(file.text, *file.tree)
    {
    }

    Result<void> run()
    {
        search(m_file.tree->root(), "", nullptr, nullptr);
        if (m_candidates.size() > mostCandidates)
            return failure("limit", {limits::levels.complaint});
        if (auto chosen = choose(); !chosen)
            return chosen;
        for (const Candidate& candidate : m_candidates) {
            for (const JsonValue* value : candidate.way)
                ++m_gridsIn[value];
        }
        for (Candidate& candidate : m_candidates) {
            if (auto added = add(candidate); !added)
                return added;
        }
        return {};
    }

private:
    static constexpr size_t mostCandidates = 8 * limits::levels.most;

    void search(const JsonValue& value, std::string_view key, const JsonValue* width,
                const JsonValue* height)
    {
        m_way.push_back(&value);
        key = value.key.empty() ? key : value.key;
        if (value.type == Type::Object) {
            width = countIn(value, true) ? countIn(value, true) : width;
            height = countIn(value, false) ? countIn(value, false) : height;
        }
        FoundGrid found{.key = std::string(key), .line = value.line};
        const bool isList = value.type == Type::Array;
        const Promise promise = isList ? promiseOf(key) : Promise::Nothing;
        const bool isEmptied =
            isList && !value.first && !value.key.empty() &&
            (m_options.names(key) || isOneOf(lowerCase(key), {"bricks", "blocks"}));
        if (isEmptied) {
            found.shape = Shape::Bricks;
            found.value = &value;
        }
        if (isEmptied ||
            (isList &&
             findShape(value, m_options.names(key) ? Promise::Bricks : promise, width, found))) {
            m_candidates.push_back({std::move(found), promise, m_way, width, height});
        } else {
            for (const JsonValue& child : value) {
                if (m_candidates.size() <= mostCandidates &&
                    (child.type == Type::Array || child.type == Type::Object))
                    search(child, key, width, height);
            }
        }
        m_way.pop_back();
    }

    Result<void> choose()
    {
        Promise best = Promise::Aside;
        for (const Candidate& candidate : m_candidates)
            best = std::max(best, candidate.promise);
        // Beside a level's bricks stand its other grids. Beside another level, any name will do.
        const auto isUsed = [&](const Candidate& candidate) {
            if (!m_options.layers.empty())
                return std::ranges::any_of(candidate.way, [&](const JsonValue* value) {
                    return m_options.names(value->key);
                });
            const bool inLevels = candidate.way.size() > 1 &&
                                  mentions(candidate.way.end()[-2]->key, {"levels", "stages"});
            return candidate.promise == best || (inLevels && candidate.promise == Promise::Nothing);
        };
        std::vector<std::string> leftOut;
        std::set<std::string_view> seen;
        for (const Candidate& candidate : m_candidates) {
            const std::string& key = candidate.found.key;
            if (key.empty() || !seen.insert(key).second)
                continue;
            m_file.addLayer(key, isUsed(candidate));
            if (!isUsed(candidate))
                leftOut.push_back(key);
        }
        if (auto named = m_file.checkLayers(m_options); !named)
            return named;
        std::erase_if(m_candidates, [&](const Candidate& candidate) { return !isUsed(candidate); });
        if (m_candidates.empty())
            return noLevel(taken::forJson);
        if (!leftOut.empty() && m_options.layers.empty())
            m_file.note("import-layer", {CAROM_TR("these keys were not taken for levels: %1"),
                                         {listOfNames(leftOut)}});
        return {};
    }

    /// What else an object on the way to a grid has is kept as custom properties.
    void keepMembers(const JsonValue& object, const std::set<const JsonValue*>& used,
                     CustomProperties& values)
    {
        for (const JsonValue& member : object) {
            if (m_gridsIn.contains(&member) || used.contains(&member))
                continue;
            const auto json = propertyJson(member.json());
            if (!json || values.emplace(member.key, *json).first->second != *json)
                m_file.warnings.push_back(warningAt(
                    member.line, "import-property",
                    {CAROM_TR("the property \"%1\" is left out"), {excerpt(member.key)}}));
        }
    }

    Result<void> add(Candidate& candidate)
    {
        FoundGrid& found = candidate.found;
        const auto& way = candidate.way;
        // A list of levels is one even if it has but one.
        const auto levels = std::find_if(way.begin(), way.end() - 1, [](const JsonValue* value) {
            return value->type == Type::Array && mentions(value->key, {"levels", "stages"});
        });
        const auto owner =
            std::find_if(levels == way.end() - 1 ? way.begin() : levels + 1, way.end(),
                         [&](const JsonValue* value) { return m_gridsIn[value] == 1; });
        found.owner = *owner;
        found.list = owner == way.begin() ? nullptr : owner[-1];
        const bool isOwn = found.owner == found.value ||
                           promiseOf(found.owner->key) != Promise::Bricks ||
                           std::ranges::any_of(found.owner->key, isDigit);
        if (found.list && isOwn)
            found.name = found.owner->key;

        Result<void> added;
        if (found.shape == Shape::Bricks) {
            const BrickList list = BrickList::read(*found.value).value();
            if (list.frame() == CellFrame()) {
                const auto stated = [](const JsonValue* count) {
                    return count && count->number <= 64 ? int(count->number) : 0;
                };
                found.columns = stated(candidate.width);
                found.rows = stated(candidate.height);
            }
            if (!list.bricks().empty())
                m_file.reading.sample = list.bricks().back().entry->json();
            added = addBrickList(list, std::move(found), m_file);
        } else {
            std::vector<int> lines;
            const std::vector<Row> rows = rowsOf(found, lines);
            added = m_file.add(std::move(found), rows, lines);
        }
        return added.map([&] { describe(m_file.grids.back(), candidate, owner - way.begin()); });
    }

    void describe(FoundGrid& found, const Candidate& candidate, ptrdiff_t ownerDepth)
    {
        std::set<const JsonValue*> used;
        const Span own = m_source.spanOf(*found.owner);
        const auto takeCount = [&](const JsonValue* count, int actual, std::vector<Span>& spans) {
            const Span span = count ? m_source.spanOf(*count) : Span();
            // One that several levels share is not any one's to change.
            if (count && count->number == actual && span.begin >= own.begin &&
                span.end <= own.end) {
                spans = {span};
                used.insert(count);
            }
        };
        takeCount(candidate.width, found.columns, found.columnCounts);
        takeCount(candidate.height, found.rows, found.rowCounts);
        for (ptrdiff_t depth = std::ssize(candidate.way) - 2; depth >= 0; --depth) {
            const JsonValue& object = *candidate.way[depth];
            if (object.type != Type::Object ||
                (depth < ownerDepth && !m_known.insert(&object).second))
                continue;
            const JsonValue* name = depth >= ownerDepth ? nameIn(object) : nullptr;
            if (name && !used.contains(nullptr)) {
                found.name = name->text;
                used.insert({name, nullptr});
            }
            keepMembers(object, used, depth >= ownerDepth ? found.properties : m_file.properties);
        }
    }

    GridFile& m_file;
    const ImportOptions& m_options;
    JsonSource m_source;
    std::vector<const JsonValue*> m_way;
    std::vector<Candidate> m_candidates;
    std::map<const JsonValue*, int> m_gridsIn; ///< Of those that are used.
    std::set<const JsonValue*> m_known;        ///< Objects whose members have been kept.
};

} // namespace

const JsonValue* nameIn(const JsonValue& object)
{
    for (const JsonValue& member : object) {
        if (member.type == Type::String &&
            isOneOf(plainName(member.key), {"name", "title", "levelname", "displayname"}))
            return &member;
    }
    return nullptr;
}

Result<void> scanJson(GridFile& file, const ImportOptions& options)
{
    Result<void> scanned = Scanner(file, options).run();
    for (Token& token : file.tokens)
        token.kind = describedToken(token.text).kind;
    return scanned;
}

} // namespace carom::grid
