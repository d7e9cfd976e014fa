#pragma once

#include "core/checks/Finding.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace carom {

class Document;

/// One row for each finding.
class ProblemsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { LevelColumn, MessageColumn, FixColumn, ColumnCount };

    ProblemsModel(const Document& document, QObject* parent);

    const std::vector<Finding>& findings() const { return m_findings; }
    /// The findings are of the document's pack as it is now.
    void setFindings(const std::vector<Finding>& findings);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString text(int row, int column) const;

    const Document& m_document;
    std::vector<Finding> m_findings;
    QStringList m_levels; ///< By row. They outlast a level that goes before the next findings come.
    QIcon m_error;
    QIcon m_warning;
};

} // namespace carom
