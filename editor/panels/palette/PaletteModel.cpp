#include "editor/panels/palette/PaletteModel.h"

#include "core/level/BrickTraits.h"
#include "core/scene/qt/LevelPictures.h"
#include "editor/common/Texts.h"
#include "editor/panels/lists/PictureDelegate.h"
#include "editor/widgets/NumberTexts.h"

#include <QGuiApplication>

namespace carom {

PaletteModel::PaletteModel(Document& document, Layer layer, QObject* parent)
    : PackListModel(document, parent), m_layer(layer)
{
}

int PaletteModel::count() const
{
    const Pack& pack = document().pack();
    return int(m_layer == Layer::Bricks ? pack.bricks.size() : pack.powerUps.size());
}

QVariant PaletteModel::rowData(int row, int role) const
{
    const Pack& pack = document().pack();
    const auto dataOf = [&](const auto& entry, auto picture) -> QVariant {
        switch (role) {
        case Qt::DisplayRole: return entryTitle(entry);
        case Qt::DecorationRole:
            return picture(pack, Tile(row + 1), pictureSize * qGuiApp->devicePixelRatio(),
                           pictures());
        case Qt::ToolTipRole: return asRichText(entryTitle(entry) + '\n' + detailOf(entry));
        case PictureDelegate::detailRole: return detailOf(entry);
        default: return {};
        }
    };
    return m_layer == Layer::Bricks ? dataOf(pack.bricks[row], brickPicture)
                                    : dataOf(pack.powerUps[row], powerUpPicture);
}

QString PaletteModel::detailOf(const BrickKind& kind)
{
    QStringList facts;
    if (kind.breakable()) {
        facts << tr("%Ln hits", nullptr, kind.hits - kind.damageAtStart());
        facts << tr("%Ln points", nullptr, kind.score);
    }
    for (const char* tag : tagsOf(kind))
        facts << translated(tag);
    return facts.join(" · ");
}

QString PaletteModel::detailOf(const PowerUp& powerUp)
{
    const EffectInfo& effect = effectInfo(powerUp.effect);
    QStringList facts{translated(effect.name.label)};
    if (effect.usesAmount)
        facts << displayNumber(powerUp.amount, {}) + unitSuffix(effect.amount);
    if (effect.lasts) {
        facts << (powerUp.seconds > 0 ? tr("for %1 s").arg(displayNumber(powerUp.seconds, {}))
                                      : tr("until the life ends"));
    }
    return facts.join(" · ");
}

} // namespace carom
