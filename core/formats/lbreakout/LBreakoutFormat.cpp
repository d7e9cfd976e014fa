#include "core/formats/lbreakout/LBreakoutFormat.h"

#include "core/formats/lbreakout/LBreakoutPack.h"

#include <cstdlib>

namespace carom {
namespace {

std::vector<GameFolder> folders()
{
    const char* variable = std::getenv("HOME"); // NOLINT(concurrency-mt-unsafe)
    if (!variable)
        return {};
    const std::filesystem::path home = variable;
    return {{"LBreakoutHD", home / ".lbreakouthd/levels"},
            {"LBreakout2", home / ".lgames/lbreakout2-levels"}};
}

} // namespace

const Format& lbreakoutFormat()
{
    static const Format format{.key = "lbreakout",
                               .label = CAROM_TR("LBreakout level set"),
                               .recognises = isLBreakoutSet,
                               .read = readLBreakout,
                               .write = writeLBreakout,
                               .newPack = [] { return lbreakoutPack(); },
                               .folders = folders};
    return format;
}

} // namespace carom
