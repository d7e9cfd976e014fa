#include "editor/panels/palette/PowerUpPalette.h"

#include "core/edits/PaletteEdits.h"
#include "core/scene/qt/LevelPictures.h"
#include "editor/common/FreshNames.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"

#include <QListView>
#include <QMenu>

namespace carom {

PowerUpPalette::PowerUpPalette(Document& document, QWidget* parent)
    : PalettePanel(
          document, Layer::Drops,
          {{tr("Add &Power-up…"), tr("Add a power-up to the palette")},
           {tr("Duplicate Po&wer-up"), tr("Add a copy of this power-up")},
           {tr("Ed&it Power-up"), tr("Edit the look and effect of this power-up")},
           {tr("Dele&te Power-up"), tr("Delete this power-up, and its drops in every level")}},
          parent)
{
    list().setAccessibleName(tr("Power-ups"));
}

void PowerUpPalette::add()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    const auto all = standardPowerUps();
    const Pack standard{.powerUps = {all.begin(), all.end()}};
    for (size_t index = 0; index < all.size(); ++index) {
        const QImage picture = powerUpPicture(standard, Tile(index + 1), {48, 30});
        QAction* choice = menu->addAction(
            QPixmap::fromImage(picture), entryTitle(all[index]), this,
            [this, one = all.subspan(index, 1)] { addCopies(tr("Add Power-up"), one); });
        choice->setToolTip(asRichText(translated(effectInfo(all[index].effect).help)));
    }
    menu->addSeparator();
    menu->addAction(tr("All of These"), this, [this, all] { addCopies(tr("Add Power-ups"), all); });
    menu->popup(isVisible() ? mapToGlobal(list().geometry().bottomLeft()) : QCursor::pos());
}

void PowerUpPalette::duplicate(Tile tile)
{
    addCopies(tr("Duplicate Power-up"), std::array{document().pack().powerUp(tile)});
}

void PowerUpPalette::addCopies(const QString& text, std::span<const PowerUp> powerUps)
{
    append(text, [&](Pack& pack) -> Result<void> {
        for (PowerUp copy : powerUps) {
            if (std::ranges::count(pack.powerUps, copy.name, &PowerUp::name) > 0)
                copy.name = FreshNames(pack.powerUps).copyOf(entryTitle(copy));
            if (auto added = addPowerUp(pack, copy); !added)
                return added;
        }
        return {};
    });
}

void PowerUpPalette::remove(Pack& pack, Tile tile) const
{
    removePowerUp(pack, tile);
}

QString PowerUpPalette::countText(int uses) const
{
    return tr("%Ln drops", nullptr, uses);
}

} // namespace carom
