#include "editor/panels/properties/BrickKindPanel.h"

#include "core/level/PaletteEdits.h"
#include "core/level/Text.h"
#include "editor/panels/properties/ColorButton.h"
#include "editor/panels/properties/FanEditor.h"
#include "editor/panels/properties/PropertyRow.h"
#include "editor/panels/properties/ScrollingForm.h"
#include "editor/panels/properties/Section.h"

#include <QBoxLayout>
#include <QLabel>

namespace carom {
namespace {

const BrickKind& currentKind(const Document& document)
{
    static const BrickKind none;
    return document.brush() == noTile ? none : document.pack().kind(document.brush());
}

template <typename Change>
Result<void> changeKind(const Document& document, Pack& pack, Change change)
{
    if (document.brush() == noTile)
        return {};
    BrickKind kind = pack.kind(document.brush());
    change(kind);
    return replaceBrickKind(pack, document.brush(), std::move(kind));
}

/// `get` and `set` work on a `BrickKind`.
template <typename Get, typename Set>
PropertyBinding bindKind(const Document& document, PropertyInfo info, const QString& owner, Get get,
                         Set set)
{
    info.key = "brick." + info.key;
    return {.info = std::move(info),
            .owner = owner,
            .get = [&document, get] { return double(get(currentKind(document))); },
            .set =
                [&document, set](Pack& pack, double value) {
                    return changeKind(document, pack, [&](BrickKind& kind) { set(kind, value); });
                }};
}

/// One end of the range pushes the other along.
void changeRule(BounceRule& rule, const Property<BounceRule>& property, double value)
{
    property.set(rule, value);
    if (rule.min > rule.max)
        rule.min = rule.max = value;
}

/// Anything but a single character gives a key that the palette refuses.
char32_t keyFrom(std::string_view text)
{
    const auto key = text.empty() ? std::nullopt : takeCodePoint(text);
    return text.empty() ? key.value_or(0) : 0;
}

} // namespace

BrickKindPanel::BrickKindPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document)
{
    setAccessibleName(tr("Brick kind"));
    auto* form = new ScrollingForm(*this);
    form->add(kindSection());
    form->add(bounceSection());
    form->orderTabs();

    auto* hint = new QLabel(tr("Add a brick kind to the palette to edit it here."));
    hint->setAlignment(Qt::AlignCenter);
    hint->setWordWrap(true);
    layout()->addWidget(hint);

    const auto refresh = [form, hint, &document] {
        form->setVisible(document.brush() != noTile);
        hint->setVisible(document.brush() == noTile);
    };
    connect(&document, &Document::brushChanged, this, refresh);
    connect(&document, &Document::levelSwitched, this, refresh);
    refresh();
}

QWidget* BrickKindPanel::kindSection()
{
    Document& document = m_document;
    auto* section = new Section(tr("Brick kind"));

    const TextBinding name{"brick.name",
                           tr("Name"),
                           tr("What the palette calls this kind."),
                           tr("Rename Brick Kind"),
                           [&] { return currentKind(document).name; },
                           [&](Pack& pack, const std::string& text) {
                               return changeKind(document, pack,
                                                 [&](BrickKind& kind) { kind.name = text; });
                           }};
    const TextBinding key{"brick.key",
                          tr("Key"),
                          tr("The one character that stands for this kind in the file."),
                          tr("Change Brick Key"),
                          [&] { return toUtf8(currentKind(document).key); },
                          [&](Pack& pack, const std::string& text) {
                              return changeKind(document, pack,
                                                [&](BrickKind& kind) { kind.key = keyFrom(text); });
                          },
                          false};
    const TextBinding color{
        "brick.color",
        tr("Colour"),
        tr("The colour of its bricks, as #rrggbb."),
        tr("Change Brick Colour"),
        [&] { return currentKind(document).color.text(); },
        [&](Pack& pack, const std::string& text) -> Result<void> {
            const auto parsed = Color::parse(text.starts_with('#') ? text : '#' + text);
            if (!parsed)
                return failure("bad-value", {CAROM_TR("\"%1\" is not a colour such as #e5484d"),
                                             {excerpt(text)}});
            return changeKind(document, pack, [&](BrickKind& kind) { kind.color = *parsed; });
        },
        false};
    section->rows().addWidget(new TextRow(document, name));
    section->rows().addWidget(new TextRow(document, key));
    auto* colorRow = new TextRow(document, color);
    colorRow->addEditor(new ColorButton(document, color), 0);
    section->rows().addWidget(colorRow);

    for (const Property<BrickKind>& property : brickProperties()) {
        section->rows().addWidget(new PropertyRow(
            document, bindKind(document, property, tr("Brick"), property.get, property.set)));
    }
    return section;
}

QWidget* BrickKindPanel::bounceSection()
{
    Document& document = m_document;
    auto* section = new Section(tr("Bounce"));

    PropertyBinding own = bindKind(
        document,
        {.key = "bounce",
         .label = CAROM_TR("Has its own rule"),
         .help = CAROM_TR("The ball leaves these bricks by this rule, not by the level's."),
         .type = ValueType::Flag},
        tr("Brick"), [](const BrickKind& kind) { return kind.bounce.has_value(); },
        [&document](BrickKind& kind, double on) {
            // Starting from the level's rule, nothing plays differently until it is changed.
            const BounceRule usual = document.pack().settingsOf(document.level()).bounce.bricks;
            kind.bounce = on != 0 ? std::optional(usual) : std::nullopt;
        });
    own.resettable = false;
    section->rows().addWidget(new PropertyRow(document, std::move(own)));

    auto* details = new QWidget;
    auto* rows = new QVBoxLayout(details);
    rows->setContentsMargins({});
    rows->setSpacing(rowSpacing);
    section->rows().addWidget(details);

    std::map<std::string, PropertyBinding> parts;
    for (const Property<BounceRule>& property : brickBounceProperties()) {
        PropertyInfo info = property;
        info.key = "bounce." + info.key;
        parts[property.key] = bindKind(
            document, std::move(info), tr("Own bounce"),
            [&](const BrickKind& kind) { return property.get(kind.bounce.value_or(BounceRule())); },
            [&](BrickKind& kind, double value) {
                if (kind.bounce)
                    changeRule(*kind.bounce, property, value);
            });
    }
    rows->addWidget(new FanEditor(document, parts["min"], parts["max"], parts["mode"]));
    for (const Property<BounceRule>& property : brickBounceProperties())
        rows->addWidget(new PropertyRow(document, parts[property.key]));

    const auto refresh = [details, &document] {
        details->setVisible(currentKind(document).bounce.has_value());
    };
    connect(&document, &Document::changed, this, refresh);
    connect(&document, &Document::brushChanged, this, refresh);
    refresh();
    return section;
}

} // namespace carom
