#pragma once

#include "editor/document/Document.h"

#include <QAbstractListModel>
#include <QTimer>

namespace carom {

/// One of the pack's lists, read straight from the document, of which one row is current.
class PackListModel : public QAbstractListModel {
    Q_OBJECT

public:
    int rowCount(const QModelIndex& parent = {}) const final;
    QVariant data(const QModelIndex& index, int role) const final;

    /// -1 if the list is empty.
    virtual int currentRow() const = 0;
    virtual void setCurrentRow(int row) = 0;
    /// In rising order, with the current row among them.
    virtual std::vector<int> selectedRows() const { return {currentRow()}; }
    virtual void selectRows(const std::vector<int>& /*rows*/, int current)
    {
        setCurrentRow(current);
    }

    /// Catches up with the document.
    void refresh();

protected:
    PackListModel(Document& document, QObject* parent);

    Document& document() const { return m_document; }

    const PackPictures& pictures() const { return m_document.pictures(); }
    virtual int count() const = 0;
    virtual QVariant rowData(int row, int role) const = 0;
    /// The first and the last row that may look different since this was last asked.
    virtual std::pair<int, int> takeChangedRows() { return {0, count() - 1}; }

private:
    void announceRows();

    Document& m_document;
    int m_rows = 0; ///< As many as views have been told of.
    QTimer m_pause;
};

} // namespace carom
