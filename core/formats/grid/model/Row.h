#pragma once

#include "core/level/Origin.h"

#include <span>
#include <unordered_map>

/// One line of cells, in any dialect.
namespace carom::grid {

struct Span {
    size_t begin = 0;
    size_t end = 0;

    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

struct RowCell {
    std::string token; ///< Empty for a blank.
    Span span;         ///< As it is spelt, with its quotes.
    bool guarded =
        false; ///< By an apostrophe, as Carom writes what is a brick whatever it looks like.
};
using Row = std::vector<RowCell>;

/// 0 unless one character parts the cells.
char separatorOf(Parting parting);

/// Nothing if a quotation mark is never closed. Spaces at its end are no cells, unless each
/// character is one and `toItsEnd` is set.
std::optional<Row> splitRow(std::string_view line, Parting parting, bool toItsEnd = false);

/// Knows which tokens are cells, having seen the lines around them.
class Vocabulary {
public:
    void learn(const Row& row);
    /// Whether it is plain, or has stood in two columns, which the words of titles do not.
    bool isCell(const std::string& token) const;
    /// Of the cells that are not blank; 1 if there are none.
    double shareOfCells(const Row& row) const;

private:
    static constexpr int anyColumn = -1;
    std::unordered_map<std::string, int> m_columns;
};

/// `lines` are neither blank nor comments.
Parting guessParting(std::span<const std::string_view> lines);

} // namespace carom::grid
