#include "editor/menus/RescueCommands.h"

#include "core/formats/files/PackFile.h"
#include "editor/common/Actions.h"
#include "editor/common/Questions.h"
#include "editor/common/Texts.h"
#include "editor/document/Backup.h"
#include "editor/document/Document.h"
#include "editor/document/Recovery.h"
#include "editor/exchange/RecoveryDialog.h"
#include "editor/exchange/Reloader.h"
#include "editor/widgets/NoticeBar.h"

#include <QFileInfo>
#include <QMenu>

namespace carom {

RescueCommands::RescueCommands(Document& document, NoticeBar& notices, QWidget* window,
                               std::function<bool()> leavePack)
    : QObject(window), m_document(document), m_notices(notices), m_window(window),
      m_leavePack(std::move(leavePack)), m_recovery(new Recovery(document, this))
{
    connect(m_recovery, &Recovery::failed, this, [this](const Problem& problem) {
        m_notices.tell(tr("No recovery copy could be kept, so save your work soon.") + '\n' +
                       translated(problem));
    });
    connect(m_recovery, &Recovery::keptApart, this, [this](const QString& path) {
        m_notices.tell(
            tr("“%1” has been changed since this work was last kept, and stays as it is. Saving puts your recovered work beside it, in “%2”.")
                .arg(QFileInfo(path).fileName(), QFileInfo(m_document.path()).fileName()));
    });
    auto* reloader = new Reloader(document, notices, window);
    connect(reloader, &Reloader::reloaded, m_recovery, &Recovery::noteFile);
    connect(reloader, &Reloader::reloaded, &document, &Document::setFileWarnings);
}

void RescueCommands::addTo(QMenu* menu)
{
    QAction* revert =
        makeAction(this,
                   {"file.revertToBackup", tr("Revert to &Previous Save"),
                    tr("Go back to what the file held before its last save; this can be undone")},
                   [this] { revertToBackup(); });
    revert->setEnabled(false);
    connect(menu, &QMenu::aboutToShow, revert, [this, revert] {
        revert->setEnabled(!m_document.path().isEmpty() &&
                           QFile::exists(Backup::fileFor(m_document.path())));
    });
    // Its shortcut, if it is given one, must not wait for the menu to be opened.
    connect(&m_document, &Document::openedOrSaved, revert,
            [this, revert] { revert->setEnabled(!m_document.path().isEmpty()); });
    menu->addAction(revert);
    menu->addAction(makeAction(this,
                               {"file.recover", tr("Recover &Unsaved Work…"),
                                tr("Bring back what was not saved when Carom last ended")},
                               [this] {
                                   if (!offerRecovery())
                                       ask(m_window, QMessageBox::Information,
                                           tr("There is no unsaved work to recover."),
                                           QMessageBox::Ok);
                               }));
}

bool RescueCommands::offerRecovery()
{
    auto copies = RecoveryCopy::abandoned();
    if (copies.empty())
        return false;
    RecoveryDialog dialog(std::move(copies), m_window);
    if (dialog.exec() == QDialog::Accepted && m_leavePack()) {
        if (const auto restored = m_recovery->restore(dialog.chosen()); !restored)
            complain(m_window, tr("The work could not be recovered."), restored.error());
    }
    return true;
}

void RescueCommands::discardRecoveryCopy()
{
    m_recovery->discard();
}

void RescueCommands::revertToBackup()
{
    commitTyping();
    if (const auto loaded = loadPack(Backup::fileFor(m_document.path()).toStdString()))
        m_document.edit(tr("Revert to Previous Save"), [&](Pack& pack) { pack = loaded->pack; });
    else
        complain(m_window, tr("The previous save could not be opened."), loaded.error());
}

} // namespace carom
