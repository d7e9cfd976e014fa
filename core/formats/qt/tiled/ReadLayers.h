#pragma once

#include "core/formats/qt/tiled/Inheritance.h"
#include "core/formats/qt/tiled/MapKinds.h"

#include <QPointF>

namespace carom::tiled {

struct PlacedObject {
    const MapNode* node;
    QPointF offset; ///< Of its layer, in pixels.
};

struct MapContent {
    maps::LayeredMap layered;          ///< All that might be a brick or a drop.
    std::vector<PlacedObject> objects; ///< Floaters, barriers, zones and paths.
};

/// An infinite map is to be cropped to its tiles, but not one of `ours`.
MapContent readLayers(const MapNode& map, bool ours, const Tilesets& tilesets,
                      Inheritance& inheritance, MapKinds& kinds, std::vector<Problem>& warnings);

} // namespace carom::tiled
