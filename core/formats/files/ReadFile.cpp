#include "core/formats/files/ReadFile.h"

#include "core/base/Limits.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

namespace carom {
namespace {

tl::unexpected<Problem> unreadable()
{
    return failure("unreadable",
                   {CAROM_TR("cannot be read: %1"), {std::generic_category().message(errno)}});
}

} // namespace

Result<std::string> readFile(const std::filesystem::path& path)
{
    const auto close = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "rb"));
    if (!file)
        return unreadable();

    // A pipe has no size to ask for, so the limit is checked while reading.
    std::string bytes;
    std::error_code unsized;
    if (const auto size = std::filesystem::file_size(path, unsized); !unsized)
        bytes.reserve(std::min<size_t>(size, limits::fileBytes.most));
    std::array<char, 65536> block{};
    while (const size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        if (const auto fits = limits::check(limits::fileBytes, bytes.size() + count); !fits)
            return tl::unexpected(fits.error());
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0)
        return unreadable();
    return bytes;
}

} // namespace carom
