#include "core/formats/qt/tiled/FlatMap.h"

#include "core/level/Text.h"

namespace carom::tiled {
namespace {

/// The cells in use along one axis.
struct Extent {
    int64_t first = 0;
    int64_t count = 0;

    void include(int64_t index)
    {
        const int64_t end = count == 0 ? index + 1 : std::max(first + count, index + 1);
        first = count == 0 ? index : std::min(first, index);
        count = end - first;
    }
};

class Flattener {
public:
    Flattener(const MapNode& map, Gid firstGid, const OwnTiles& own, std::vector<Problem>& warnings)
        : m_map(map), m_tile(tileSizeOf(map)), m_firstGid(firstGid), m_own(own),
          m_warnings(warnings)
    {
    }

    FlatMap run(bool keepSize)
    {
        if (keepSize || !m_map.flag("infinite", false)) {
            m_columns.count = m_map.whole("width", 0);
            m_rows.count = m_map.whole("height", 0);
            checkSize(m_map, m_columns.count, m_rows.count);
        }
        readGroup(m_map, {}, true);

        FlatMap flat{int(m_columns.count), int(m_rows.count)};
        for (int row = 0; row < flat.rows; ++row) {
            for (int column = 0; column < flat.columns; ++column) {
                const size_t index = indexOf(m_columns.first + column, m_rows.first + row);
                flat.bricks.push_back(m_bricks[index]);
                flat.drops.push_back(m_drops[index]);
            }
        }
        flat.objects = std::move(m_objects);
        for (PlacedObject& object : flat.objects)
            object.offset -= QPointF(double(m_columns.first) * m_tile.width(),
                                     double(m_rows.first) * m_tile.height());
        return flat;
    }

private:
    /// The cells wrap around, so the largest grid fits wherever on an infinite map it lies.
    static size_t indexOf(int64_t column, int64_t row)
    {
        const auto wrapped = [](int64_t index, int64_t size) {
            return (index % size + size) % size;
        };
        return wrapped(row, limits::rows.most) * limits::columns.most +
               wrapped(column, limits::columns.most);
    }

    static void checkSize(const MapNode& node, size_t columns, size_t rows)
    {
        node.expectWithin(limits::columns, columns);
        node.expectWithin(limits::rows, rows);
    }

    void readGroup(const MapNode& group, QPointF groupOffset, bool groupShown)
    {
        for (const MapNode& layer : group.children) {
            if (layer.name != "group" && layer.name != "layer" && layer.name != "objectgroup")
                continue;
            const QPointF offset =
                groupOffset + QPointF(layer.number("offsetx"), layer.number("offsety"));
            const bool shown = groupShown && layer.flag("visible", true);
            if (layer.name == "group")
                readGroup(layer, offset, shown);
            else if (layer.name == "layer")
                readLayer(layer, offset, shown);
            for (const MapNode& object : layer.children) {
                if (object.name == "object")
                    m_objects.push_back({&object, offset});
            }
        }
    }

    void readLayer(const MapNode& layer, QPointF offset, bool shown)
    {
        const MapNode* data = layer.child("data");
        if (!data)
            layer.refuse("bad-layer", {CAROM_TR("the layer has no data")});
        m_leftOut = false;
        const bool chunked =
            data->child("chunk") || (m_map.flag("infinite", false) && data->text.empty());
        if (!chunked)
            readBlock(*data, *data, layer, offset, shown);
        for (const MapNode& chunk : data->children) {
            if (chunk.name == "chunk")
                readBlock(*data, chunk, chunk, offset, shown);
        }
        if (m_leftOut)
            m_warnings.push_back(
                layer.warning("import-layer", {CAROM_TR("the hidden layer \"%1\" is left out"),
                                               {excerpt(layer.string("name"))}}));
    }

    /// `frame` has the place and the size of `block`.
    void readBlock(const MapNode& data, const MapNode& block, const MapNode& frame, QPointF offset,
                   bool shown)
    {
        const size_t columns = frame.whole("width", 0, m_map.whole("width", 0));
        const size_t rows = frame.whole("height", 0, m_map.whole("height", 0));
        checkSize(frame, columns, rows);
        frame.expectWithin(limits::cells, m_cells += columns * rows);
        const int64_t left = qRound64(frame.number("x") + offset.x() / m_tile.width());
        const int64_t top = qRound64(frame.number("y") + offset.y() / m_tile.height());
        const std::vector<Gid> cells = decodeCells(data, block, columns * rows);
        for (size_t index = 0; index < cells.size(); ++index) {
            if (cells[index] != 0)
                place(block, left + int64_t(index % columns), top + int64_t(index / columns),
                      cells[index], shown);
        }
    }

    void place(const MapNode& block, int64_t column, int64_t row, Gid gid, bool shown)
    {
        if (gid < m_firstGid)
            block.refuse("bad-layer",
                         {CAROM_TR("tile %1 belongs to no tileset"), {std::to_string(gid)}});
        const auto own = m_own.find(gid);
        // Hiding the drops to get at the bricks must not lose them.
        if (!shown && own == m_own.end()) {
            m_leftOut = true;
            return;
        }
        m_columns.include(column);
        m_rows.include(row);
        checkSize(block, m_columns.count, m_rows.count);
        const bool isDrop = own != m_own.end() && own->second.layer == Layer::Drops;
        (isDrop ? m_drops : m_bricks)[indexOf(column, row)] = gid;
    }

    const MapNode& m_map;
    QSizeF m_tile;
    Gid m_firstGid;
    const OwnTiles& m_own;
    std::vector<Problem>& m_warnings;
    std::vector<Gid> m_bricks = std::vector<Gid>(limits::columns.most * limits::rows.most);
    std::vector<Gid> m_drops = m_bricks;
    std::vector<PlacedObject> m_objects;
    Extent m_columns;
    Extent m_rows;
    size_t m_cells = 0;
    bool m_leftOut = false;
};

} // namespace

QSizeF tileSizeOf(const MapNode& map)
{
    return QSize(map.whole("tilewidth", 1, 1), map.whole("tileheight", 1, 1));
}

FlatMap flatten(const MapNode& map, bool keepSize, Gid firstGid, const OwnTiles& own,
                std::vector<Problem>& warnings)
{
    return Flattener(map, firstGid, own, warnings).run(keepSize);
}

} // namespace carom::tiled
