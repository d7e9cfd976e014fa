#include "editor/panels/PalettePanel.h"

#include "core/level/PaletteEdits.h"
#include "editor/panels/Names.h"
#include "editor/panels/PaletteModel.h"
#include "editor/panels/PictureDelegate.h"

#include <QListView>
#include <QMessageBox>
#include <QPushButton>

namespace carom {
namespace {

/// A bright colour, of the hue that is furthest from all in the palette.
Color freshColor(const Pack& pack)
{
    std::vector<int> hues;
    for (const BrickKind& kind : pack.bricks) {
        const QColor color(kind.color.rgb);
        if (color.hsvSaturationF() > 0.25F)
            hues.push_back(color.hsvHue());
    }
    int hue = 205;
    std::ranges::sort(hues);
    for (int widest = 0, i = 0; i < std::ssize(hues); ++i) {
        const int gap = (i + 1 < std::ssize(hues) ? hues[i + 1] : hues[0] + 360) - hues[i];
        if (gap > widest) {
            widest = gap;
            hue = (hues[i] + gap / 2) % 360;
        }
    }
    return {QColor::fromHsv(hue, 165, 222).rgb() & RGB_MASK};
}

} // namespace

PalettePanel::PalettePanel(Document& document, QWidget* parent)
    : ListPanel(document, new PaletteModel(document), parent)
{
    list().setAccessibleName(tr("Brick kinds"));
    list().setItemDelegate(new PictureDelegate(PictureDelegate::Layout::Swatch, this));
    list().setIconSize(PaletteModel::pictureSize);
    list().setFlow(QListView::LeftToRight);
    list().setWrapping(true);
    list().setResizeMode(QListView::Adjust);
    // With uniform sizes the view would keep the first swatch's width when the dock is resized.
    list().setUniformItemSizes(false);
    connect(&list(), &QListView::activated, this, &PalettePanel::editRequested);

    const auto hasKind = [&document] { return document.brush() != noTile; };
    addCommand({.icon = "add",
                .text = tr("Add &Brick Kind"),
                .help = tr("Add a kind of brick to the palette"),
                .shortcut = Qt::Key_Insert,
                .run = [this] { add(); }});
    addCommand({.icon = "duplicate",
                .text = tr("Dupli&cate Brick Kind"),
                .help = tr("Add a copy of this kind of brick"),
                .shortcut = Qt::CTRL | Qt::Key_D,
                .run = [this] { duplicate(); },
                .possible = hasKind});
    addCommand({.icon = "rename",
                .text = tr("&Edit Brick Kind"),
                .help = tr("Edit the name, colour, hits and bounce of this kind of brick"),
                .shortcut = Qt::Key_F2,
                .run = [this] { emit editRequested(); },
                .possible = hasKind});
    addCommand({.icon = "remove",
                .text = tr("Delete Brick &Kind"),
                .help = tr("Delete this kind, and its bricks in every level"),
                .shortcut = Qt::Key_Delete,
                .run = [this] { askToRemove(); },
                .possible = hasKind});
}

void PalettePanel::add()
{
    const Pack& pack = document().pack();
    append(tr("Add Brick Kind"), {.key = U'a',
                                  .name = Names(pack.bricks).numbered(tr("Brick %1")),
                                  .color = freshColor(pack)});
}

void PalettePanel::duplicate()
{
    const Pack& pack = document().pack();
    BrickKind copy = pack.kind(document().brush());
    copy.name = Names(pack.bricks).copyOf(PaletteModel::titleOf(copy));
    append(tr("Duplicate Brick Kind"), copy);
}

void PalettePanel::append(const QString& text, const BrickKind& kind)
{
    if (!document().edit(text, [&](Pack& pack) { return addBrickKind(pack, kind); }))
        return;
    document().setBrush(Tile(document().pack().bricks.size()));
    emit editRequested();
}

void PalettePanel::askToRemove()
{
    const Pack& pack = document().pack();
    int bricks = 0;
    int levels = 0;
    for (const Level& level : pack.levels) {
        const auto here = int(std::ranges::count(level.layout.tiles(), document().brush()));
        bricks += here;
        levels += here > 0 ? 1 : 0;
    }
    if (bricks == 0) {
        remove();
        return;
    }

    const QString text = tr("Deleting “%1” also erases %2 in %3.")
                             .arg(PaletteModel::titleOf(pack.kind(document().brush())),
                                  bricks == 1 ? tr("1 brick") : tr("%Ln bricks", nullptr, bricks),
                                  levels == 1 ? tr("1 level") : tr("%Ln levels", nullptr, levels));
    auto* question = new QMessageBox(QMessageBox::Question, tr("Delete Brick Kind"), text,
                                     QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* confirm = question->addButton(tr("&Delete"), QMessageBox::AcceptRole);
    question->setDefaultButton(confirm);
    connect(confirm, &QPushButton::clicked, this, &PalettePanel::remove);
    question->setModal(true);
    question->show();
}

void PalettePanel::remove()
{
    if (const Tile tile = document().brush(); tile != noTile)
        document().edit(tr("Delete Brick Kind"), [&](Pack& pack) { removeBrickKind(pack, tile); });
}

} // namespace carom
