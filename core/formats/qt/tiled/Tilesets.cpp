#include "core/formats/qt/tiled/Tilesets.h"

#include "core/base/Text.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>

namespace carom::tiled {
namespace {

constexpr limits::Limit tilesets{1000, CAROM_TR("more than the limit of 1,000 tilesets")};
constexpr limits::Limit describedTiles{
    1'000'000, CAROM_TR("more than the limit of a million tiles in the tilesets")};
constexpr size_t mostWarnings = 20;

/// Where a tile lies in its tileset's one picture; null if it lies outside.
QRect placeInSheet(const MapNode& set, int id, QSize sheet)
{
    const int64_t width = set.whole("tilewidth", 1, 1);
    const int64_t height = set.whole("tileheight", 1, 1);
    const int64_t margin = set.whole("margin", 0);
    const int64_t spacing = set.whole("spacing", 0);
    const int64_t columns =
        std::max<int64_t>((sheet.width() - margin + spacing) / (width + spacing), 1);
    const int64_t left = margin + id % columns * (width + spacing);
    const int64_t top = margin + id / columns * (height + spacing);
    if (left + width > sheet.width() || top + height > sheet.height())
        return {};
    return {int(left), int(top), int(width), int(height)};
}

std::optional<Color> meanColor(const QImage& picture, QRect area, std::optional<Color> unseen)
{
    constexpr int mostSamples = 32;
    const int across = std::min(area.width(), mostSamples);
    const int down = std::min(area.height(), mostSamples);
    uint32_t red = 0;
    uint32_t green = 0;
    uint32_t blue = 0;
    uint32_t weight = 0;
    for (int64_t row = 0; row < down; ++row) {
        for (int64_t column = 0; column < across; ++column) {
            const QRgb pixel = picture.pixel(area.left() + int(column * area.width() / across),
                                             area.top() + int(row * area.height() / down));
            const uint32_t alpha = unseen == Color{pixel & RGB_MASK} ? 0 : qAlpha(pixel);
            red += qRed(pixel) * alpha;
            green += qGreen(pixel) * alpha;
            blue += qBlue(pixel) * alpha;
            weight += alpha;
        }
    }
    if (weight == 0)
        return std::nullopt;
    return Color{red / weight << 16U | green / weight << 8U | blue / weight};
}

} // namespace

Tilesets::Tilesets(const MapNode& map, MapFiles& files, std::vector<Problem>& warnings)
    : m_files(files), m_warnings(warnings)
{
    size_t sets = 0;
    for (const MapNode& entry : map.children) {
        if (entry.name != "tileset")
            continue;
        entry.expectWithin(tilesets, ++sets);
        m_sets[Gid(entry.whole("firstgid", 1, 1))] =
            entry.find("source") ? &files.load(entry, "source", "tileset") : &entry;
    }
    for (const auto& [firstGid, set] : m_sets)
        describe(firstGid, *set);
}

void Tilesets::describe(Gid firstGid, const MapNode& set)
{
    set.expectWithin(describedTiles, m_tiles += set.children.size());
    if (!set.properties().empty())
        m_warnings.push_back(
            set.warning("import-property", {CAROM_TR("the properties of \"%1\" are left out"),
                                            {excerpt(set.string("name"))}}));
    // A tileset ends where the next one starts, even if it has grown since.
    m_described.erase(m_described.lower_bound(firstGid), m_described.end());
    for (const MapNode& tile : set.children) {
        if (tile.name == "tile")
            m_described[firstGid + Gid(tile.whole("id", 0))] = &tile;
    }
}

Gid Tilesets::firstGidOf(const MapNode& set)
{
    for (const auto& [firstGid, known] : m_sets) {
        if (known == &set)
            return firstGid;
    }
    // Beyond any number that a layer can have.
    const auto firstGid = Gid(0x10000000 + m_sets.size() * describedTiles.most);
    set.expectWithin(tilesets, m_sets.size() + 1);
    describe(firstGid, *(m_sets[firstGid] = &set));
    return firstGid;
}

QSizeF Tilesets::sizeOf(Gid gid) const
{
    const MapNode& set = *setAndIdOf(gid).first;
    const auto tile = m_described.find(gid);
    const MapNode* image = tile == m_described.end() ? nullptr : tile->second->child("image");
    const auto side = [&](const std::string& key) {
        const int usual = set.whole("tile" + key, 0);
        return image ? tile->second->whole(key, 0, image->whole(key, 0, usual)) : usual;
    };
    return QSize(side("width"), side("height"));
}

QPointF Tilesets::anchorOf(Gid gid) const
{
    const std::string place = setAndIdOf(gid).first->keyword("objectalignment");
    if (place.empty() || place == "unspecified")
        return {0, 1};
    return {place.ends_with("left")    ? 0
            : place.ends_with("right") ? 1
                                       : 0.5,
            place.starts_with("top")      ? 0
            : place.starts_with("bottom") ? 1
                                          : 0.5};
}

std::pair<const MapNode*, int> Tilesets::setAndIdOf(Gid gid) const
{
    const auto& [firstGid, set] = *std::prev(m_sets.upper_bound(gid));
    return {set, int(gid - firstGid)};
}

std::string Tilesets::nameOf(Gid gid) const
{
    const auto [set, id] = setAndIdOf(gid);
    return std::string(trimmed(excerpt(set->string("name")) + ' ' + std::to_string(id)));
}

std::optional<Color> Tilesets::colorOf(Gid gid)
{
    const auto [set, id] = setAndIdOf(gid);
    const auto tile = m_described.find(gid);
    const MapNode* own = tile == m_described.end() ? nullptr : tile->second->child("image");
    const MapNode* image = own ? own : set->child("image");
    QRect area;
    if (image) {
        const QImage& picture = pictureOf(*image);
        if (picture.isNull())
            return std::nullopt;
        const auto side = [&](const char* key, int most, int missing) {
            return std::min(tile->second->whole(key, 0, missing), most);
        };
        const int width = picture.width();
        const int height = picture.height();
        area = own ? picture.rect() & QRect(side("x", width, 0), side("y", height, 0),
                                            side("width", width, width),
                                            side("height", height, height))
                   : placeInSheet(*set, id, picture.size());
    }
    if (area.isEmpty()) {
        warnOnce(*set, {CAROM_TR("the tile \"%1\" has no picture"), {nameOf(gid)}});
        return std::nullopt;
    }
    const std::string unseen = image->keyword("trans");
    return meanColor(m_picture, area,
                     Color::parse(unseen.starts_with('#') ? unseen : '#' + unseen));
}

const QImage& Tilesets::pictureOf(const MapNode& image)
{
    if (std::exchange(m_image, &image) == &image)
        return m_picture;
    m_picture = {};
    QBuffer embedded;
    QFile file;
    QImageReader reader;
    if (const MapNode* data = image.child("data")) {
        embedded.setData(QByteArray::fromBase64(QByteArray::fromStdString(data->text)));
        reader.setDevice(&embedded);
    } else if (const auto path = m_files.locate(image, image.string("source"))) {
        file.setFileName(*path);
        reader.setDevice(&file);
    } else {
        warnOnce(image, path.error().message);
        return m_picture;
    }
    // Not SVG, which can refer to further files and needs a display's fonts.
    reader.setDecideFormatFromContent(true);
    if (QByteArrayList{"png", "jpeg", "gif", "bmp", "webp"}.contains(reader.format())) {
        const int64_t pixels = int64_t{reader.size().width()} * reader.size().height();
        if (pixels <= m_pixelsLeft) {
            m_pixelsLeft -= pixels;
            m_picture = reader.read().convertToFormat(QImage::Format_ARGB32);
        }
    }
    if (m_picture.isNull())
        warnOnce(image, {CAROM_TR("the picture \"%1\" is damaged, too large or of an unknown type"),
                         {excerpt(image.string("source"))}});
    return m_picture;
}

void Tilesets::warnOnce(const MapNode& node, Message message)
{
    if (m_warnedOf.size() < mostWarnings && m_warnedOf.insert(&node).second)
        m_warnings.push_back(node.warning("bad-media", std::move(message)));
}

} // namespace carom::tiled
