#include "core/formats/qt/tiled/TileData.h"

#include "core/base/Text.h"

#include <QByteArray>
#include <QtEndian>

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

namespace carom::tiled {
namespace {

constexpr Gid withoutFlips = 0x0fffffff;

void expectCount(const MapNode& block, size_t found, size_t count)
{
    if (found > count)
        block.refuse("bad-layer", {CAROM_TR("the layer holds more cells than its size of %1"),
                                   {std::to_string(count)}});
    if (found < count)
        block.refuse("bad-layer", {CAROM_TR("the layer ends after %1 of its %2 cells"),
                                   {std::to_string(found), std::to_string(count)}});
}

std::vector<Gid> listed(const MapNode& block, size_t count)
{
    std::vector<Gid> cells;
    MapNode place{.line = block.line, .file = block.file};
    const std::string_view text = block.text;
    for (size_t at = 0; at < text.size() && cells.size() <= count;) {
        const std::string_view word = text.substr(at, text.find_first_of(", \t\n", at) - at);
        if (word.empty()) {
            place.line += text[at++] == '\n' ? 1 : 0;
            continue;
        }
        // Some programs write the flip bits as a sign.
        int64_t cell = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), cell);
        if (error != std::errc() || end != word.data() + word.size() || cell < INT32_MIN ||
            cell > UINT32_MAX)
            place.refuse("bad-layer", {CAROM_TR("\"%1\" is not a tile's number"), {excerpt(word)}});
        cells.push_back(Gid(cell));
        at += word.size();
    }
    expectCount(block, cells.size(), count);
    return cells;
}

/// These give the number of bytes, which is all of `out` if there are more; nothing if broken.
std::optional<size_t> inflateInto(QByteArray& packed, QByteArray& out)
{
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = uInt(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = uInt(out.size());
    if (inflateInit2(&stream, zlibOrGzip) != Z_OK)
        return std::nullopt;
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return whole || stream.avail_out == 0 ? std::optional(stream.total_out) : std::nullopt;
}

std::optional<size_t> unzstdInto(const QByteArray& packed, QByteArray& out)
{
    const size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
        return out.size();
    return ZSTD_isError(size) != 0 ? std::nullopt : std::optional(size);
}

std::vector<Gid> packed(const MapNode& data, const MapNode& block, size_t count)
{
    const auto broken = [&](const std::string& what) {
        block.refuse("bad-layer", {CAROM_TR("the layer's %1 data is damaged"), {what}});
    };
    auto bytes = QByteArray::fromBase64Encoding(
        QByteArray::fromStdString(block.text).simplified().replace(" ", ""),
        QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes)
        broken("base64");
    if (const std::string method = data.keyword("compression"); !method.empty() && count > 0) {
        if (method != "zlib" && method != "gzip" && method != "zstd")
            data.refuse("bad-layer", {CAROM_TR("unknown compression \"%1\""), {excerpt(method)}});
        // One cell more, to tell too many from enough.
        QByteArray out(qsizetype((count + 1) * sizeof(Gid)), Qt::Uninitialized);
        const auto size = method == "zstd" ? unzstdInto(*bytes, out) : inflateInto(*bytes, out);
        if (!size)
            broken(method);
        *bytes = out.first(qsizetype(*size));
    } else if (!method.empty()) {
        return {};
    }
    if (size_t(bytes.decoded.size()) % sizeof(Gid) != 0)
        broken("base64");
    expectCount(block, size_t(bytes.decoded.size()) / sizeof(Gid), count);
    std::vector<Gid> cells(count);
    qFromLittleEndian<Gid>(bytes.decoded.constData(), qsizetype(count), cells.data());
    return cells;
}

} // namespace

std::vector<Gid> decodeCells(const MapNode& data, const MapNode& block, size_t count)
{
    const std::string encoding = data.keyword("encoding");
    if (!encoding.empty() && encoding != "csv" && encoding != "base64")
        data.refuse("bad-layer", {CAROM_TR("unknown encoding \"%1\""), {excerpt(encoding)}});
    std::vector<Gid> cells =
        encoding == "base64" ? packed(data, block, count) : listed(block, count);
    for (Gid& cell : cells)
        cell &= withoutFlips;
    return cells;
}

} // namespace carom::tiled
