#include "core/formats/files/ReplayFile.h"

#include "core/formats/files/ReadFile.h"

namespace carom {

Result<Replay> loadReplay(const std::filesystem::path& path)
{
    return readFile(path).and_then(parseReplay).map_error([&](Problem problem) {
        problem.file = path.string();
        return problem;
    });
}

} // namespace carom
