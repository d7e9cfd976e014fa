#pragma once

#include "core/level/CustomProperties.h"

#include <QDialog>

class QLabel;
class QTableWidget;

namespace carom {

class Document;

/// Declares the pack's custom properties, as one undo step. A renamed one takes its values along,
/// and a removed one leaves them.
class PropertyTypesDialog : public QDialog {
    Q_OBJECT

public:
    enum Column {
        HolderColumn,
        NameColumn,
        TypeColumn,
        ListColumn,
        DefaultColumn,
        MinColumn,
        MaxColumn,
        ChoicesColumn
    };

    /// New properties are of `holder`, until that is changed.
    PropertyTypesDialog(Document& document, Holder holder, QWidget* parent);

    /// Stays open, and says why, if a row makes no sense.
    void accept() override;

private:
    struct Declaration {
        Holder holder;
        PropertyType type;
    };

    void addRow(const Declaration& declaration);
    void addNewRow();
    void removeCurrentRow();
    template <typename Widget>
    Widget& cell(int row, Column column) const;
    /// The error is a sentence for the designer.
    tl::expected<Declaration, QString> declarationAt(int row) const;

    Document& m_document;
    Holder m_holder;
    QTableWidget* m_table;
    QLabel* m_fault;
    std::vector<Declaration> m_before; ///< By row; without a name for a new one.
};

} // namespace carom
