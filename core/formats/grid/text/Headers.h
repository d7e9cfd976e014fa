#pragma once

#include "core/formats/grid/model/GridFile.h"
#include "core/formats/grid/text/TextLines.h"

/// The lines round a grid in a text: sizes, rules and titles.
namespace carom::grid {

/// Makes text of the lines that pass for rows, but are a size, a number or a rule.
void passOverHeaders(TextLines& sorted);

/// Finds the numbers that state the grid's size, among the lines from `first` to before `end`.
void findSize(const TextLines& sorted, size_t first, size_t end, FoundGrid& found);
/// The title among those lines, or an empty text.
std::string findTitle(const TextLines& sorted, size_t first, size_t end);

bool namesColumns(std::string_view key);
bool namesRows(std::string_view key);

} // namespace carom::grid
