#include "core/formats/qt/Formats.h"

#include "core/formats/Media.h"
#include "core/formats/TextFile.h"
#include "core/formats/carom/CaromFormat.h"
#include "core/formats/csv/CsvFormat.h"
#include "core/formats/lbreakout/LBreakoutFormat.h"
#include "core/formats/qt/SaveFile.h"
#include "core/formats/qt/kbreakout/KBreakoutFormat.h"
#include "core/formats/qt/png/PngFormat.h"
#include "core/formats/qt/tiled/TiledFormat.h"
#include "core/level/Limits.h"
#include "core/level/Text.h"

namespace carom {
namespace {

constexpr size_t bytesThatTell = 1 << 16;

bool isJsonObject(std::string_view start)
{
    const size_t first = start.find_first_not_of(" \t\n");
    return first != std::string_view::npos && start[first] == '{' &&
           start.find('"') != std::string_view::npos;
}

Result<Export> writeNative(Pack pack, const ExportPaths& paths)
{
    if (!paths.source.empty())
        moveMediaPaths(pack, paths.source, paths.target);
    std::string bytes = writeCarom(pack);
    return limits::check(limits::fileBytes, bytes.size()).map([&] {
        return Export{.files = {{paths.target, std::move(bytes)}}};
    });
}

const Format* formatOf(std::string_view bytes, const std::filesystem::path& file)
{
    const std::string start = decodeAnyText(bytes.substr(0, bytesThatTell));
    const auto recognises = [&](const Format* format) {
        return format && format->recognises && format->recognises(start);
    };
    const Format* named = formatByExtension(file);
    if (named && !named->read)
        named = nullptr;
    // Any JSON could be ours and any table a grid, so the others are asked first.
    for (const Format* format : formats()) {
        if (format != &nativeFormat() && format != &csvFormat() && recognises(format))
            return format;
    }
    if (recognises(&nativeFormat()) &&
        (!named || named == &csvFormat() || start.find("\"carom\"") != std::string::npos))
        return &nativeFormat();
    if (named)
        return named;
    return recognises(&csvFormat()) ? &csvFormat() : nullptr;
}

} // namespace

std::span<const Format* const> formats()
{
    static const std::vector all{
        &nativeFormat(), &lbreakoutFormat(), &kbreakoutFormat(), &tmxFormat(),
        &tmjFormat(),    &csvFormat(),       &pngFormat(),       &contactSheetFormat(),
    };
    return all;
}

const Format& nativeFormat()
{
    static const Format format{
        "carom",
        CAROM_TR("Carom pack"),
        {"carom"},
        isJsonObject,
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

Result<OpenedPack> openPack(const std::filesystem::path& file)
{
    auto opened = readFile(file).and_then([&](const std::string& bytes) -> Result<OpenedPack> {
        const Format* format = formatOf(bytes, file);
        if (!format)
            return failure(
                "unknown-format",
                {CAROM_TR(
                    "this is no level file of Carom, LBreakout, KBreakout or Tiled, and no CSV grid")});
        return format->read(bytes, file).map([&](LoadedPack loaded) {
            return OpenedPack{std::move(loaded), format};
        });
    });
    const auto name = [&](Problem& problem) {
        if (problem.file.empty())
            problem.file = file.string();
    };
    if (!opened) {
        name(opened.error());
        return opened;
    }
    std::ranges::move(missingMedia(opened->pack, file), std::back_inserter(opened->warnings));
    std::ranges::for_each(opened->warnings, name);
    return opened;
}

Result<void> writeExport(const Export& planned)
{
    std::vector<std::pair<QString, std::string_view>> files;
    files.reserve(planned.files.size());
    for (const Export::File& file : planned.files)
        files.emplace_back(QString::fromStdString(file.path.string()), file.bytes);
    return saveTogether(files);
}

} // namespace carom
