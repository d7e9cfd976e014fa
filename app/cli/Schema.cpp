#include "app/cli/Command.h"

#include "core/formats/carom/PackText.h"

#include <iostream>

namespace carom::cli {

Command schemaCommand()
{
    return {"schema", "Print the JSON Schema of the level file.", {}, {}, [](const Arguments&) {
                std::cout << caromSchema();
                return Done;
            }};
}

} // namespace carom::cli
