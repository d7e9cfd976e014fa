#include "core/formats/grid/writing/Rewrite.h"

#include "core/formats/grid/json/BrickList.h"
#include "core/formats/grid/json/JsonSource.h"
#include "core/formats/tokens/Tokens.h"
#include "core/formats/tokens/Words.h"

#include <cmath>

namespace carom::grid {
namespace {

class ListRewriter {
public:
    ListRewriter(const JsonSource& source, const JsonValue& list, const Replacement& replacement)
        : m_source(source), m_value(list), m_list(BrickList::read(m_value).value()),
          m_layout(replacement.level.layout), m_legend(replacement.legend),
          m_frame(replacement.level.origin.frame.value_or(*replacement.old.frame))
    {
        std::vector<Problem> toldAtImport;
        m_cells = snap(m_list.spots(), m_frame, toldAtImport).cells;
        for (const ListedBrick& brick : m_list.bricks()) {
            m_models[m_list.tokenOf(brick)] = &brick;
            if (brick.id)
                m_ids.insert(tokenOf(*brick.id));
            if (brick.id && naturallyBefore(m_lastId, tokenOf(*brick.id)))
                m_lastId = tokenOf(*brick.id);
        }
    }

    std::string run()
    {
        // Of several in one cell, the last is the one that was imported.
        std::map<int, size_t> topmost;
        for (size_t index = 0; index < m_cells.size(); ++index) {
            if (m_layout.contains(m_cells[index]))
                topmost[m_layout.indexOf(m_cells[index])] = index;
        }
        std::vector<std::pair<size_t, std::string>> entries;
        size_t position = 0;
        size_t index = 0;
        for (const JsonValue& entry : m_value) {
            std::optional<std::string> text(m_source.spelling(entry));
            if (index < m_cells.size() && m_list.bricks()[index].entry == &entry) {
                const Cell cell = m_cells[index];
                const size_t shown =
                    m_layout.contains(cell) ? topmost.at(m_layout.indexOf(cell)) : index;
                if (!m_legend.stands({m_list.tokenOf(m_list.bricks()[shown])}, m_layout.at(cell)) &&
                    cell.column >= 0 && cell.row >= 0)
                    text = shown == index ? changed(m_list.bricks()[index], cell) : std::nullopt;
                ++index;
            }
            if (text)
                entries.emplace_back(position, std::move(*text));
            ++position;
        }
        return withNewBricks(std::move(entries), topmost);
    }

    /// `entries`, and one more for each brick whose cell is not among `listed`.
    std::string withNewBricks(std::vector<std::pair<size_t, std::string>> entries,
                              const std::map<int, size_t>& listed)
    {
        for (int at = 0; at < std::ssize(m_layout.tiles()); ++at) {
            if (m_layout.tiles()[at] != noTile && !listed.contains(at))
                entries.emplace_back(m_value.size, added(m_layout.cellAt(at)));
        }
        return Sequence{m_source.text(), m_source.inside(m_value), m_source.itemsOf(m_value), ", "}
            .with(entries);
    }

private:
    /// Nothing if it goes. A list that has entries for its empty cells gets another of those.
    std::optional<std::string> changed(const ListedBrick& brick, Cell cell)
    {
        const Tile tile = m_layout.at(cell);
        const std::string& token = m_legend.tokenOf(tile);
        const bool listsEmpty = m_layout.contains(cell) && m_models.contains(token) &&
                                emptinessOf(token) != Emptiness::None;
        return tile != noTile || listsEmpty ? std::optional(entryLike(brick, tile, {}))
                                            : std::nullopt;
    }

