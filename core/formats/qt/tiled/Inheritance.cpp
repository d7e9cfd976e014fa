#include "core/formats/qt/tiled/Inheritance.h"

#include "core/level/FieldObject.h"

#include <QTransform>

namespace carom::tiled {
namespace {

void setAttribute(MapNode& node, const char* key, std::string value)
{
    // The first of a name is the one that counts.
    node.attributes.emplace(node.attributes.begin(), key, std::move(value));
}

Gid gidOf(const MapNode& object)
{
    return object.find("gid")
               ? decodeCells(
                     {}, {.text = object.string("gid"), .line = object.line, .file = object.file},
                     1)
                     .front()
               : 0;
}

} // namespace

void Inheritance::countCopy(const MapNode& node)
{
    m_copied += sizeof(MapNode) + node.text.size();
    for (const auto& [key, value] : node.attributes)
        m_copied += key.size() + value.size();
    node.expectWithin(limits::fileBytes, m_copied);
    for (const MapNode& child : node.children)
        countCopy(child);
}

const MapNode& Inheritance::complete(const MapNode& object)
{
    const MapNode* model =
        object.find("template") ? &m_files.load(object, "template", "template") : nullptr;
    const MapNode* base = model ? model->child("object") : nullptr;
    Gid gid = gidOf(object);
    if (!base && gid == 0 && m_classes.propertiesOf(object).size() == object.properties().size())
        return object;

    MapNode& whole = m_completed.emplace_back(
        MapNode{object.name, object.attributes, {{"properties"}}, {}, object.line, object.file});
    auto properties = object.properties();
    if (base) {
        whole.attributes.insert(whole.attributes.end(), base->attributes.begin(),
                                base->attributes.end());
        properties.merge(base->properties());
        if (const MapNode* set = model->child("tileset");
            gid == 0 && set && gidOf(*base) >= Gid(set->whole("firstgid", 1, 1)))
            gid = m_tilesets.firstGidOf(m_files.load(*set, "source", "tileset")) + gidOf(*base) -
                  Gid(set->whole("firstgid", 1, 1));
    }
    for (const MapNode* owner : {&object, base}) {
        for (const MapNode& shape :
             owner ? std::span(owner->children) : std::span<const MapNode>()) {
            if (shape.name != "properties")
                countCopy(whole.children.emplace_back(shape));
        }
    }
    setAttribute(whole, "gid", std::to_string(gid));
    if (gid != 0)
        placeTile(whole, gid);
    // A brick's kind starts from that of its tile, so only our own objects need the tile's values.
    const auto tile = m_tilesets.described().find(gid);
    if (tile != m_tilesets.described().end() &&
        objectTypeProperty().parse((whole.userType().empty() ? *tile->second : whole).userType())) {
        setAttribute(whole, "type", (whole.userType().empty() ? *tile->second : whole).userType());
        properties.merge(tile->second->properties());
    }
    properties.merge(m_classes.propertiesOf(whole));
    for (const auto& [name, property] : properties)
        countCopy(whole.children.front().children.emplace_back(*property));
    return whole;
}

void Inheritance::placeTile(MapNode& object, Gid gid)
{
    if (gid < m_tilesets.first())
        object.refuse("bad-layer",
                      {CAROM_TR("tile %1 belongs to no tileset"), {std::to_string(gid)}});
    const QSizeF own = m_tilesets.sizeOf(gid);
    const QSizeF size(object.number("width") > 0 ? object.number("width") : own.width(),
                      object.number("height") > 0 ? object.number("height") : own.height());
    const QPointF anchor = m_tilesets.anchorOf(gid);
    const QPointF corner = QPointF(object.number("x"), object.number("y")) -
                           QTransform()
                               .rotate(object.number("rotation"))
                               .map(QPointF(anchor.x() * size.width(), anchor.y() * size.height()));
    setAttribute(object, "x", numberText(corner.x()));
    setAttribute(object, "y", numberText(corner.y()));
    setAttribute(object, "width", numberText(size.width()));
    setAttribute(object, "height", numberText(size.height()));
}

} // namespace carom::tiled
