#include "core/formats/files/ReadFile.h"

#include "core/base/Limits.h"

#include <array>
#include <cerrno>
#include <fstream>

namespace carom {
namespace {

tl::unexpected<Problem> unreadable(int error)
{
    return failure("unreadable",
                   {CAROM_TR("cannot be read: %1"), {std::generic_category().message(error)}});
}

} // namespace

Result<std::string> readFile(const std::filesystem::path& path)
{
    // Some libraries open a folder as an empty file.
    if (std::error_code unknown; std::filesystem::is_directory(path, unknown))
        return unreadable(EISDIR);
    std::ifstream file(path, std::ios::binary);
    if (!file)
        return unreadable(errno);

    // A pipe has no size to ask for, so the limit is checked while reading.
    std::string bytes;
    std::error_code unsized;
    if (const auto size = std::filesystem::file_size(path, unsized); !unsized)
        bytes.reserve(std::min<size_t>(size, limits::fileBytes.most));
    std::array<char, 65536> block{};
    while (const auto count = size_t(file.read(block.data(), std::ssize(block)).gcount())) {
        if (const auto fits = limits::check(limits::fileBytes, bytes.size() + count); !fits)
            return tl::unexpected(fits.error());
        bytes.append(block.data(), count);
    }
    if (file.bad())
        return unreadable(errno);
    return bytes;
}

} // namespace carom
