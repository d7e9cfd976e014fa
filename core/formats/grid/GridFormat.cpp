#include "core/formats/grid/GridFormat.h"

#include "core/base/Encoding.h"
#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/formats/grid/json/JsonGrids.h"
#include "core/formats/grid/model/NoLevel.h"
#include "core/formats/grid/text/TextGrids.h"
#include "core/formats/json/JsonTree.h"

namespace carom {
namespace {

/// A bracket may also be a brick, or start a title.
bool isJson(std::string_view text, const std::filesystem::path& file)
{
    text = trimmed(text);
    if (!text.starts_with('{') && !text.starts_with('['))
        return lowerCase(file.extension().string()) == ".json" && text.starts_with('/');
    const std::string_view next = trimmed(text.substr(1, 200));
    const std::string_view inner = trimmed(next.substr(next.starts_with('[') ? 1 : 0));
    return lowerCase(file.extension().string()) == ".json" || inner.starts_with('"') ||
           inner.starts_with('{') ||
           (next.starts_with('[') && inner.find(',') != std::string_view::npos);
}

Result<GridFile> scanDecoded(std::string text, const std::filesystem::path& path,
                             const ImportOptions& options)
{
    GridFile file;
    file.path = path;
    file.text = std::move(text);
    if (isJson(file.text, path)) {
        auto tree = JsonTree::parse(file.text);
        if (tree) {
            file.tree = std::move(*tree);
            return grid::scanJson(file, options).map([&] { return std::move(file); });
        }
        // A sheet may start with any kind's key.
        if (lowerCase(path.extension().string()) != ".csv")
            return tl::unexpected(tree.error());
    }
    return grid::scanText(file, options).map([&] { return std::move(file); });
}

} // namespace

Result<GridFile> scanGrids(std::string_view bytes, const std::filesystem::path& file,
                           ImportJob& job)
{
    constexpr size_t bytesThatTell = 1 << 16;
    std::string start = decodeAnyText(bytes.substr(0, bytesThatTell));
    if (const auto other = grid::refuseKnownOthers(start, file); !other)
        return tl::unexpected(other.error());
    // A huge text is most often past a limit, and shows it long before its end.
    constexpr size_t hugeBytes = size_t{4} << 20U;
    if (bytes.size() > hugeBytes && !isJson(start, file)) {
        auto found = scanDecoded(decodeAnyText(bytes.substr(0, hugeBytes / 4)), file, job.options);
        if (!found && (found.error().code == "limit" || found.error().code == grid::noLevelCode))
            return found;
    }
    return scanDecoded(bytes.size() > bytesThatTell ? decodeAnyText(bytes) : std::move(start), file,
                       job.options)
        .map([&](GridFile found) {
            found.reading.hash = hashOfFile(bytes);
            return found;
        });
}

const Format& gridFormat()
{
    static const Format format{.key = "grid",
                               .label = CAROM_TR("Grid in text or JSON"),
                               .read = readByScanning<scanGrids>,
                               .scan = scanGrids};
    return format;
}

} // namespace carom
