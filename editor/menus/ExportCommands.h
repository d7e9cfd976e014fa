#pragma once

#include "editor/exchange/ExportDialog.h"

#include <set>

class QMenu;

namespace carom {

class NoticeBar;

/// File ▸ Export, Export Again and Write Back.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    ExportCommands(Document& document, NoticeBar& notices, QWidget* window);

    void addTo(QMenu* menu);
    /// For a pack that has just been opened. `imported` is where it came from, if that was no pack.
    void startWith(const ExportChoice& imported);

private:
    void ask(ExportChoice choice);
    void exportAgain();
    void writeBack();
    void tell(const QString& done);
    ExportChoice suggestion(const Format& format) const;
    /// Of the losses, to tell whether the designer has seen them all.
    static QStringList lossesOf(const Export& planned);
    void remember(const Export& planned);
    QString settingsKey() const;

    Document& m_document;
    NoticeBar& m_notices;
    QWidget* m_window;
    ExportChoice m_last;
    /// Nothing until the designer has confirmed an export of this pack.
    std::optional<QStringList> m_accepted;
    std::set<std::string> m_writtenBack; ///< The files' hashes.
};

} // namespace carom
