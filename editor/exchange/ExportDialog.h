#pragma once

#include "core/formats/Format.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace carom {

class Document;

/// Where and what an export wrote, so that it can be done again.
struct ExportChoice {
    const Format* format = nullptr;
    QString path;
    std::optional<int> level; ///< Nothing for all.

    Result<Export> plan(const Document& document) const;
};

/// Asks where to export to, and says beforehand what the format cannot hold.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const Document& document, ExportChoice choice, QWidget* parent);

    const ExportChoice& choice() const { return m_choice; }
    /// Asks before it replaces files, and stays open if writing fails.
    void accept() override;

private:
    QLayout* makePlaces();
    void browse();
    void refresh();
    void listLosses(const std::vector<Problem>& losses);
    void listMappings(const std::vector<Mapping>& mappings);

    const Document& m_document;
    ExportChoice m_choice;
    QLineEdit* m_path;
    QLabel* m_verdict;
    QTreeWidget* m_losses;
    QTreeWidget* m_mappings;
    QPushButton* m_accept = nullptr;
};

} // namespace carom
