#include "core/formats/qt/tiled/MapFiles.h"

#include "core/base/Encoding.h"
#include "core/base/Text.h"
#include "core/formats/files/ReadFile.h"
#include "core/formats/qt/tiled/Syntax.h"

#include <algorithm>

namespace carom::tiled {

MapNode parseNodes(std::string_view bytes, std::string_view file)
{
    const std::string text = decodeAnyText(bytes);
    if (trimmed(text).empty())
        MapNode{.file = file}.refuse("syntax", {CAROM_TR("the file is empty")});
    if (trimmed(text).starts_with('<'))
        return parseXml(text, file);
    if (!trimmed(text).starts_with('{'))
        MapNode{.line = 1, .file = file}.refuse("syntax",
                                                {CAROM_TR("this is neither XML nor JSON")});
    return parseJson(text, file);
}

Result<std::filesystem::path> MapFiles::locate(const MapNode& node, std::string name) const
{
    std::ranges::replace(name, '\\', '/');
    const std::filesystem::path path =
        (node.file.empty() ? m_map : std::filesystem::path(node.file)).parent_path() / name;
    // Reading a pipe or a device might never end.
    if (std::error_code error; !std::filesystem::is_regular_file(path, error))
        return failure("unreadable",
                       {CAROM_TR("\"%1\" is missing, or is not a regular file"), {excerpt(name)}});
    return path;
}

const MapNode& MapFiles::load(const MapNode& node, const char* attribute, const char* kind)
{
    const auto path = locate(node, node.string(attribute));
    if (!path)
        node.refuse("unreadable", path.error().message);
    const auto [entry, fresh] = m_roots.try_emplace(path->lexically_normal().string());
    auto& [file, root] = *entry;
    if (fresh) {
        const auto bytes = readFile(*path);
        if (!bytes)
            MapNode{.file = file}.refuse(bytes.error().code.c_str(), bytes.error().message);
        m_bytes += bytes->size();
        node.expectWithin(
            {limits::fileBytes.most,
             CAROM_TR(
                 "the files that the map refers to are together larger than the limit of 64 MiB")},
            m_bytes);
        root = parseNodes(*bytes, file);
    }
    if (root.name != kind)
        root.refuse("format",
                    {CAROM_TR("expected Tiled's \"%1\", not \"%2\""), {kind, excerpt(root.name)}});
    return root;
}

} // namespace carom::tiled
