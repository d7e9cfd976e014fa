#include "core/formats/Merge.h"

#include "core/base/Limits.h"
#include "core/edits/drawing/Stamp.h"
#include "core/formats/Import.h"
#include "core/formats/files/Media.h"
#include "core/level/Holders.h"

#include <utility>

namespace carom {
namespace {

using std::filesystem::path;

/// Names the pack's files from `folder`, which holds `own`, and adds them to `origin`.
void moveOrigin(Pack& pack, const path& own, const path& folder, PackOrigin& origin)
{
    const auto renamed = [&](const std::string& name) {
        return (own / name).lexically_normal().lexically_relative(folder).generic_string();
    };
    for (Level& level : pack.levels)
        level.origin.file = level.origin.file.empty() || pack.origin.files.empty()
                                ? level.origin.file
                                : renamed(level.origin.file);
    for (auto& [name, reading] : std::exchange(pack.origin.files, {}))
        origin.files.emplace(renamed(name), std::move(reading));
}

PackOrigin mergeOrigins(Pack& pack, const path& file, std::vector<MergedPack>& others)
{
    std::optional<path> folder;
    const auto include = [&](const Pack& one, const path& its) {
        if (!one.origin.files.empty())
            folder = commonFolder(folder.value_or(originFolder(one, its)), originFolder(one, its));
    };
    include(pack, file);
    for (const MergedPack& other : others)
        include(other.pack, other.file);
    if (!folder)
        return {};
    PackOrigin origin{(file.empty() ? *folder : folder->lexically_proximate(file.parent_path()))
                          .generic_string()};
    moveOrigin(pack, originFolder(pack, file), *folder, origin);
    for (MergedPack& other : others)
        moveOrigin(other.pack, originFolder(other.pack, other.file), *folder, origin);
    return origin;
}

void warnOfWhatIsLeft(Pack& pack, const MergedPack& other, std::vector<Problem>& warnings)
{
    const size_t before = warnings.size();
    std::vector<std::string> keys;
    const auto check = [&](const char* key, const auto& theirs, const auto& ours) {
        if (theirs != ours && theirs != std::remove_cvref_t<decltype(theirs)>())
            keys.emplace_back(key);
    };
    check("music", other.pack.music, pack.music);
    check("background", other.pack.background, pack.background);
    for (size_t part = 0; part < pack.textures.size(); ++part)
        check(partTextureKeys[part], other.pack.textures[part], pack.textures[part]);
    check("hard", other.pack.hard, pack.hard);
    for (const UnknownKey& key : other.pack.unknownKeys) {
        if (!nameOf(key).empty() && std::ranges::count(pack.unknownKeys, key) == 0)
            keys.push_back(nameOf(key));
    }
    if (!keys.empty())
        warnings.push_back(warningAt(
            0, "import-pack",
            {CAROM_TR("only its levels are added, and not these keys of the whole pack: %1"),
             {listOfNames(keys)}}));
    addPackProperties(pack, other.pack.properties, warnings);
    for (Problem& warning : std::span(warnings).subspan(before))
        warning.file = other.file.string();
}

} // namespace

path commonFolder(const path& a, const path& b)
{
    path common;
    for (auto part = a.begin(), end = std::ranges::mismatch(a, b).in1; part != end; ++part)
        common /= *part;
    return common;
}

Result<void> mergePacks(Pack& pack, const path& file, int position, std::vector<MergedPack> others,
                        std::vector<Problem>& warnings)
{
    Pack merged = pack;
    PackOrigin origin = mergeOrigins(merged, file, others);
    // The levels wait outside, so that adding a pack costs no more for those before it.
    size_t cells = merged.cellCount();
    std::vector<Level> levels = std::exchange(merged.levels, {});
    for (MergedPack& other : others) {
        if (!file.empty())
            moveMediaPaths(other.pack, other.file, file);
        warnOfWhatIsLeft(merged, other, warnings);
        auto added = limits::check(limits::levels, levels.size() + other.pack.levels.size())
                         .and_then([&] {
                             return limits::check(limits::cells, cells += other.pack.cellCount());
                         })
                         .and_then([&] { return adoptLevels(merged, 0, other.pack); });
        if (!added) {
            added.error().file = other.file.string();
            return added;
        }
        for (Level& level : std::exchange(merged.levels, {}))
            levels.insert(levels.begin() + position++, std::move(level));
    }
    merged.levels = std::move(levels);
    merged.origin = std::move(origin);
    pack = std::move(merged);
    return {};
}

} // namespace carom
