#include "core/formats/grid/writing/Rewrite.h"

#include "core/base/Lines.h"
#include "core/formats/grid/json/BrickList.h"
#include "core/formats/grid/json/JsonSource.h"
#include "core/formats/grid/model/CsvTable.h"
#include "core/formats/tokens/Words.h"

#include <utility>

namespace carom::grid {
namespace {

using Type = JsonValue::Type;

class Rewriter {
public:
    Rewriter(const GridFile& file, const JsonSource* source, const Replacement& replacement)
        : m_file(file), m_source(source), m_old(replacement.old),
          m_layout(replacement.level.layout), m_legend(replacement.legend)
    {
    }

    void rewriteLines(std::vector<TextEdit>& edits)
    {
        const std::vector<Span> lines = withErasedRows(m_old.lines);
        const std::string closing(m_old.endsWithSeparator ? 1 : 0, separatorOf(m_old.parting));
        std::vector<std::string_view> texts;
        texts.reserve(lines.size());
        for (const Span line : lines)
            texts.push_back(line.in(m_file.text));
        measure(texts);
        const size_t kept = std::min(lines.size(), size_t(m_layout.rows()));
        for (size_t row = 0; row < kept; ++row) {
            std::string text = rewrittenRow(texts[row], texts.back(), int(row));
            if (text != texts[row])
                edits.push_back({lines[row], text + (trimmed(texts[row]).empty() ? closing : "")});
        }
        std::string added;
        for (int row = int(kept); row < m_layout.rows(); ++row)
            added += closing + '\n' + rewrittenRow(texts.back(), texts.back(), row, true);
        edits.push_back(
            {{kept == 0 ? lines[0].begin : lines[kept - 1].end, lines.back().end}, added});
    }

    std::string rewrittenTexts()
    {
        std::vector<std::string_view> texts;
        for (const JsonValue& row : *m_old.value)
            texts.push_back(row.text);
        measure(texts);
        return sequenceOf(*m_old.value)
            .with(m_layout.rows(), [&](size_t row) -> std::optional<std::string> {
                const bool isNew = row >= texts.size();
                const std::string text =
                    rewrittenRow(isNew ? texts.back() : texts[row], texts.back(), int(row), isNew);
                return isNew || text != texts[row] ? std::optional(jsonString(text)) : std::nullopt;
            });
    }

    std::string rewrittenLists()
    {
        std::vector<const JsonValue*> rows;
        for (const JsonValue& row : *m_old.value) {
            rows.push_back(&row);
            m_rectangular = m_rectangular && (row.size == 0 || int(row.size) == m_old.columns);
            learnSpellings(row);
        }
        return sequenceOf(*m_old.value).with(m_layout.rows(), [&](size_t row) {
            const JsonValue& old = *rows[std::min(row, rows.size() - 1)];
            const JsonValue* cell = old.first;
            const size_t count =
                cellsFor(int(row), row < rows.size() ? std::optional(old.size) : std::nullopt);
            return '[' + sequenceOf(old).with(count, [&](size_t column) {
                const JsonValue* own = std::exchange(cell, cell ? cell->next : nullptr);
                return jsonCell(own, {int(column), int(row)});
            }) + ']';
        });
    }

    std::string rewrittenFlat()
    {
        learnSpellings(*m_old.value);
        std::vector<const JsonValue*> cells;
        for (const JsonValue& cell : *m_old.value)
            cells.push_back(&cell);
        std::vector<std::pair<size_t, std::string>> fresh;
        for (int index = 0; index < std::ssize(m_layout.tiles()); ++index) {
            const Cell cell = m_layout.cellAt(index);
            const bool isOld = cell.column < m_old.columns && cell.row < m_old.rows;
            const size_t old = isOld              ? cell.row * m_old.columns + cell.column
                               : cell.column == 0 ? m_old.columns
                                                  : 1;
            fresh.emplace_back(old, jsonCell(isOld ? cells[old] : nullptr, cell));
        }
        return sequenceOf(*m_old.value).with(fresh);
    }

private:
    Sequence sequenceOf(const JsonValue& list) const
    {
        return {m_file.text, m_source->inside(list), m_source->itemsOf(list), ", "};
    }

