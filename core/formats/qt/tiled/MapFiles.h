#pragma once

#include "core/formats/qt/tiled/MapNode.h"

#include <filesystem>

namespace carom::tiled {

/// In either syntax, told by the content.
MapNode parseNodes(std::string_view bytes, std::string_view file);

/// The files that one map refers to. Each is read once, and together they keep to the limit on
/// one file's size.
class MapFiles {
public:
    explicit MapFiles(std::filesystem::path map) : m_map(std::move(map)) {}

    /// Where the file is that `node` calls `name`; an error unless it is a regular file.
    Result<std::filesystem::path> locate(const MapNode& node, std::string name) const;
    /// The root of the file that an attribute of `node` names. `kind` is the name it must have.
    const MapNode& load(const MapNode& node, const char* attribute, const char* kind);

private:
    std::filesystem::path m_map;
    std::map<std::string, MapNode> m_roots;
    size_t m_bytes = 0;
};

} // namespace carom::tiled
