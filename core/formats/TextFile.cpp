#include "core/formats/TextFile.h"

#include "core/formats/Lines.h"
#include "core/level/Limits.h"
#include "core/level/Text.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

namespace carom {
namespace {

std::optional<char32_t> takeUtf16(std::string_view& bytes, bool bigEndian)
{
    const auto takeUnit = [&]() -> char32_t {
        constexpr char32_t strayHalf = 0xd800;
        if (bytes.size() < 2)
            return strayHalf;
        const auto high = static_cast<unsigned char>(bytes[bigEndian ? 0 : 1]);
        const auto low = static_cast<unsigned char>(bytes[bigEndian ? 1 : 0]);
        bytes.remove_prefix(2);
        return char32_t(high << 8 | low);
    };
    const char32_t first = takeUnit();
    if (first < 0xd800 || first >= 0xe000)
        return first;
    const char32_t second = takeUnit();
    if (first >= 0xdc00 || second < 0xdc00 || second >= 0xe000)
        return std::nullopt;
    return 0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00);
}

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

Result<std::string> decodeText(std::string_view bytes)
{
    const bool bigEndian = bytes.starts_with("\xfe\xff") || bytes.starts_with('\0');
    const bool wide =
        bigEndian || bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0');

    std::string text;
    text.reserve(bytes.size());
    const auto isPlain = [](char byte) { return (byte >= ' ' && byte <= '~') || byte == '\n'; };
    bool afterReturn = false;
    while (!bytes.empty()) {
        if (!wide && !afterReturn && isPlain(bytes.front())) {
            const auto* plain = std::ranges::find_if_not(bytes, isPlain);
            text.append(bytes.begin(), plain);
            bytes = {plain, bytes.end()};
            continue;
        }
        const auto codePoint = wide ? takeUtf16(bytes, bigEndian) : takeCodePoint(bytes);
        if (!codePoint || *codePoint == 0) {
            return failure("encoding", {CAROM_TR("this is not text in UTF-8 or UTF-16")},
                           1 + linesIn(text));
        }
        const bool isBom = *codePoint == 0xfeff && text.empty();
        const bool endsCrLf = afterReturn && *codePoint == '\n';
        if (!isBom && !endsCrLf)
            appendUtf8(text, *codePoint == '\r' ? '\n' : *codePoint);
        afterReturn = *codePoint == '\r';
    }
    return text;
}

std::string decodeAnyText(std::string_view bytes)
{
    if (auto text = decodeText(bytes))
        return std::move(*text);
    if (bytes.starts_with("\xef\xbb\xbf"))
        bytes.remove_prefix(3);
    std::string text;
    while (!bytes.empty()) {
        const std::string_view line = bytes.substr(0, bytes.find_first_of("\r\n"));
        bool valid = true;
        for (std::string_view rest = line; valid && !rest.empty();)
            valid = takeCodePoint(rest).has_value();
        if (valid) {
            text += line;
        } else {
            for (const char byte : line)
                appendUtf8(text, static_cast<unsigned char>(byte));
        }
        bytes.remove_prefix(line.size());
        if (!bytes.empty()) {
            text += '\n';
            bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : 1);
        }
    }
    return text;
}

} // namespace carom
