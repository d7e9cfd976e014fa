#pragma once

#include "core/formats/Import.h"

/// The list of file formats, and reading and writing in any of them.
namespace carom {

/// Our own comes first.
std::span<const Format* const> formats();
const Format& nativeFormat();
/// Null if there is none.
const Format* findFormat(std::string_view key);
const Format* formatByExtension(const std::filesystem::path& file);

/// Goes by the content, and by the extension only where that does not tell. What is of no other
/// format is tried as a grid.
const Format& formatOf(std::string_view bytes, const std::filesystem::path& file);

struct OpenedPack : Imported {
    const Format* format = nullptr;           ///< Null if it is of several files.
    std::vector<std::filesystem::path> files; ///< That its levels have come from.
    /// The file from whose folder it names its music and pictures. It is absolute, and may not
    /// exist.
    std::filesystem::path base;
};

/// The levels of files and folders, of which there is at least one, as one pack. Every problem
/// names its file.
Result<OpenedPack> openPacks(std::span<const std::filesystem::path> paths,
                             const ImportOptions& options = {});
inline Result<OpenedPack> openPack(const std::filesystem::path& path,
                                   const ImportOptions& options = {})
{
    return openPacks({&path, 1}, options);
}

/// Each file is replaced in one step, and none before all have been written in full.
Result<void> writeExport(const Export& planned);

/// Likewise into a folder, which is made if need be, as are those in it.
Result<void> writeIntoFolder(const Export& planned, const std::filesystem::path& folder);

} // namespace carom
