#include "editor/panels/inspector/EntryPanel.h"

#include "core/base/Text.h"
#include "core/edits/PaletteEdits.h"
#include "editor/document/Document.h"
#include "editor/fields/ColorButton.h"
#include "editor/fields/LiveRows.h"
#include "editor/panels/custom/CustomRows.h"
#include "editor/widgets/ScrollingForm.h"
#include "editor/widgets/Section.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>

namespace carom {
namespace {

struct EntryTexts {
    Q_DECLARE_TR_FUNCTIONS(carom::EntryTexts)
};

template <typename Entry>
constexpr Layer layerOf = std::is_same_v<Entry, BrickKind> ? Layer::Bricks : Layer::Drops;

/// Anything but a single character gives a key that the palette refuses.
char32_t keyFrom(std::string_view text)
{
    const auto key = text.empty() ? std::nullopt : takeCodePoint(text);
    return text.empty() ? key.value_or(0) : 0;
}

} // namespace

template <typename Entry>
EntryPanel<Entry>::EntryPanel(Document& document, std::string prefix, const QString& hint,
                              QWidget* parent)
    : QWidget(parent), m_document(document), m_prefix(std::move(prefix)),
      m_form(new ScrollingForm(*this))
{
    auto* label = new QLabel(hint);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    layout()->addWidget(label);
    follow(document, *this, [this, label] {
        const bool empty = m_document.brush(layerOf<Entry>) == noTile;
        m_form->setVisible(!empty);
        label->setVisible(empty);
    });
}

template <typename Entry>
const Entry& EntryPanel<Entry>::entry() const
{
    static const Entry none;
    const Tile tile = m_document.brush(layerOf<Entry>);
    if (tile == noTile)
        return none;
    if constexpr (layerOf<Entry> == Layer::Bricks)
        return m_document.pack().kind(tile);
    else
        return m_document.pack().powerUp(tile);
}

template <typename Entry>
Result<void> EntryPanel<Entry>::changeEntry(Pack& pack,
                                            const std::function<void(Entry&)>& change) const
{
    const Tile tile = m_document.brush(layerOf<Entry>);
    if (tile == noTile)
        return {};
    const auto changed = [&](Entry copy) {
        change(copy);
        return copy;
    };
    if constexpr (layerOf<Entry> == Layer::Bricks)
        return replaceBrickKind(pack, tile, changed(pack.kind(tile)));
    else
        return replacePowerUp(pack, tile, changed(pack.powerUp(tile)));
}

template <typename Entry>
PropertyBinding EntryPanel<Entry>::bind(PropertyInfo info, const QString& owner,
                                        const std::function<double(const Entry&)>& get,
                                        const std::function<void(Entry&, double)>& set) const
{
    info.key = m_prefix + '.' + info.key;
    return {.info = std::move(info),
            .owner = owner,
            .get = [this, get] { return get(entry()); },
            .set =
                [this, set](Pack& pack, double value) {
                    return changeEntry(pack, [&](Entry& changed) { set(changed, value); });
                }};
}

template <typename Entry>
Section& EntryPanel<Entry>::addMainSection(const QString& title)
{
    const auto text = [&](const char* key, const QString& label, const QString& help) {
        return TextBinding{QString::fromStdString(m_prefix + '.' + key), label, help,
                           changeName(EntryTexts::tr("%1: %2").arg(title, label))};
    };
    TextBinding name =
        text("name", EntryTexts::tr("Name"), EntryTexts::tr("What the palette calls it."));
    name.get = [this] { return entry().name; };
    name.set = [this](Pack& pack, const std::string& typed) {
        return changeEntry(pack, [&](Entry& changed) { changed.name = typed; });
    };
    TextBinding key = text("key", EntryTexts::tr("Key"),
                           EntryTexts::tr("The one character that stands for it in the file."));
    key.get = [this] { return toUtf8(entry().key); };
    key.set = [this](Pack& pack, const std::string& typed) {
        return changeEntry(pack, [&](Entry& changed) { changed.key = keyFrom(typed); });
    };
    TextBinding color =
        text("color", EntryTexts::tr("Colour"), EntryTexts::tr("Its colour, as #rrggbb."));
    color.get = [this] { return entry().color.text(); };
    color.set = [this](Pack& pack, const std::string& typed) {
        return typedColor(typed).and_then([&](Color parsed) {
            return changeEntry(pack, [&](Entry& changed) { changed.color = parsed; });
        });
    };
    key.live = color.live = false;

    Section& section = m_form->addSection(title);
    section.rows().addWidget(new TextRow(m_document, name));
    section.rows().addWidget(new TextRow(m_document, key));
    auto* colorRow = new TextRow(m_document, color);
    colorRow->addEditor(new ColorButton(m_document, color), 0);
    section.rows().addWidget(colorRow);
    return section;
}

template <typename Entry>
void EntryPanel<Entry>::addCustomSection()
{
    const Holder holder = layerOf<Entry> == Layer::Bricks ? Holder::Brick : Holder::PowerUp;
    m_form->addSection(EntryTexts::tr("Custom properties"))
        .rows()
        .addWidget(new CustomRows(m_document, holder));
}

template class EntryPanel<BrickKind>;
template class EntryPanel<PowerUp>;

} // namespace carom
