#include "core/formats/qt/tiled/Syntax.h"

#include "core/base/Text.h"
#include "core/formats/qt/xml/XmlStream.h"

#include <QXmlStreamWriter>

namespace carom::tiled {
namespace {

constexpr const char* noEntities = CAROM_TR("XML entities are not allowed");

/// Elements and attributes, counted in a fraction of the time that parsing them takes.
size_t valuesIn(std::string_view text)
{
    size_t values = 0;
    for (size_t at = 1; at < text.size(); ++at)
        values += size_t(text[at - 1] == '<' && text[at] != '/') + size_t(text[at] == '=');
    return values;
}

/// The text is decoded already, so what the declaration says of an encoding no longer holds.
std::string_view withoutDeclaration(std::string_view text)
{
    text.remove_prefix(std::min(text.find('<'), text.size()));
    if (const size_t end = text.find("?>");
        lowerCase(text.substr(0, 5)) == "<?xml" && end != std::string_view::npos)
        text.remove_prefix(end + 2);
    return text;
}

MapNode nodeAt(const QXmlStreamReader& xml)
{
    MapNode node{lowerCase(xml.name().toString().toStdString())};
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        node.attributes.emplace_back(lowerCase(attribute.name().toString().toStdString()),
                                     attribute.value().toString().toStdString());
    return node;
}

void close(MapNode node, MapNode& parent)
{
    if (node.name != "tile" || (parent.name != "data" && parent.name != "chunk")) {
        parent.children.push_back(std::move(node));
        return;
    }
    // A node for each cell would take much memory, so these become the list that CSV has.
    parent.text += (node.find("gid") ? node.string("gid") : "0") + ',';
}

void write(QXmlStreamWriter& xml, const MapNode& node)
{
    xml.writeStartElement(QString::fromStdString(node.name));
    for (const auto& [key, value] : node.attributes)
        xml.writeAttribute(QString::fromStdString(key), QString::fromStdString(value));
    for (const MapNode& child : node.children)
        write(xml, child);
    if (!node.text.empty())
        xml.writeCharacters(QString::fromStdString(node.text));
    xml.writeEndElement();
}

} // namespace

bool isXmlMap(std::string_view start)
{
    const std::string text = lowerCase(trimmed(start));
    return text.starts_with('<') && text.find("<map") != std::string::npos &&
           (text.find("orientation") != std::string::npos ||
            text.find("tilewidth") != std::string::npos);
}

MapNode parseXml(std::string_view text, std::string_view file)
{
    // Before the parser starts, since it would expand some while it reads their declarations.
    if (const size_t entity = text.find("<!ENTITY", text.find("<!DOCTYPE"));
        entity != std::string_view::npos)
        MapNode{.line = 1 + linesIn(text.substr(0, entity)), .file = file}.refuse("entity",
                                                                                  {noEntities});
    MapNode{.file = file}.expectWithin(limits::values, valuesIn(text));
    const std::string_view body = withoutDeclaration(text);
    const int linesBefore = linesIn(text.substr(0, text.size() - body.size()));
    XmlStream xml(QByteArray::fromRawData(body.data(), std::ssize(body)));
    const auto here = [&] {
        return MapNode{.line = linesBefore + int(xml.lineNumber()), .file = file};
    };

    std::vector<MapNode> open(1);
    while (!xml.atEnd()) {
        const auto token = xml.readNext();
        if (token == QXmlStreamReader::StartElement) {
            MapNode& node = open.emplace_back(nodeAt(xml));
            node.line = here().line;
            node.file = file;
            node.expectWithin(limits::nesting, open.size() - 1);
        } else if (token == QXmlStreamReader::EndElement) {
            close(std::move(open.back()), open[open.size() - 2]);
            open.pop_back();
        } else if (token == QXmlStreamReader::Characters && !xml.isWhitespace()) {
            open.back().text += xml.text().toString().toStdString();
        } else if (token == QXmlStreamReader::EntityReference) {
            here().refuse("entity", {noEntities});
        }
    }
    if (xml.hasError() || open.front().children.empty())
        here().refuse("syntax", {CAROM_TR("broken XML: %1"), {xml.errorString().toStdString()}});
    return std::move(open.front().children.front());
}

std::string xmlText(const MapNode& map)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    write(xml, map);
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace carom::tiled
