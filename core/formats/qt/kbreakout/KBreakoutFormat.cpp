#include "core/formats/qt/kbreakout/KBreakoutFormat.h"

#include "core/base/Encoding.h"
#include "core/base/Limits.h"
#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/formats/kbreakout/KBreakoutSet.h"
#include "core/formats/kbreakout/KBreakoutWriter.h"
#include "core/formats/qt/xml/XmlStream.h"

#include <QStandardPaths>

namespace carom {
namespace {

constexpr size_t nowhere = std::string_view::npos;

/// Where the next such element starts, passing over comments and CDATA; else the end of the text.
size_t findElement(std::string_view text, std::string_view tag, size_t from = 0)
{
    for (size_t at = text.find('<', from); at != nowhere; at = text.find('<', at)) {
        const std::string_view rest = text.substr(at + 1);
        if (startsWithWord(rest, tag) && rest.substr(tag.size(), 1).find_first_of(" \t\n/>") == 0)
            return at;
        if (rest.starts_with("!--"))
            at = text.find("-->", at);
        else
            at = rest.starts_with("![CDATA[") ? text.find("]]>", at) : at + 1;
    }
    return text.size();
}

bool has(std::string_view text, std::string_view tag)
{
    return findElement(text, tag) < text.size();
}

/// A `Line` or `Gift`. The game looks for each value in an attribute, in a child, and in the text.
struct Entry {
    using Values = std::map<std::string, std::string>; ///< By name in lower case.

    std::string name;
    int line = 0;
    Values attributes;
    Values children;
    std::string text; ///< With that of its children.

    std::optional<std::string> value(const char* key) const
    {
        for (const Values* values : {&attributes, &children}) {
            if (const auto found = values->find(key); found != values->end())
                return found->second;
        }
        return std::nullopt;
    }
};

/// Reads from one level's start tag to the next one's. Each such piece has a parser of its own, so
/// that broken XML costs only the rest of one level.
class PieceReader {
public:
    PieceReader(std::string_view piece, int firstLine, KBreakoutSet& set)
        : m_xml(QByteArray("<KBreakOutLevelSet>").append(piece)), m_firstLine(firstLine),
          m_set(set), m_piece(piece)
    {
        m_xml.setNamespaceProcessing(false);
    }

    Result<void> read(bool last)
    {
        while (!m_xml.atEnd() && m_result) {
            switch (m_xml.readNext()) {
            case QXmlStreamReader::StartElement: start(); break;
            case QXmlStreamReader::EndElement: end(); break;
            case QXmlStreamReader::Characters: characters(); break;
            default: break;
            }
        }
        if (m_result && !m_begun)
            m_result = m_set.beginLevel({}, m_firstLine);
        if (!m_result)
            return m_result;
        // Between levels, a piece just ends, or closes a root of any name.
        const bool ended = m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError;
        const bool readAll = m_rows >= rowsInText();
        if (m_xml.hasError() && (m_depth > inRoot || !m_begun || !readAll || (ended && last)))
            m_set.note(line(), {CAROM_TR("the XML is broken (%1); the level is read up to here"),
                                {m_xml.errorString().toStdString()}});
        return {};
    }

private:
    static constexpr size_t inRoot = 1;
    static constexpr size_t inLevel = 2;
    static constexpr size_t inEntry = 3;

    int line() const { return m_firstLine + int(m_xml.lineNumber()) - 1; }

    int rowsInText() const
    {
        int rows = 0;
        for (size_t at = findElement(m_piece, "line"); at < m_piece.size();
             at = findElement(m_piece, "line", at + 1))
            ++rows;
        return rows;
    }

    Entry entryHere() const
    {
        Entry entry{.name = lowerCase(m_xml.qualifiedName().toString().toStdString()),
                    .line = line()};
        for (const QXmlStreamAttribute& attribute : m_xml.attributes())
            entry.attributes.emplace(lowerCase(attribute.qualifiedName().toString().toStdString()),
                                     attribute.value().toString().toStdString());
        return entry;
    }

    void start()
    {
        m_result = limits::check(limits::nesting, ++m_depth);
        if (!m_result) {
            m_result.error().line = line();
            return;
        }
        Entry entry = entryHere();
        m_rows += entry.name == "line" ? 1 : 0;
        if (m_depth == inLevel) {
            // Only the first is a level for certain; a later one with rows has its tag misspelt.
            m_stray = m_begun ? std::optional(entry) : std::nullopt;
            if (!m_begun)
                m_result = m_set.beginLevel(entry.value("name").value_or(""), line());
            m_begun = true;
        } else if (m_depth == inEntry) {
            m_entry = std::move(entry);
        } else if (m_depth == inEntry + 1) {
            m_child = entry.name;
            m_entry.children[m_child].clear();
        }
    }

    void characters()
    {
        if (m_depth < inEntry)
            return;
        const std::string text = m_xml.text().toString().toStdString();
        m_entry.text += text;
        if (m_depth > inEntry)
            m_entry.children[m_child] += text;
    }

