#include "editor/panels/PackListModel.h"

namespace carom {

PackListModel::PackListModel(Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document)
{
    m_throttle.setSingleShot(true);
    m_throttle.setInterval(120);
    connect(&m_throttle, &QTimer::timeout, this, &PackListModel::announceRows);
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

    // Redrawing pictures at every move of a drag would take time from the view being dragged in.
    if (!m_document.inGesture())
        announceRows();
    else if (!m_throttle.isActive())
        m_throttle.start();
}

void PackListModel::announceRows()
{
    if (m_rows > 0)
        emit dataChanged(index(0), index(m_rows - 1));
}

} // namespace carom
