#pragma once

#include "core/formats/qt/tiled/MapNode.h"

namespace carom {
struct JsonValue;
}

/// Tiled's two ways to spell a map, a tileset or a template. `text` is decoded already, and `file`
/// outlives the nodes.
namespace carom::tiled {

bool isXmlMap(std::string_view start);
MapNode parseXml(std::string_view text, std::string_view file);
std::string xmlText(const MapNode& map);

bool isJsonMap(std::string_view start);
MapNode parseJson(std::string_view text, std::string_view file);
/// A list of properties, as a `properties` node.
MapNode parseProperties(const JsonValue& list, std::string_view file);
std::string jsonText(const MapNode& map);

} // namespace carom::tiled
