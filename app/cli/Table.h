#pragma once

#include <string>
#include <vector>

namespace carom::cli {

/// Prints rows in aligned columns. The first row holds the headings.
void printTable(const std::vector<std::vector<std::string>>& rows);

} // namespace carom::cli
