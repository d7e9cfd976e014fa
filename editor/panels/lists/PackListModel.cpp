#include "editor/panels/lists/PackListModel.h"

namespace carom {

PackListModel::PackListModel(Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document)
{
    connect(&document, &Document::openedOrSaved, this, &PackListModel::refresh);
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &PackListModel::announceRows);
}

int PackListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

QVariant PackListModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() && index.row() < count() ? rowData(index.row(), role) : QVariant();
}

void PackListModel::refresh()
{
    const int rows = count();
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }

    // A large level's thumbnail takes more than a frame, so it waits for a pause in a drag.
    if (m_document.inGesture())
        m_pause.start();
    else
        announceRows();
}

void PackListModel::announceRows()
{
    if (const auto [first, last] = takeChangedRows(); first <= last)
        emit dataChanged(index(first), index(last));
}

} // namespace carom
