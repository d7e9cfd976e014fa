#pragma once

#include "core/formats/qt/tiled/Classes.h"
#include "core/formats/qt/tiled/Tilesets.h"

#include <deque>

namespace carom::tiled {

/// What an object takes from its template, its tile and its class.
class Inheritance {
public:
    Inheritance(MapFiles& files, Tilesets& tilesets, Classes& classes)
        : m_files(files), m_tilesets(tilesets), m_classes(classes)
    {
    }

    /// The object with all of that in it, which lasts as long as this does. A tile object has its
    /// size, its top left corner for its place, and a `gid` of this map without flip bits.
    const MapNode& complete(const MapNode& object);

    /// Many objects may share a template or a path, which must not multiply a file's size.
    void countCopy(const MapNode& node);

private:
    void placeTile(MapNode& object, Gid gid);

    MapFiles& m_files;
    Tilesets& m_tilesets;
    Classes& m_classes;
    std::deque<MapNode> m_completed;
    size_t m_copied = 0;
};

} // namespace carom::tiled