    Row cellsOf(std::string_view line) const
    {
        // Spaces at a line's end are cells to paint on, if a space is the empty one.
        const bool toItsEnd = m_old.shape == Shape::Texts ||
                              (!m_file.reading.empty.empty() && m_file.reading.empty[0].empty());
        return splitRow(line, m_old.parting, toItsEnd).value_or(Row());
    }

    /// How many are filled or cleared, if the grid's first row is the level's row `shift`.
    int cellsChanged(int shift) const
    {
        int changed = 0;
        for (int index = 0; index < std::ssize(m_layout.tiles()); ++index) {
            const Cell cell = m_layout.cellAt(index);
            const int row = cell.row - shift;
            const bool wasFilled = row >= 0 && row < m_old.rows && cell.column < m_old.columns &&
                                   m_old.cells[row * m_old.columns + cell.column] != 0;
            changed += wasFilled != (m_layout.tiles()[index] != noTile) ? 1 : 0;
        }
        return changed;
    }

    /// Rows that were erased to blanks at the top or the bottom are no longer read as rows.
    std::vector<Span> withErasedRows(std::vector<Span> lines) const
    {
        const std::string_view text = m_file.text;
        const auto isErased = [&](Span line) {
            return line.end > line.begin &&
                   std::ranges::all_of(cellsOf(line.in(text)), &std::string::empty,
                                       &RowCell::token);
        };
        // The level may also have grown at its bottom: it lies where the fewest cells change.
        std::vector<Span> higher = lines;
        for (int fewest = cellsChanged(0);
             std::ssize(higher) < m_layout.rows() && higher[0].begin > 1;) {
            const Span above{text.rfind('\n', higher[0].begin - 2) + 1, higher[0].begin - 1};
            if (!isErased(above))
                break;
            higher.insert(higher.begin(), above);
            const int changed = cellsChanged(int(higher.size() - m_old.lines.size()));
            if (changed < fewest) {
                fewest = changed;
                lines = higher;
            }
        }
        while (std::ssize(lines) < m_layout.rows() &&
               text.substr(lines.back().end).starts_with('\n')) {
            const size_t start = lines.back().end + 1;
            const Span below{start, std::min(text.find('\n', start), text.size())};
            if (!isErased(below))
                break;
            lines.push_back(below);
        }
        return lines;
    }

    void measure(const std::vector<std::string_view>& texts)
    {
        std::set<size_t> widths;
        for (const std::string_view text : texts)
            widths.insert(cellsOf(text).size());
        widths.erase(0);
        m_rectangular = widths.size() <= 1;
    }

    int lastBrickIn(int row) const
    {
        int column = m_layout.columns() - 1;
        while (column >= 0 && m_layout.at({column, row}) == noTile)
            --column;
        return column;
    }

    /// How many cells a row gets that had `before`, or is new.
    size_t cellsFor(int row, std::optional<size_t> before) const
    {
        const auto columns = size_t(m_layout.columns());
        const int filled = lastBrickIn(row) + 1;
        const auto needed = size_t(filled);
        if (!before)
            return columns;
        if (*before == 0 && needed == 0)
            return 0;
        if (m_layout.columns() < m_old.columns)
            return m_rectangular ? columns : std::max(std::min(*before, columns), needed);
        // Where only the widest row told the width, the first does so now.
        const bool widens = m_layout.columns() > m_old.columns && row == 0;
        return std::max(*before, m_rectangular || widens ? columns : needed);
    }

    std::string spelling(Tile tile, std::string_view before)
    {
        std::string token = m_legend.tokenOf(tile);
        const char separator = separatorOf(m_old.parting);
        const bool guards = std::ranges::any_of(m_file.tokens, &Token::guarded);
        const bool fits = separator != '\0' ? token.find('\n') == std::string::npos
                          : m_old.parting == Parting::Spaces
                              ? !token.empty() && token.find_first_of(" \t\n") == std::string::npos
                              : lengthOf(token) <= 1 && token != "\n";
        if (!fits || (tile != noTile && token.empty()) || (m_legend.looksEmpty(tile) && !guards))
            m_legend.refuse(tile);
        if (separator == '\0')
            return token.empty() ? " " : token;
        if (guards && tile != noTile)
            return token == "0" || token == "_" ? '\'' + token : csvCell(token);
        if (!before.starts_with('"') &&
            token.find_first_of(std::string{separator, '"'}) == std::string::npos)
            return token;
        for (size_t at = token.find('"'); at != std::string::npos; at = token.find('"', at + 2))
            token.insert(at, 1, '"');
        return '"' + token + '"';
    }

