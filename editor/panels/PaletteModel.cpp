#include "editor/panels/PaletteModel.h"

#include "editor/document/Texts.h"
#include "editor/panels/PictureDelegate.h"
#include "editor/scene/Pictures.h"

#include <QGuiApplication>

namespace carom {

QString PaletteModel::titleOf(const BrickKind& kind)
{
    return kind.name.empty() ? QString::fromUcs4(&kind.key, 1) : QString::fromStdString(kind.name);
}

PaletteModel::PaletteModel(Document& document, QObject* parent) : PackListModel(document, parent) {}

QVariant PaletteModel::rowData(int row, int role) const
{
    const Pack& pack = document().pack();
    const BrickKind& kind = pack.bricks[row];
    switch (role) {
    case Qt::DisplayRole: return titleOf(kind);
    case Qt::DecorationRole:
        return brickPicture(pack, Tile(row + 1), pictureSize * qGuiApp->devicePixelRatio());
    case Qt::ToolTipRole: return asRichText(titleOf(kind) + '\n' + detailOf(kind));
    case PictureDelegate::detailRole: return detailOf(kind);
    default: return {};
    }
}

QString PaletteModel::detailOf(const BrickKind& kind)
{
    QStringList facts;
    if (kind.breakable()) {
        facts << (kind.hits == 1 ? tr("1 hit") : tr("%Ln hits", nullptr, kind.hits));
        facts << (kind.score == 1 ? tr("1 point") : tr("%Ln points", nullptr, kind.score));
    } else {
        facts << tr("indestructible");
    }
    if (kind.bounce)
        facts << tr("its own bounce");
    return facts.join(" · ");
}

} // namespace carom
