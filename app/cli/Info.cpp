#include "app/cli/Command.h"
#include "app/cli/Table.h"
#include "core/base/Text.h"
#include "core/formats/json/JsonOut.h"

#include <iostream>

namespace carom::cli {
namespace {

ExitStatus info(const Arguments& arguments)
{
    const Pack pack = arguments.load(arguments.files().front());
    JsonOut levels = JsonOut::array();
    std::vector<std::vector<std::string>> table{
        {"level", "name", "author", "mode", "columns", "rows", "bricks", "breakable", "drops"}};
    for (const Level& level : pack.levels) {
        const Setting& mode = setting("mode");
        const BrickCount bricks = countBricks(pack, level);
        std::vector<std::string> row{std::to_string(table.size())};
        JsonOut json;
        for (const std::string& text :
             {level.name, level.author,
              std::string(mode.choices[size_t(pack.value(level, mode))].key)}) {
            json.add(table.front()[row.size()], JsonOut::string(text));
            row.push_back(text);
        }
        for (const int count : {level.layout.columns(), level.layout.rows(), bricks.all,
                                bricks.breakable, int(level.dropCount())}) {
            json.add(table.front()[row.size()], JsonOut::number(count));
            row.push_back(std::to_string(count));
        }
        levels.append(std::move(json));
        table.push_back(std::move(row));
    }

    if (arguments.has("json")) {
        std::cout << JsonOut()
                         .add("title", JsonOut::string(pack.title))
                         .add("levels", std::move(levels))
                         .text();
    } else {
        if (!pack.title.empty())
            std::cout << excerpt(pack.title) << "\n\n";
        printTable(table);
    }
    return Done;
}

} // namespace

Command infoCommand()
{
    return {"info", "List a pack's levels.", {"FILE"}, {jsonOption()}, info};
}

} // namespace carom::cli