    std::string added(Cell cell)
    {
        const Tile tile = m_layout.at(cell);
        // With no entry to go by, its keys would be a guess.
        if (m_models.empty()) {
            m_legend.refuse(tile);
            return "{}";
        }
        const auto alike = m_models.find(m_legend.tokenOf(tile));
        const ListedBrick& model =
            alike == m_models.end() ? m_list.bricks().back() : *alike->second;
        const double across = m_frame.left + cell.column * m_frame.width;
        const double down = m_frame.top + cell.row * m_frame.height;
        std::vector<TextEdit> edits{place(model.column ? model.column : model.x, across),
                                    place(model.column ? model.row : model.y, down)};
        if (model.column && model.x) {
            edits.push_back(
                place(model.x, inLine(&ListedBrick::column, &ListedBrick::x, model, across)));
            edits.push_back(
                place(model.y, inLine(&ListedBrick::row, &ListedBrick::y, model, down)));
        }
        if (model.id) {
            while (!m_ids.insert(m_lastId).second)
                m_lastId = nextName(m_lastId);
            edits.push_back({m_source.spanOf(*model.id), model.id->type == JsonValue::Type::Number
                                                             ? m_lastId
                                                             : jsonString(m_lastId)});
        }
        return entryLike(model, tile, edits);
    }

    TextEdit place(const JsonValue* number, double value) const
    {
        std::string text = numberText(std::floor(value * 1e4 + 0.5) / 1e4);
        if (isWhole(text) && m_source.spelling(*number).ends_with(".0"))
            text += ".0";
        return {m_source.spanOf(*number), text};
    }

    /// Where bricks have a position beside their cell, that of another cell.
    double inLine(const JsonValue* ListedBrick::*cell, const JsonValue* ListedBrick::*position,
                  const ListedBrick& model, double wanted) const
    {
        for (const ListedBrick& other : m_list.bricks()) {
            if (const double cells = (other.*cell)->number - (model.*cell)->number;
                cells != 0 && other.*position)
                return (model.*position)->number +
                       ((other.*position)->number - (model.*position)->number) / cells *
                           (wanted - (model.*cell)->number);
        }
        return (model.*position)->number;
    }

    /// The text of `model` with the traits of that tile, after `edits`.
    std::string entryLike(const ListedBrick& model, Tile tile, const std::vector<TextEdit>& edits)
    {
        auto traits = m_list.traitsOf(m_legend.tokenOf(tile));
        if (!traits || m_legend.looksEmpty(tile)) {
            m_legend.refuse(tile);
            return "{}";
        }
        const Sequence members{m_source.text(), m_source.inside(*model.entry),
                               m_source.itemsOf(*model.entry), ", "};
        std::vector<std::pair<size_t, std::string>> kept;
        size_t index = 0;
        for (const JsonValue& member : *model.entry) {
            const Span item = members.items[index++];
            std::vector<TextEdit> inside;
            std::ranges::copy_if(edits, std::back_inserter(inside), [&](const TextEdit& edit) {
                return edit.span.begin >= item.begin && edit.span.end <= item.end;
            });
            const auto trait =
                std::ranges::find(*traits, member.key, &std::pair<std::string, std::string>::first);
            const bool isTrait = std::ranges::count(model.traits, &member) > 0;
            if (isTrait && trait == traits->end())
                continue;
            if (isTrait && trait->second != member.json())
                inside.push_back({m_source.spanOf(member), trait->second});
            if (trait != traits->end())
                traits->erase(trait);
            kept.emplace_back(index - 1, edited(m_source.text(), item, std::move(inside)));
        }
        for (const auto& [key, json] : *traits)
            kept.emplace_back(index, jsonString(key) + ": " + json);
        return '{' + members.with(kept) + '}';
    }

    const JsonSource& m_source;
    const JsonValue& m_value;
    BrickList m_list;
    const CellGrid& m_layout;
    Legend& m_legend;
    CellFrame m_frame;
    std::vector<Cell> m_cells;                          ///< Of each brick in the list.
    std::map<std::string, const ListedBrick*> m_models; ///< By token.
    std::set<std::string> m_ids;
    std::string m_lastId;
};

} // namespace

std::string rewrittenBrickList(const JsonSource& source, const Replacement& replacement,
                               const std::string& sample)
{
    const std::string text = '[' + sample + ']';
    const auto tree = JsonTree::parse(text);
    if (replacement.old.value->first || !tree || !BrickList::read((*tree)->root()))
        return ListRewriter(source, *replacement.old.value, replacement).run();
    const std::string entries =
        ListRewriter(JsonSource(text, **tree), (*tree)->root(), replacement).withNewBricks({}, {});
    return entries.empty() ? std::string(source.inside(*replacement.old.value).in(source.text()))
                           : entries;
}

} // namespace carom::grid
