#pragma once

#include "core/formats/Import.h"

#include <set>

namespace carom {

/// An export into another project's own files. `files` leaves out those that would stay as they
/// are.
struct LikeExport : Export {
    std::vector<Problem> notes;
    /// Kinds without a token that their file can hold. `noTile` stands for the empty cell.
    std::set<Tile> tokenless;
    /// The files to be replaced that are not as they were last read or written, with their hashes.
    std::map<std::filesystem::path, std::string> changedOnDisk;
    std::vector<LevelOrigin> origins;           ///< Of each level, once it is written.
    std::map<std::string, OriginFile> readings; ///< Likewise of its files.

    /// An error that names the kinds in `tokenless`, if there are any.
    Result<void> checkTokens(const Pack& pack) const;
    /// Lets the pack know where its levels now are.
    void noteOrigins(Pack& pack) const;
};

/// Plans to write each level in the dialect of the file `like`, or of its own file in the folder
/// `like`, to `target`. Both are absolute, and may be the same.
Result<LikeExport> writeLike(const Pack& pack, const std::filesystem::path& like,
                             const std::filesystem::path& target,
                             const ImportOptions& options = {});

} // namespace carom
