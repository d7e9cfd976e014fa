#pragma once

#include "core/formats/qt/tiled/Properties.h"
#include "core/formats/qt/tiled/ReadLayers.h"

/// Objects and paths as shapes that can be dragged in Tiled. Tiled rounds what it saves of a shape,
/// so each also has its exact values, and its outline as it was drawn, in properties. Only what
/// differs from that outline is taken from the shape.
namespace carom::tiled {

/// The types of the paths' shapes, which are the names that their properties would have.
inline constexpr const char* levelPaddlePath = "paddle.path";
inline constexpr const char* packPaddlePath = "pack.defaults.paddle.path";

/// `pack` has only the one level, and `json` is the same as a `.carom` file.
std::vector<MapNode> drawObjects(const Pack& pack, const JsonValue& json, QSizeF tile);

/// Gives the pack's one level its objects and paths. It has its settings already.
void readObjects(const MapNode& map, std::vector<PlacedObject> objects, const CellFrame& frame,
                 Inheritance& inheritance, Pack& pack, std::vector<Problem>& warnings);

} // namespace carom::tiled
