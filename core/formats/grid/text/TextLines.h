#pragma once

#include "core/base/Problem.h"
#include "core/formats/grid/model/Row.h"

/// Sorting the lines of a text into rows of cells and what stands round them.
namespace carom::grid {

struct TextLine {
    enum class Role : uint8_t { Blank, Comment, Text, Doubtful, Cells };

    Span span; ///< Without a comment at its end.
    Role role = Role::Blank;
    int width = 0; ///< In cells.

    bool isRow() const { return role == Role::Cells; }
};

struct TextLines {
    std::string_view text;
    std::vector<TextLine> lines;
    Parting parting = Parting::Characters;

    std::string_view at(size_t index) const { return lines[index].span.in(text); }
    Row cellsAt(size_t index) const { return splitRow(at(index), parting).value_or(Row()); }
};

/// No line is left doubtful. `isSheet` is for a file that is named as CSV.
Result<TextLines> sortLines(std::string_view text, std::optional<Parting> parting, bool isSheet);

/// Whether lines that all read like words are rows all the same: of one length, and of few letters.
bool areRowsOfLetters(std::span<const std::string_view> lines);

} // namespace carom::grid
