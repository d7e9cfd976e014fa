#pragma once

#include "core/formats/qt/tiled/MapFiles.h"
#include "core/formats/qt/tiled/TileData.h"
#include "core/level/Color.h"

#include <QImage>

#include <set>

namespace carom::tiled {

/// The tiles of one map.
class Tilesets {
public:
    Tilesets(const MapNode& map, MapFiles& files, std::vector<Problem>& warnings);

    /// The tiles that have a node of their own.
    const std::map<Gid, const MapNode*>& described() const { return m_described; }
    /// No tile has a lower number.
    Gid first() const { return m_sets.empty() ? UINT32_MAX : m_sets.begin()->first; }
    /// Such as "desert 12".
    std::string nameOf(Gid gid) const;
    /// Of a tileset that a template uses, which is added to the map's if it is not among them.
    Gid firstGidOf(const MapNode& set);
    /// In pixels, as far as the tileset says.
    QSizeF sizeOf(Gid gid) const;
    /// The point of a tile object that its place is of, from 0 to 1 from its top left corner.
    QPointF anchorOf(Gid gid) const;
    /// The mean of its picture. Only the last picture is kept, so ask in rising order.
    std::optional<Color> colorOf(Gid gid);

private:
    void describe(Gid firstGid, const MapNode& set);
    std::pair<const MapNode*, int> setAndIdOf(Gid gid) const;
    const QImage& pictureOf(const MapNode& image);
    void warnOnce(const MapNode& node, Message message);

    MapFiles& m_files;
    std::vector<Problem>& m_warnings;
    std::map<Gid, const MapNode*> m_sets;
    std::map<Gid, const MapNode*> m_described;
    std::set<const MapNode*> m_warnedOf;
    size_t m_tiles = 0;
    const MapNode* m_image = nullptr;
    QImage m_picture;
    int64_t m_pixelsLeft = int64_t{1} << 28;
};

} // namespace carom::tiled
