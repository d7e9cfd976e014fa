#include "editor/panels/LevelsModel.h"

#include "core/level/PackEdits.h"
#include "editor/document/Texts.h"
#include "editor/panels/PictureDelegate.h"
#include "editor/scene/Pictures.h"

#include <QGuiApplication>

namespace carom {

LevelsModel::LevelsModel(Document& document, QObject* parent) : PackListModel(document, parent) {}

Qt::ItemFlags LevelsModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    return PackListModel::flags(index) | Qt::ItemIsEditable | Qt::ItemIsDragEnabled;
}

bool LevelsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !index.isValid() || index.row() >= count())
        return false;
    return document().edit(tr("Rename Level"), [&](Pack& pack) {
        pack.levels[index.row()].name = value.toString().toStdString();
    });
}

bool LevelsModel::moveRows(const QModelIndex&, int from, int rows, const QModelIndex&, int before)
{
    const int to = before > from ? before - 1 : before;
    if (rows != 1 || to == from || std::min(from, to) < 0 || std::max(from, to) >= count())
        return false;
    return document().edit(tr("Move Level"), [&](Pack& pack) { moveLevel(pack, from, to); },
                           {.level = to});
}

bool LevelsModel::dropMimeData(const QMimeData*, Qt::DropAction, int, int, const QModelIndex&)
{
    // A drop that moves nothing ends up here, and Qt would write its name over the level below.
    return false;
}

QVariant LevelsModel::rowData(int row, int role) const
{
    const Pack& pack = document().pack();
    switch (role) {
    case Qt::DisplayRole: return levelTitle(pack, row);
    case Qt::EditRole: return QString::fromStdString(pack.levels[row].name);
    case Qt::DecorationRole: return summaryOf(row).thumbnail;
    case Qt::ToolTipRole: return asRichText(levelTitle(pack, row) + '\n' + detailOf(row));
    case PictureDelegate::detailRole: return detailOf(row);
    default: return {};
    }
}

const LevelsModel::Summary& LevelsModel::summaryOf(int row) const
{
    const Pack& pack = document().pack();
    if (pack.bricks != m_kinds || pack.defaults != m_defaults) {
        m_summaries.clear();
        m_kinds = pack.bricks;
        m_defaults = pack.defaults;
    }
    const Level& level = pack.levels[row];
    const QSize size = thumbnailSize * qGuiApp->devicePixelRatio();
    const Summary* known = m_summaries[row];
    if (!known || known->level != level || known->thumbnail.size() != size) {
        m_summaries.insert(
            row, new Summary{level, levelPicture(pack, level, size), countBricks(pack, level).all});
    }
    return *m_summaries[row];
}

QString LevelsModel::detailOf(int row) const
{
    const int bricks = summaryOf(row).bricks;
    const QString amount = bricks == 0   ? tr("empty")
                           : bricks == 1 ? tr("1 brick")
                                         : tr("%Ln bricks", nullptr, bricks);
    return tr("#%1 · %2", "a level's number and its bricks").arg(row + 1).arg(amount);
}

} // namespace carom