    /// A new or blank row takes its spacing from `model`.
    std::string rewrittenRow(std::string_view line, std::string_view model, int row,
                             bool isNew = false)
    {
        Row cells = cellsOf(line);
        const size_t count = cellsFor(row, isNew ? std::nullopt : std::optional(cells.size()));
        if (cells.empty() && count > 0)
            cells = cellsOf(line = model);
        const std::string glue(m_old.parting == Parting::Characters ? 0 : 1,
                               m_old.parting == Parting::Spaces ? ' ' : separatorOf(m_old.parting));
        Sequence sequence{line, {0, line.size()}, {}, glue};
        for (const RowCell& cell : cells)
            sequence.items.push_back(cell.span);
        return sequence.with(count, [&](size_t column) -> std::optional<std::string> {
            const Tile tile = m_layout.at({int(column), row});
            if (column < cells.size() && m_legend.stands(cells[column], tile) &&
                (!isNew || tile != noTile))
                return {};
            return spelling(
                tile, cells.empty() ? "" : cells[std::min(column, cells.size() - 1)].span.in(line));
        });
    }

    void learnSpellings(const JsonValue& cells)
    {
        for (const JsonValue& cell : cells) {
            m_spellings.try_emplace(tokenOf(cell), m_source->spelling(cell));
            m_types.insert(cell.type);
        }
    }

    std::string jsonCell(const JsonValue* old, Cell cell)
    {
        const Tile tile = m_layout.at(cell);
        if (old && m_legend.stands({tokenOf(*old)}, tile))
            return std::string(m_source->spelling(*old));
        const std::string& token = m_legend.tokenOf(tile);
        if (m_legend.looksEmpty(tile))
            m_legend.refuse(tile);
        if (const auto known = m_spellings.find(token); known != m_spellings.end())
            return std::string(known->second);
        const bool isObject =
            m_types.contains(Type::Object) && token.starts_with('{') && JsonTree::parse(token);
        if (isObject || (isBareJson(token) &&
                         (m_types.contains(Type::Number) || !m_types.contains(Type::String))))
            return token;
        if (!m_types.contains(Type::String) && !token.empty())
            m_legend.refuse(tile);
        return m_types.contains(Type::String) ? jsonString(token) : "null";
    }

    const GridFile& m_file;
    const JsonSource* m_source;
    const FoundGrid& m_old;
    const CellGrid& m_layout;
    Legend& m_legend;
    bool m_rectangular = true;
    std::map<std::string, std::string_view> m_spellings; ///< Of JSON's cells, by their tokens.
    std::set<Type> m_types;
};

void restateSize(const GridFile& file, const Replacement& replacement, std::vector<TextEdit>& edits)
{
    const FoundGrid& old = replacement.old;
    const CellGrid& layout = replacement.level.layout;
    if (layout.columns() == old.columns && layout.rows() == old.rows)
        return;
    const bool swapped = old.sizeIsUnnamed && old.columns == old.rows && file.reading.rowsFirst;
    for (const Span span : old.columnCounts)
        edits.push_back({span, std::to_string(swapped ? layout.rows() : layout.columns())});
    for (const Span span : old.rowCounts)
        edits.push_back({span, std::to_string(swapped ? layout.columns() : layout.rows())});
}

} // namespace

std::string rewritten(const GridFile& file, const std::vector<Replacement>& replacements)
{
    const auto source = file.tree ? std::make_unique<JsonSource>(file.text, *file.tree) : nullptr;
    std::vector<TextEdit> edits;
    for (const Replacement& replacement : replacements) {
        Rewriter rewriter(file, source.get(), replacement);
        const Shape shape = replacement.old.shape;
        restateSize(file, replacement, edits);
        if (shape == Shape::Lines) {
            rewriter.rewriteLines(edits);
            continue;
        }
        edits.push_back({source->inside(*replacement.old.value),
                         shape == Shape::Texts   ? rewriter.rewrittenTexts()
                         : shape == Shape::Lists ? rewriter.rewrittenLists()
                         : shape == Shape::Flat
                             ? rewriter.rewrittenFlat()
                             : rewrittenBrickList(*source, replacement, file.reading.sample)});
    }
    return edited(file.text, {0, file.text.size()}, std::move(edits));
}

} // namespace carom::grid
