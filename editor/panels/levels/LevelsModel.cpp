#include "editor/panels/levels/LevelsModel.h"

#include "core/edits/LevelOrder.h"
#include "core/scene/qt/LevelPictures.h"
#include "editor/common/Texts.h"
#include "editor/panels/lists/PictureDelegate.h"

#include <QGuiApplication>
#include <QMimeData>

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

void LevelsModel::shiftSelected(int step)
{
    moveSelected([&](Pack& pack) { return shiftLevels(pack, selectedRows(), step); });
}

QMimeData* LevelsModel::mimeData(const QModelIndexList& /*indexes*/) const
{
    // What is dragged is the selection. Qt would make every level's thumbnail to send it along.
    auto* dragged = new QMimeData;
    dragged->setData(mimeTypes().first(), {});
    return dragged;
}

bool LevelsModel::dropMimeData(const QMimeData* /*dropped*/, Qt::DropAction /*action*/, int before,
                               int /*column*/, const QModelIndex& /*parent*/)
{
    return moveSelected([&](Pack& pack) {
        return gatherLevels(pack, selectedRows(),
                            before < 0 || before > count() ? count() : before);
    });
}

bool LevelsModel::moveSelected(const std::function<std::vector<int>(Pack&)>& move)
{
    const std::vector<int> rows = selectedRows();
    Pack moved = document().pack();
    const std::vector<int> places = move(moved);
    const int shown = places[std::ranges::find(rows, currentRow()) - rows.begin()];
    return places != rows && document().edit(tr("Move %Ln Levels", nullptr, int(rows.size())),
                                             [&](Pack& pack) { pack = std::move(moved); },
                                             {.level = shown, .selection = places});
}

QVariant LevelsModel::rowData(int row, int role) const
{
    const Pack& pack = document().pack();
    switch (role) {
    case Qt::DisplayRole: return levelTitle(pack, row);
    case Qt::EditRole: return QString::fromStdString(pack.levels[row].name);
    case Qt::DecorationRole: return summaryOf(row).thumbnail;
    case Qt::ToolTipRole:
        return asRichText(
            (levelTitle(pack, row) + '\n' + detailOf(row) + '\n' + m_noteOf(row)).trimmed());
    case PictureDelegate::detailRole: return detailOf(row);
    case PictureDelegate::noteRole: return m_noteOf(row);
    default: return {};
    }
}

std::pair<int, int> LevelsModel::takeChangedRows()
{
    const Pack& pack = document().pack();
    const Pack before = std::exchange(m_announced, pack);
    if (std::exchange(m_pictures, pictures()) != pictures() || pack.textures != before.textures ||
        pack.bricks != before.bricks || pack.defaults != before.defaults ||
        pack.paddlePath != before.paddlePath) {
        m_summaries.clear();
        return PackListModel::takeChangedRows();
    }
    const auto same = [&](int row) {
        return row < std::ssize(before.levels) && before.levels[row] == pack.levels[row];
    };
    int first = 0;
    int last = count() - 1;
    while (first <= last && same(first))
        ++first;
    while (first < last && same(last))
        --last;
    return {first, last};
}

const LevelsModel::Summary& LevelsModel::summaryOf(int row) const
{
    const Pack& pack = document().pack();
    const Level& level = pack.levels[row];
    const QSize size = thumbnailSize * qGuiApp->devicePixelRatio();
    const Summary* known = m_summaries[row];
    if (!known || known->level != level || known->thumbnail.size() != size) {
        m_summaries.insert(row, new Summary{level, levelThumbnail(pack, level, size, pictures()),
                                            countBricks(pack, level).all});
    }
    return *m_summaries[row];
}

QString LevelsModel::detailOf(int row) const
{
    const int bricks = summaryOf(row).bricks;
    const QString amount = bricks == 0 ? tr("empty") : tr("%Ln bricks", nullptr, bricks);
    return tr("#%1 · %2", "a level's number and its bricks").arg(row + 1).arg(amount);
}

} // namespace carom
