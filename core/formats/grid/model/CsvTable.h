#pragma once

#include "core/base/Problem.h"

#include <functional>

namespace carom {

/// The one of comma, semicolon and tab that parts the cells of `text`; 0 if none does.
char separatorOf(std::string_view text);

/// Calls `take` with each cell, without its quotes. A blank line is no row.
Result<void>
readCsv(std::string_view text,
        const std::function<Result<void>(int column, int row, std::string cell)>& take);

/// Takes one cell and what ends it from `rest`, and says whether another follows in its row.
Result<bool> takeCsvCell(std::string_view& rest, char separator, std::string& cell);

/// `text` as a cell that no spreadsheet runs as a formula.
std::string csvCell(std::string_view text);
/// Takes back what `csvCell` does against formulas.
std::string_view unguarded(std::string_view cell);

} // namespace carom
