#include "app/cli/Table.h"

#include "core/base/Text.h"

#include <QString>

#include <iostream>

namespace carom::cli {

void printTable(const std::vector<std::vector<std::string>>& rows)
{
    const auto shown = [](const std::string& cell) {
        return QString::fromStdString(excerpt(cell));
    };
    std::vector<qsizetype> widths(rows.front().size());
    for (const auto& row : rows) {
        for (size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], shown(row[column]).size());
    }
    for (const auto& row : rows) {
        QString line;
        for (size_t column = 0; column < row.size(); ++column)
            line +=
                shown(row[column]).leftJustified(column + 1 < row.size() ? widths[column] + 2 : 0);
        std::cout << line.toStdString() << '\n';
    }
}

} // namespace carom::cli
