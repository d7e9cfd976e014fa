#include "core/formats/files/PackFile.h"

#include "core/formats/files/Media.h"
#include "core/formats/files/ReadFile.h"

#include <algorithm>

namespace carom {

Result<LoadedPack> loadPack(const std::filesystem::path& path)
{
    auto loaded = readFile(path).and_then(parseCarom);
    if (!loaded) {
        loaded.error().file = path.string();
        return loaded;
    }
    std::ranges::move(missingMedia(loaded->pack, path), std::back_inserter(loaded->warnings));
    for (Problem& warning : loaded->warnings)
        warning.file = path.string();
    return loaded;
}

} // namespace carom
