#pragma once

#include "core/level/Pack.h"

#include <filesystem>

namespace carom {

/// The deepest folder that holds both, which are absolute.
std::filesystem::path commonFolder(const std::filesystem::path& a, const std::filesystem::path& b);

/// A pack to be merged, and the file that it is in or has come from, which is absolute.
struct MergedPack {
    Pack pack;
    std::filesystem::path file;
};

/// Adds the others' levels before `position`, to play as they did there and to go back to their own
/// files. `file` is the pack's own, or empty. What only a whole pack has is warned of. If they do
/// not fit, the pack stays as it was.
Result<void> mergePacks(Pack& pack, const std::filesystem::path& file, int position,
                        std::vector<MergedPack> others, std::vector<Problem>& warnings);

} // namespace carom
