#include "editor/panels/palette/BrickPalette.h"

#include "core/edits/PaletteEdits.h"
#include "editor/common/FreshNames.h"
#include "editor/common/Texts.h"

#include <QListView>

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

BrickPalette::BrickPalette(Document& document, QWidget* parent)
    : PalettePanel(
          document, Layer::Bricks,
          {{tr("Add &Brick Kind"), tr("Add a kind of brick to the palette")},
           {tr("Dupli&cate Brick Kind"), tr("Add a copy of this kind of brick")},
           {tr("&Edit Brick Kind"), tr("Edit the look and behaviour of this kind of brick")},
           {tr("Delete Brick &Kind"), tr("Delete this kind, and its bricks in every level")}},
          parent)
{
    list().setAccessibleName(tr("Brick kinds"));
}

void BrickPalette::add()
{
    append(tr("Add Brick Kind"), [](Pack& pack) {
        return addBrickKind(pack, {.key = U'a',
                                   .name = FreshNames(pack.bricks).numbered(tr("Brick %1")),
                                   .color = freshColor(pack)});
    });
}

void BrickPalette::duplicate(Tile tile)
{
    append(tr("Duplicate Brick Kind"), [tile](Pack& pack) {
        BrickKind copy = pack.kind(tile);
        copy.name = FreshNames(pack.bricks).copyOf(entryTitle(copy));
        // Its game could not tell the two apart.
        copy.token.clear();
        return addBrickKind(pack, copy);
    });
}

void BrickPalette::remove(Pack& pack, Tile tile) const
{
    removeBrickKind(pack, tile);
}

QString BrickPalette::countText(int uses) const
{
    return tr("%Ln bricks", nullptr, uses);
}

} // namespace carom
