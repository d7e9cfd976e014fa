#pragma once

#include "core/formats/Format.h"

/// The list of file formats, and reading and writing in any of them.
namespace carom {

/// Our own comes first.
std::span<const Format* const> formats();
const Format& nativeFormat();
/// Null if there is none.
const Format* findFormat(std::string_view key);
const Format* formatByExtension(const std::filesystem::path& file);

struct OpenedPack : LoadedPack {
    const Format* format = nullptr;
};

/// Goes by the content, and by the extension only where that does not tell. Every problem names the
/// file.
Result<OpenedPack> openPack(const std::filesystem::path& file);

/// Each file is replaced in one step, and none before all have been written in full.
Result<void> writeExport(const Export& planned);

} // namespace carom
