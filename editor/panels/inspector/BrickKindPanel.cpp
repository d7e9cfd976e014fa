#include "editor/panels/inspector/BrickKindPanel.h"

#include "core/scene/qt/LevelPictures.h"
#include "editor/common/Texts.h"
#include "editor/fields/FanEditor.h"
#include "editor/fields/FileRow.h"
#include "editor/fields/LiveRows.h"
#include "editor/fields/PropertyRow.h"
#include "editor/widgets/ScrollingForm.h"
#include "editor/widgets/Section.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace carom {
namespace {

/// One end of the range pushes the other along.
void changeRule(BounceRule& rule, const Property<BounceRule>& property, double value)
{
    property.set(rule, value);
    if (rule.min > rule.max)
        rule.min = rule.max = value;
}

/// In a button or a menu, a single & would vanish.
QString labelOf(const BrickKind& kind)
{
    return entryTitle(kind).replace('&', "&&");
}

} // namespace

BrickKindPanel::BrickKindPanel(Document& document, QWidget* parent)
    : EntryPanel(document, "brick", tr("Add a brick kind to the palette to edit it here."), parent)
{
    setAccessibleName(tr("Brick kind"));
    QVBoxLayout& look = addMainSection(tr("Brick kind")).rows();
    addCustomSection();
    QVBoxLayout& behaviour = form().addSection(tr("Behaviour")).rows();
    for (const Property<BrickKind>& property : brickProperties()) {
        (property.key == "pattern" || property.key == "shape" ? look : behaviour)
            .addWidget(
                new PropertyRow(document, bind(property, tr("Brick"), property.get, property.set)));
    }
    look.addWidget(textureRow());
    addTokenRow(look);
    behaviour.addWidget(growsRow());
    addBounce();
    form().orderTabs();
}

QWidget* BrickKindPanel::textureRow()
{
    return new FileRow(document(), FileRow::Kind::Picture,
                       {"brick.texture", tr("Texture"),
                        tr("A picture for its top, in place of the pattern."),
                        tr("Change Brick Texture"), [this] { return entry().texture; },
                        [this](Pack& pack, const std::string& name) {
                            return changeEntry(pack, [&](BrickKind& kind) { kind.texture = name; });
                        }});
}

void BrickKindPanel::addTokenRow(QVBoxLayout& rows)
{
    auto* row = new TextRow(
        document(), {"brick.token", tr("Token"),
                     tr("What stands for it in the files that the levels are written back to."),
                     tr("Change Brick Token"), [this] { return entry().token; },
                     [this](Pack& pack, const std::string& token) {
                         return changeEntry(pack, [&](BrickKind& kind) { kind.token = token; });
                     },
                     false});
    rows.addWidget(row);
    showWhile(document(), *row,
              [this] { return !document().pack().origin.files.empty() || !entry().token.empty(); });
}

QWidget* BrickKindPanel::growsRow()
{
    auto* button = new QPushButton;
    auto* menu = new QMenu(button);
    button->setObjectName("brick.grows");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerKinds(*menu); });
    follow(document(), *button, [this, button] {
        QStringList names;
        for (const BrickKind& kind : document().pack().bricks) {
            if (entry().grows.find(kind.key) != std::u32string::npos)
                names << labelOf(kind);
        }
        button->setText(names.empty()      ? tr("Nothing")
                        : names.size() > 2 ? tr("%Ln kinds", nullptr, int(names.size()))
                                           : names.join(", "));
    });
    auto* row = new FormRow(tr("Grows"),
                            tr("Breaking it fills each free neighbour with one of these kinds."));
    row->addEditor(button);
    return row;
}

void BrickKindPanel::offerKinds(QMenu& menu)
{
    menu.clear();
    Tile tile = noTile;
    for (const BrickKind& offered : document().pack().bricks) {
        const bool grown = entry().grows.find(offered.key) != std::u32string::npos;
        const auto toggle = [key = offered.key](BrickKind& kind) {
            if (std::erase(kind.grows, key) == 0)
                kind.grows += key;
        };
        QAction* choice = menu.addAction(labelOf(offered), this, [this, toggle] {
            document().edit(tr("Change What Grows"),
                            [&](Pack& pack) { return changeEntry(pack, toggle); });
        });
        choice->setCheckable(true);
        choice->setChecked(grown);
        // An icon would hide the tick.
        if (++tile; !grown)
            choice->setIcon(QPixmap::fromImage(brickPicture(document().pack(), tile, {48, 24})));
    }
}

void BrickKindPanel::addBounce()
{
    Section& section = form().addSection(tr("Bounce"));

    PropertyBinding own = bind(
        {.key = "bounce",
         .label = CAROM_TR("Has its own rule"),
         .help = CAROM_TR("The ball leaves these bricks by this rule, not by the level's."),
         .type = ValueType::Flag},
        tr("Brick"), [](const BrickKind& kind) { return kind.bounce.has_value(); },
        [this](BrickKind& kind, double on) {
            // Starting from the level's rule, nothing plays differently until it is changed.
            const BounceRule usual = document().pack().settingsOf(document().level()).bounce.bricks;
            kind.bounce = on != 0 ? std::optional(usual) : std::nullopt;
        });
    own.resettable = false;
    section.rows().addWidget(new PropertyRow(document(), std::move(own)));

    auto* details = new QWidget;
    auto* rows = new QVBoxLayout(details);
    rows->setContentsMargins({});
    rows->setSpacing(rowSpacing);
    section.rows().addWidget(details);

    std::map<std::string, PropertyBinding> parts;
    for (const Property<BounceRule>& property : brickBounceProperties()) {
        PropertyInfo info = property;
        info.key = "bounce." + info.key;
        parts[property.key] = bind(
            std::move(info), tr("Own bounce"),
            [&](const BrickKind& kind) { return property.get(kind.bounce.value_or(BounceRule())); },
            [&](BrickKind& kind, double value) {
                if (kind.bounce)
                    changeRule(*kind.bounce, property, value);
            });
    }
    rows->addWidget(new FanEditor(document(), parts["min"], parts["max"], parts["mode"]));
    for (const Property<BounceRule>& property : brickBounceProperties())
        rows->addWidget(new PropertyRow(document(), parts[property.key]));

    showWhile(document(), *details, [this] { return entry().bounce.has_value(); });
}

} // namespace carom
