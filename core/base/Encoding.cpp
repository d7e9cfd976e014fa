#include "core/base/Encoding.h"

#include "core/base/Lines.h"
#include "core/base/Text.h"

#include <utf8.h>

#include <algorithm>

namespace carom {
namespace {

bool isBigEndian(std::string_view bytes)
{
    return bytes.starts_with("\xfe\xff") || bytes.starts_with('\0');
}

bool isWide(std::string_view bytes)
{
    return isBigEndian(bytes) || bytes.starts_with("\xff\xfe") ||
           (bytes.size() > 1 && bytes[1] == '\0');
}

/// Half a character becomes bytes that are no UTF-8.
std::string fromUtf16(std::string_view bytes)
{
    const size_t high = isBigEndian(bytes) ? 0 : 1;
    std::u16string units;
    for (; bytes.size() > 1; bytes.remove_prefix(2))
        units += char16_t(uint8_t(bytes[high]) << 8U | uint8_t(bytes[1 - high]));
    std::string text;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
        return text + '\xff';
    }
    return bytes.empty() ? text : text + '\xff';
}

std::string toUtf16(std::string_view text, bool bigEndian)
{
    std::string bytes;
    for (const char16_t unit : utf8::utf8to16(utf8::replace_invalid(text, '?')))
        bytes += {char(bigEndian ? unit >> 8U : unit), char(bigEndian ? unit : unit >> 8U)};
    return bytes;
}

/// As it is, if Latin-1 cannot hold it.
std::string toLatin1(std::string_view text)
{
    std::string bytes;
    for (std::string_view rest = text; !rest.empty();) {
        const char32_t sign = takeCodePoint(rest).value_or(U'?');
        if (sign > 0xff)
            return std::string(text);
        bytes += char(sign);
    }
    return bytes;
}

struct RawLine {
    std::string_view content;
    std::string_view end; ///< Empty for the last.
};

std::vector<RawLine> rawLinesOf(std::string_view bytes)
{
    std::vector<RawLine> lines;
    do {
        const std::string_view content = bytes.substr(0, bytes.find_first_of("\r\n"));
        bytes.remove_prefix(content.size());
        lines.push_back({content, bytes.substr(0, bytes.starts_with("\r\n") ? 2 : 1)});
        bytes.remove_prefix(lines.back().end.size());
    } while (!lines.back().end.empty());
    return lines;
}

} // namespace

Result<std::string> decodeText(std::string_view bytes)
{
    std::string narrowed;
    if (isWide(bytes))
        bytes = narrowed = fromUtf16(bytes);

    std::string text;
    text.reserve(bytes.size());
    const auto isPlain = [](char byte) { return (byte >= ' ' && byte <= '~') || byte == '\n'; };
    bool afterReturn = false;
    while (!bytes.empty()) {
        if (!afterReturn && isPlain(bytes.front())) {
            const auto plain = size_t(std::ranges::find_if_not(bytes, isPlain) - bytes.begin());
            text += bytes.substr(0, plain);
            bytes.remove_prefix(plain);
            continue;
        }
        const auto codePoint = takeCodePoint(bytes);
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
        if (utf8::is_valid(line)) {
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

std::string encodeLike(std::string_view original, std::string_view text)
{
    const bool valid = decodeText(original).has_value();
    if (valid && isWide(original))
        return toUtf16(encodeLike(fromUtf16(original), text), isBigEndian(original));
    const std::string decoded = decodeAnyText(original);
    std::string bytes(original.substr(0, original.starts_with("\xef\xbb\xbf") ? 3 : 0));
    const std::vector<RawLine> raw = rawLinesOf(original.substr(bytes.size()));
    const std::vector<RawLine> before = rawLinesOf(decoded);
    const std::vector<RawLine> after = rawLinesOf(text);
    const auto sameAtEnd =
        size_t(std::ranges::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend(),
                                     {}, &RawLine::content, &RawLine::content)
                   .in1 -
               before.rbegin());
    for (size_t index = 0; index < after.size(); ++index) {
        const size_t fromEnd = after.size() - index;
        const size_t old = std::min(fromEnd <= sameAtEnd ? before.size() - fromEnd : index,
                                    std::min(raw.size(), before.size()) - 1);
        if (before[old].content == after[index].content)
            bytes += raw[old].content;
        else
            bytes += valid ? std::string(after[index].content) : toLatin1(after[index].content);
        if (fromEnd > 1)
            bytes += !raw[old].end.empty() ? raw[old].end : raw.size() > 1 ? raw.front().end : "\n";
    }
    return bytes;
}

} // namespace carom
