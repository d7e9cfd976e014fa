#include "core/formats/grid/model/GridFile.h"

#include "core/base/Limits.h"

namespace carom {

using namespace grid;

namespace {

/// Blank rows, a margin and separators that trail are no sign that a blank is the empty cell.
bool hasInnerBlank(const std::vector<Row>& rows)
{
    const auto isFilled = [](const RowCell& cell) { return !cell.token.empty(); };
    size_t first = SIZE_MAX;
    size_t end = 0;
    for (const Row& row : rows) {
        for (size_t column = 0; column < row.size(); ++column) {
            first = isFilled(row[column]) ? std::min(first, column) : first;
            end = isFilled(row[column]) ? std::max(end, column + 1) : end;
        }
    }
    return std::ranges::any_of(rows, [&](const Row& row) {
        return std::ranges::any_of(row, isFilled) &&
               !std::all_of(row.begin() + ptrdiff_t(first),
                            row.begin() + ptrdiff_t(std::min(end, row.size())), isFilled);
    });
}

} // namespace

tl::unexpected<Problem> grid::atLine(Problem problem, int line)
{
    problem.line = line;
    return tl::unexpected(std::move(problem));
}

Result<uint16_t> GridFile::count(const Token& token)
{
    // Some may yet turn out to be empty, or to be one kind.
    constexpr size_t spare = 64;
    uint16_t index = 0;
    if (!token.text.empty()) {
        const auto [entry, fresh] = m_indexes.try_emplace(
            token.guarded ? '\n' + token.text : token.text, uint16_t(tokens.size()));
        if (fresh && tokens.size() > limits::brickKinds.most + spare)
            return failure("limit", {limits::brickKinds.complaint},
                           tokens[limits::brickKinds.most + 1].line);
        if (fresh)
            tokens.push_back(token);
        index = entry->second;
    }
    ++tokens[index].count;
    return index;
}

Result<void> GridFile::add(FoundGrid found, const std::vector<Row>& rows,
                           std::span<const int> lines)
{
    for (size_t index = 0; index < rows.size(); ++index) {
        // A spreadsheet may save blank cells far beyond those that were used.
        size_t used = rows[index].size();
        while (used > limits::columns.most && rows[index][used - 1].token.empty())
            --used;
        const auto fits = limits::check(limits::columns, used).and_then([&] {
            return limits::check(limits::rows, index + 1);
        });
        if (!fits)
            return atLine(fits.error(), lines[index]);
        found.columns = std::max(found.columns, int(used));
    }
    found.rows = int(rows.size());
    found.hasBlanks = hasInnerBlank(rows);
    found.cells.resize(size_t(found.columns) * rows.size());
    for (int row = 0; row < found.rows; ++row) {
        for (int column = 0; column < std::min(found.columns, int(rows[row].size())); ++column) {
            const RowCell& cell = rows[row][column];
            const auto index = count({.text = cell.token,
                                      .guarded = cell.guarded,
                                      .line = lines[row],
                                      .cell = {column, row}});
            if (!index)
                return tl::unexpected(index.error());
            found.cells[row * found.columns + column] = *index;
        }
    }
    return add(std::move(found));
}

Result<void> GridFile::add(FoundGrid found)
{
    const auto fits = limits::check(limits::levels, grids.size() + 1).and_then([&] {
        return limits::check(limits::cells, m_cells += found.cells.size());
    });
    if (!fits)
        return atLine(fits.error(), found.line);
    grids.push_back(std::move(found));
    return {};
}

} // namespace carom
