#pragma once

#include "core/formats/grid/writing/WriteLike.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;

namespace carom {

class Document;
class ProblemList;

/// Shows which of a game's own files the pack would change, and changes them.
class WriteBackDialog : public QDialog {
    Q_OBJECT

public:
    /// `ownHashes` are of the files that this window has written, which an undo may have made the
    /// pack forget. It gains the new ones.
    WriteBackDialog(Document& document, std::set<std::string>& ownHashes, QWidget* parent);

    /// Asks about files that have changed on disk, and stays open if writing fails.
    void accept() override;

private:
    Result<LikeExport> plan();
    void refresh();
    void listFiles(const LikeExport& planned);
    void askForToken(Tile tile);
    void setToken(Tile tile, const std::string& token);
    QStringList changedByOthers(const LikeExport& planned) const;
    QString nameOf(const std::filesystem::path& file) const;

    Document& m_document;
    std::set<std::string>& m_ownHashes;
    Pack m_pack; ///< With the tokens that have been typed here.
    std::filesystem::path m_folder;
    std::set<Tile> m_asked;
    QLineEdit* m_path;
    QLabel* m_verdict;
    QFormLayout* m_tokens;
    QListWidget* m_files;
    ProblemList* m_problems;
    QPushButton* m_accept = nullptr;
};

} // namespace carom
