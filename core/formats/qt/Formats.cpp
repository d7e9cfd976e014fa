#include "core/formats/qt/Formats.h"

#include "core/base/Encoding.h"
#include "core/base/Limits.h"
#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/formats/carom/PackText.h"
#include "core/formats/csv/CsvFormat.h"
#include "core/formats/files/Media.h"
#include "core/formats/godot/GodotFormat.h"
#include "core/formats/grid/GridFormat.h"
#include "core/formats/lbreakout/LBreakoutFormat.h"
#include "core/formats/ldtk/LdtkFormat.h"
#include "core/formats/qt/SaveFile.h"
#include "core/formats/qt/kbreakout/KBreakoutFormat.h"
#include "core/formats/qt/png/PngFormat.h"
#include "core/formats/qt/tiled/TiledFormat.h"
#include "core/formats/resolved/ResolvedFormat.h"

namespace carom {
namespace {

constexpr size_t bytesThatTell = 1 << 16;

/// Also a damaged one, or a replay, of which the reader has more to say than that of grids.
bool isOwnJson(std::string_view start)
{
    const size_t key =
        trimmed(start).starts_with('{') ? start.find("\"format\"") : std::string_view::npos;
    return key != std::string_view::npos &&
           lowerCase(start.substr(key)).find("\"carom") != std::string::npos;
}

Result<Export> writeNative(Pack pack, const ExportPaths& paths)
{
    moveMediaPaths(pack, paths.source, paths.target);
    std::string bytes = writeCarom(pack);
    return limits::check(limits::fileBytes, bytes.size()).map([&] {
        return Export{.files = {{paths.target, std::move(bytes)}}};
    });
}

} // namespace

std::span<const Format* const> formats()
{
    static const std::vector all{
        &nativeFormat(),   &lbreakoutFormat(), &kbreakoutFormat(), &tmxFormat(),
        &tmjFormat(),      &csvFormat(),       &pngFormat(),       &contactSheetFormat(),
        &resolvedFormat(), &godotFormat(),     &godot3Format(),    &ldtkFormat(),
        &gridFormat(),
    };
    return all;
}

const Format& nativeFormat()
{
    static const Format format{
        "carom",
        CAROM_TR("Carom pack"),
        {"carom"},
        isOwnJson,
        [](std::string_view bytes, const std::filesystem::path&) { return parseCarom(bytes); },
        [](const Pack& pack, const ExportPaths& paths) { return writeNative(pack, paths); }};
    return format;
}

const Format* findFormat(std::string_view key)
{
    const auto found = std::ranges::find(formats(), key, &Format::key);
    return found == formats().end() ? nullptr : *found;
}

const Format* formatByExtension(const std::filesystem::path& file)
{
    const std::string extension = lowerCase(file.extension().string());
    for (const Format* format : formats()) {
        if (!extension.empty() && std::ranges::count(format->extensions, extension.substr(1)) > 0)
            return format;
    }
    return nullptr;
}

const Format& formatOf(std::string_view bytes, const std::filesystem::path& file)
{
    const std::string start = decodeAnyText(bytes.substr(0, bytesThatTell));
    const auto recognises = [&](const Format* format) {
        return format->recognises && format->recognises(start);
    };
    // Any JSON could be ours and any table a grid, so the others are asked first.
    for (const Format* format : formats()) {
        if (format != &nativeFormat() && format != &csvFormat() && recognises(format))
            return *format;
    }
    if (recognises(&nativeFormat()))
        return nativeFormat();
    if (const Format* named = formatByExtension(file); named && named->read)
        return *named;
    return recognises(&csvFormat()) ? csvFormat() : gridFormat();
}

Result<void> writeExport(const Export& planned)
{
    std::vector<std::pair<QString, std::string_view>> files;
    files.reserve(planned.files.size());
    for (const Export::File& file : planned.files)
        files.emplace_back(QString::fromStdString(file.path.string()), file.bytes);
    return saveTogether(files);
}

Result<void> writeIntoFolder(const Export& planned, const std::filesystem::path& folder)
{
    // If one cannot be made, writing its file says why.
    std::error_code error;
    create_directories(folder, error);
    for (const Export::File& file : planned.files)
        create_directories(file.path.parent_path(), error);
    return writeExport(planned);
}

} // namespace carom
