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

    /// Catches up with the document.
    void refresh();

protected:
    PackListModel(Document& document, QObject* parent);

    Document& document() const { return m_document; }

    virtual int count() const = 0;
    virtual QVariant rowData(int row, int role) const = 0;

private:
    void announceRows();

    Document& m_document;
    int m_rows = 0; ///< As many as views have been told of.
    QTimer m_pause;
};

} // namespace carom