    void end()
    {
        if (m_depth-- != inEntry)
            return;
        if (m_stray) {
            m_set.note(m_stray->line,
                       {CAROM_TR("\"%1\" is no level, and is left out"), {excerpt(m_stray->name)}});
        } else if (m_entry.name == "line") {
            addRow();
        } else if (m_entry.name == "gift") {
            addGift();
        } else {
            m_set.note(m_entry.line, {CAROM_TR("\"%1\" is no row and no gift, and is left out"),
                                      {excerpt(m_entry.name)}});
        }
    }

    void addRow()
    {
        const std::optional<std::string> number = m_entry.value("number");
        const std::string keys = m_entry.value("bricks").value_or(m_entry.text);
        if (!trimmed(keys).empty() && trimmed(keys) != keys)
            m_set.note(m_entry.line,
                       {CAROM_TR("white space round a row is left out; the game makes it bricks")});
        m_set.addRow(number ? std::optional(integerOrZero(*number)) : std::nullopt, trimmed(keys),
                     m_entry.line);
    }

    void addGift()
    {
        const std::string_view text = trimmed(m_entry.text);
        const bool textIsFree = m_entry.attributes.contains("type");
        std::optional<std::string> count = m_entry.value("count");
        if (!count && textIsFree && (text == "0" || integerOrZero(text) != 0))
            count = text;
        const std::string place =
            m_entry.value("position")
                .value_or(textIsFree && !m_entry.children.contains("count") ? m_entry.text : "");
        std::optional<Cell> position;
        if (const size_t comma = place.find(','); comma != nowhere)
            position = {integerOrZero(place.substr(0, comma)),
                        integerOrZero(place.substr(comma + 1))};
        if (count && integerOrZero(*count) < 1 && trimmed(*count) != "0")
            m_set.note(m_entry.line, {CAROM_TR("\"%1\" is no count, so the gift is left out"),
                                      {excerpt(*count)}});
        m_result = m_set.addGift(m_entry.value("type").value_or(m_entry.text),
                                 count ? integerOrZero(*count) : 1, position, m_entry.line);
    }

    XmlStream m_xml;
    int m_firstLine;
    KBreakoutSet& m_set;
    std::string_view m_piece;
    Result<void> m_result;
    size_t m_depth = 0;
    int m_rows = 0;
    bool m_begun = false;
    std::optional<Entry> m_stray;
    Entry m_entry;
    std::string m_child;
};

/// What stands before the first level is never parsed as a document, so no DTD has any effect.
Result<void> checkPrelude(std::string_view prelude, KBreakoutSet& set)
{
    if (const size_t entity = findElement(prelude, "!entity"); entity < prelude.size())
        return failure("xml-entity",
                       {CAROM_TR("the file declares XML entities, which are never expanded")},
                       1 + linesIn(prelude.substr(0, entity)));
    if (const size_t row = findElement(prelude, "line"); row < prelude.size())
        set.note(1 + linesIn(prelude.substr(0, row)),
                 {CAROM_TR("rows outside any level are left out")});
    size_t depth = 0;
    for (size_t at = prelude.find('<'); at != nowhere; at = prelude.find('<', at + 1)) {
        const std::string_view tag =
            prelude.substr(at + 1, prelude.find_first_of("<>", at + 1) - at);
        if (tag.starts_with('/'))
            depth -= depth > 0 ? 1 : 0;
        else if (!tag.starts_with('!') && !tag.starts_with('?') && !tag.ends_with("/>"))
            ++depth;
        if (depth > limits::nesting.most)
            break;
    }
    return limits::check(limits::nesting, depth);
}

Result<void> readXml(std::string_view text, KBreakoutSet& set)
{
    size_t start = findElement(text, "level");
    int line = 1 + linesIn(text.substr(0, start));
    Result<void> done = checkPrelude(text.substr(0, start), set);
    while (done && start < text.size()) {
        const size_t end = findElement(text, "level", start + 1);
        const std::string_view piece = text.substr(start, end - start);
        done = PieceReader(piece, line, set).read(end == text.size());
        line += linesIn(piece);
        start = end;
    }
    return done;
}

Result<LoadedPack> read(std::string_view bytes, const std::filesystem::path& file)
{
    const std::string text = decodeAnyText(bytes);
    KBreakoutSet set;
    return limits::check(limits::values, std::ranges::count(text, '<'))
        .and_then(
            [&] { return isKBreakoutIni(text) ? readKBreakoutIni(text, set) : readXml(text, set); })
        .and_then([&] { return set.finish(file); });
}

bool recognises(std::string_view start)
{
    if (!trimmed(start).starts_with('<'))
        return isKBreakoutIni(start);
    return has(start, "kbreakoutlevelset") || (has(start, "level") && has(start, "line"));
}

std::vector<GameFolder> folders()
{
    const std::filesystem::path data =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString();
    return {{"KBreakout", data / "kbreakout/levelsets", "default.levelset"}};
}

} // namespace

const Format& kbreakoutFormat()
{
    static const Format format{.key = "kbreakout",
                               .label = CAROM_TR("KBreakout level set"),
                               .extensions = {"levelset"},
                               .recognises = recognises,
                               .read = read,
                               .write = writeKBreakout,
                               .newPack = kbreakoutPack,
                               .folders = folders};
    return format;
}

} // namespace carom
