#include "editor/exchange/Reloader.h"

#include "core/formats/files/PackFile.h"
#include "editor/common/Actions.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/widgets/NoticeBar.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace carom {
namespace {

constexpr int retryMilliseconds = 250;

} // namespace

Reloader::Reloader(Document& document, NoticeBar& notices, QWidget* window)
    : QObject(window), m_document(document), m_notices(notices), m_window(window)
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(retryMilliseconds);
    connect(&m_retry, &QTimer::timeout, this, &Reloader::react);
    connect(&m_watcher, &FileWatcher::changed, this, &Reloader::react);
    connect(&document, &Document::openedOrSaved, this, [this] {
        m_retry.stop();
        m_unedited.reset();
        m_watcher.watch(m_document.path());
        if (m_notices.text() == m_complaint)
            m_notices.hide();
    });
}

void Reloader::react()
{
    if (m_document.inGesture() || QApplication::activeModalWidget()) {
        m_retry.start();
        return;
    }
    commitTyping();
    const auto loaded = loadPack(m_document.path().toStdString());
    if (!loaded) {
        keepPack();
        m_complaint = tr("Another program has removed the file or left it unreadable. The pack is "
                         "still here, and can be saved.") +
                      '\n' + translated(loaded.error());
        m_notices.tell(m_complaint);
        return;
    }
    if (m_notices.text() == m_complaint)
        m_notices.hide();
    if (loaded->pack != m_document.pack() && hasOwnChanges() && !mayReload()) {
        keepPack();
        return;
    }
    m_unedited.reset();
    m_document.edit(tr("Reload from Disk"), [&](Pack& pack) { pack = loaded->pack; });
    m_document.undoStack().setClean();
    emit reloaded(loaded->warnings);
}

bool Reloader::hasOwnChanges() const
{
    return m_document.isModified() && m_unedited != m_document.pack();
}

bool Reloader::mayReload()
{
    QMessageBox box(QMessageBox::Question, QGuiApplication::applicationDisplayName(),
                    tr("Another program has changed “%1”, and you have changes that are not "
                       "saved. If you reload it, Undo brings yours back.")
                        .arg(QFileInfo(m_document.path()).fileName()),
                    QMessageBox::Yes | QMessageBox::No, m_window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(tr("&Reload"));
    box.button(QMessageBox::No)->setText(tr("&Keep Mine"));
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

void Reloader::keepPack()
{
    if (!hasOwnChanges())
        m_unedited = m_document.pack();
    m_document.undoStack().resetClean();
}

} // namespace carom
