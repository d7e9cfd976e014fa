#include "core/formats/qt/tiled/ReadLayers.h"

#include "core/base/Text.h"
#include "core/formats/qt/tiled/MapObjects.h"
#include "core/formats/qt/tiled/Outline.h"

namespace carom::tiled {
namespace {

class LayerReader {
public:
    LayerReader(const MapNode& map, Gid firstGid, Inheritance& inheritance, MapKinds& kinds,
                std::vector<Problem>& warnings)
        : m_map(map), m_firstGid(firstGid), m_inheritance(inheritance), m_kinds(kinds),
          m_warnings(warnings)
    {
    }

    MapContent run(bool ours)
    {
        maps::LayeredMap& layered = m_content.layered;
        layered = {.tileWidth = double(m_map.whole("tilewidth", 1, 1)),
                   .tileHeight = double(m_map.whole("tileheight", 1, 1)),
                   .keepsCells = ours,
                   .line = m_map.line};
        if (ours || !m_map.flag("infinite", false)) {
            layered.columns = m_map.whole("width", 0);
            layered.rows = m_map.whole("height", 0);
        }
        readGroup(m_map, {}, {});
        sortObjects();
        layered.tokens = m_kinds.tokens();
        return std::move(m_content);
    }

private:
    struct FoundObject {
        PlacedObject placed;
        const MapNode* layer;
        size_t layerIndex;
    };

    void warnOf(const MapNode& layer, const char* pattern)
    {
        m_warnings.push_back(
            layer.warning("import-layer", {pattern, {excerpt(layer.string("name"))}}));
    }

    /// `outer` has what its layers take from the groups round them.
    void readGroup(const MapNode& group, QPointF groupOffset, const maps::MapLayer& outer)
    {
        for (const MapNode& node : group.children) {
            if (node.name == "imagelayer")
                warnOf(node, CAROM_TR("the image layer \"%1\" is left out"));
            if (node.name != "group" && node.name != "layer" && node.name != "objectgroup")
                continue;
            if (!node.properties().empty())
                warnOf(node, CAROM_TR("the properties of \"%1\" are left out"));
            const QPointF offset =
                groupOffset + QPointF(node.number("offsetx"), node.number("offsety"));
            maps::MapLayer layer{node.string("name"), outer.groups, node.line,
                                 outer.shown && node.flag("visible", true)};
            if (node.name == "group") {
                layer.groups.push_back(excerpt(layer.name));
                readGroup(node, offset, layer);
                continue;
            }
            if (node.name == "layer")
                readTiles(node, offset, layer);
            for (const MapNode& object : node.children) {
                if (object.name == "object")
                    m_objects.push_back({{&m_inheritance.complete(object), offset},
                                         &node,
                                         m_content.layered.layers.size()});
            }
            m_content.layered.layers.push_back(std::move(layer));
            node.expectWithin(layers, m_content.layered.layers.size());
        }
    }

    void readTiles(const MapNode& node, QPointF offset, maps::MapLayer& layer)
    {
        const MapNode* data = node.child("data");
        if (!data)
            node.refuse("bad-layer", {CAROM_TR("the layer has no data")});
        if (!data->child("chunk") && !(m_map.flag("infinite", false) && data->text.empty()))
            readBlock(*data, *data, node, offset, layer);
        for (const MapNode& chunk : data->children) {
            if (chunk.name == "chunk")
                readBlock(*data, chunk, chunk, offset, layer);
        }
    }

    /// `frame` has the place and the size of `block`.
    void readBlock(const MapNode& data, const MapNode& block, const MapNode& frame, QPointF offset,
                   maps::MapLayer& layer)
    {
        const size_t columns = frame.whole("width", 0, m_map.whole("width", 0));
        const size_t rows = frame.whole("height", 0, m_map.whole("height", 0));
        frame.expectWithin(limits::cells, m_cells += columns * rows);
        // With room for all its cells in 32 bits.
        const auto whole = [](double cell) {
            return int32_t(qRound64(std::clamp(cell, -2.1e9, 2.1e9)));
        };
        const int32_t left = whole(frame.number("x") + offset.x() / m_content.layered.tileWidth);
        const int32_t top = whole(frame.number("y") + offset.y() / m_content.layered.tileHeight);
        const std::vector<Gid> cells = decodeCells(data, block, columns * rows);
        for (size_t index = 0; index < cells.size(); ++index) {
            if (cells[index] == 0)
                continue;
            if (cells[index] < m_firstGid)
                block.refuse("bad-layer", {CAROM_TR("tile %1 belongs to no tileset"),
                                           {std::to_string(cells[index])}});
            layer.tiles.push_back({left + int32_t(index % columns), top + int32_t(index / columns),
                                   m_kinds.tokenOfTile(cells[index])});
        }
    }

    /// Into our own objects, and those that might be bricks.
    void sortObjects()
    {
        std::set<std::string> paths;
        for (const FoundObject& object : m_objects) {
            if (objectTypeProperty().parse(object.placed.node->userType()) ==
                double(ObjectType::Floater))
                paths.insert(object.placed.node->property(pathProperty));
        }
        paths.erase("");
        std::vector<const MapNode*> hidden;
        for (const FoundObject& object : m_objects) {
            const MapNode& node = *object.placed.node;
            maps::MapLayer& layer = m_content.layered.layers[object.layerIndex];
            const std::string type = lowerCase(node.userType());
            const bool isOurs = objectTypeProperty().parse(type) || type == levelPaddlePath ||
                                type == packPaddlePath;
            if (type == fieldType)
                continue;
            const bool isPath = !isOurs && paths.contains(node.string("id"));
            if (!isPath && (!node.flag("visible", true) || (isOurs && !layer.shown)))
                hidden.push_back(&node);
            else if (isOurs || isPath)
                m_content.objects.push_back(object.placed);
            else
                layer.objects.push_back(spotOf(object));
        }
        if (!hidden.empty())
            m_warnings.push_back(hidden.front()->warning(
                "import-object",
                {CAROM_TR("objects left out, as they or their layers are hidden: %1"),
                 {std::to_string(hidden.size())}}));
    }

    grid::Spot spotOf(const FoundObject& object)
    {
        const MapNode& node = *object.placed.node;
        const QRectF box = Outline(node).bounds().translated(object.placed.offset);
        return {box.x(),
                box.y(),
                box.width(),
                box.height(),
                m_kinds.tokenOfObject(node, *object.layer),
                node.line};
    }

    static constexpr limits::Limit layers{1000, CAROM_TR("more than the limit of 1,000 layers")};

    const MapNode& m_map;
    Gid m_firstGid;
    Inheritance& m_inheritance;
    MapKinds& m_kinds;
    std::vector<Problem>& m_warnings;
    MapContent m_content;
    std::vector<FoundObject> m_objects;
    size_t m_cells = 0;
};

} // namespace

MapContent readLayers(const MapNode& map, bool ours, const Tilesets& tilesets,
                      Inheritance& inheritance, MapKinds& kinds, std::vector<Problem>& warnings)
{
    return LayerReader(map, tilesets.first(), inheritance, kinds, warnings).run(ours);
}

} // namespace carom::tiled
