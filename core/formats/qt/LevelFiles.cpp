#include "core/formats/qt/LevelFiles.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/formats/tokens/Words.h"

#include <algorithm>
#include <map>

namespace carom {
namespace {

namespace fs = std::filesystem;

constexpr limits::Limit folderEntries{20'000,
                                      CAROM_TR("more than the limit of 20,000 files in a folder")};

bool isBefore(const LevelFile& a, const LevelFile& b)
{
    return grid::naturallyBefore(a.path.native(), b.path.native());
}

Result<std::vector<LevelFile>> filesIn(const fs::path& folder)
{
    std::vector<LevelFile> files;
    std::error_code error;
    size_t entries = 0;
    for (fs::recursive_directory_iterator entry(folder, error);
         !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        if (const auto few = limits::check(folderEntries, ++entries); !few)
            return tl::unexpected(few.error());
        const std::string name = lowerCase(entry->path().filename().string());
        std::error_code unreadable;
        if (name.starts_with('.'))
            entry.disable_recursion_pending();
        else if (entry->is_regular_file(unreadable) && !name.ends_with('~') &&
                 !name.ends_with(".bak"))
            files.push_back({entry->path(), true});
    }
    if (error)
        return failure("unreadable", {CAROM_TR("cannot be read: %1"), {error.message()}});
    if (files.empty())
        return failure("no-levels", {CAROM_TR("the folder has no files")});
    std::ranges::sort(files, isBefore);
    return files;
}

} // namespace

Result<std::vector<LevelFile>> listLevelFiles(std::span<const fs::path> paths)
{
    std::vector<LevelFile> files;
    std::map<std::string, std::vector<size_t>> series;
    for (const fs::path& path : paths) {
        if (std::error_code error; !is_directory(path, error)) {
            series[patternOf(path)].push_back(files.size());
            files.push_back({path});
            continue;
        }
        auto found = filesIn(path);
        if (!found) {
            found.error().file = path.string();
            return found;
        }
        std::ranges::move(*found, std::back_inserter(files));
    }
    for (const auto& [pattern, places] : series) {
        std::vector<LevelFile> members;
        for (const size_t place : places)
            members.push_back(files[place]);
        std::ranges::sort(members, isBefore);
        for (size_t index = 0; index < places.size(); ++index)
            files[places[index]] = members[index];
    }
    return files;
}

bool isLastResort(const fs::path& file)
{
    return grid::isOneOf(lowerCase(file.extension().string()), {".png", ".carom", ".ldtkl"});
}

std::string patternOf(const fs::path& file)
{
    std::string pattern = lowerCase(file.string());
    std::erase_if(pattern, grid::isDigit);
    return pattern;
}

} // namespace carom
