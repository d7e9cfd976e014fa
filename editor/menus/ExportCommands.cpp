#include "editor/menus/ExportCommands.h"

#include "core/formats/qt/Formats.h"
#include "editor/common/Actions.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/exchange/WriteBackDialog.h"
#include "editor/widgets/NoticeBar.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QSettings>
#include <QStatusTipEvent>
#include <QTimer>

namespace carom {

ExportCommands::ExportCommands(Document& document, NoticeBar& notices, QWidget* window)
    : QObject(window), m_document(document), m_notices(notices), m_window(window)
{
}

void ExportCommands::addTo(QMenu* menu)
{
    QMenu* list = menu->addMenu(tr("&Export"));
    for (const Format* format : formats()) {
        if (!format->write || format == &nativeFormat())
            continue;
        const std::string name = std::string("file.export.") + format->key;
        const QString label = translated(format->label);
        list->addAction(makeAction(this, {name.c_str(), label + "…", tr("Export as %1").arg(label)},
                                   [this, format] { ask(suggestion(*format)); }));
    }
    menu->addAction(
        makeAction(this,
                   {"file.exportAgain", tr("Export A&gain"),
                    tr("Export to the same place as the last time"), nullptr, Qt::CTRL | Qt::Key_E},
                   [this] { exportAgain(); }));
    QAction* back =
        makeAction(this,
                   {"file.writeBack", tr("Write &Back…"),
                    tr("Put the levels back into the files that they were imported from"), nullptr,
                    Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                   [this] { writeBack(); });
    menu->addAction(back);
    const auto offer = [this, back] { back->setEnabled(!m_document.pack().origin.files.empty()); };
    connect(&m_document, &Document::changed, back, offer);
    offer();
}

void ExportCommands::writeBack()
{
    commitTyping();
    if (WriteBackDialog(m_document, m_writtenBack, m_window).exec() == QDialog::Accepted)
        tell(tr("The levels are back in their files"));
}

void ExportCommands::startWith(const ExportChoice& imported)
{
    m_last = imported;
    m_accepted.reset();
    const QStringList kept = QSettings().value(settingsKey()).toStringList();
    if (m_document.path().isEmpty() || kept.size() < 3)
        return;
    m_last = {findFormat(kept[0].toStdString()), kept[1],
              kept[2].isEmpty() ? std::nullopt : std::optional(std::max(kept[2].toInt(), 0))};
    m_accepted = kept.mid(3);
}

void ExportCommands::ask(ExportChoice choice)
{
    commitTyping();
    if (choice.level)
        choice.level = m_document.levelIndex();
    ExportDialog dialog(m_document, choice, m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_last = dialog.choice();
    m_last.plan(m_document).map([this](const Export& planned) { remember(planned); });
}

void ExportCommands::exportAgain()
{
    commitTyping();
    const Format* format = m_last.format ? m_last.format : findFormat(m_document.pack().target);
    if (!format && !m_document.pack().origin.files.empty())
        return writeBack();
    if (!format || !format->write) {
        m_notices.tell(
            tr("This pack has not been exported yet. Choose a format under File ▸ Export."));
        return;
    }
    const ExportChoice choice = suggestion(*format);
    const Result<Export> planned = choice.plan(m_document);
    const auto seen = [this](const QString& lost) { return m_accepted->contains(lost); };
    if (!m_accepted || !planned || !std::ranges::all_of(lossesOf(*planned), seen))
        ask(choice);
    else if (const auto written = writeExport(*planned); written)
        remember(*planned);
    else
        m_notices.tell(tr("Nothing was exported: %1.").arg(translated(written.error())));
}

ExportChoice ExportCommands::suggestion(const Format& format) const
{
    if (m_last.format == &format)
        return m_last;
    const QFileInfo beside(m_document.path().isEmpty() ? m_last.path : m_document.path());
    const QString name = beside.fileName().isEmpty() ? tr("Untitled") : beside.completeBaseName();
    const QString extension = format.extensions.empty()
                                  ? QString()
                                  : '.' + QString::fromStdString(format.extensions.front());
    return {&format,
            (beside.fileName().isEmpty() ? QDir::home() : beside.dir()).filePath(name + extension)};
}

QStringList ExportCommands::lossesOf(const Export& planned)
{
    // One that costs bricks counts anew in each level, and so does a file that might be replaced.
    QStringList losses;
    for (const Problem& lost : planned.losses)
        losses << QString::fromStdString(lost.severity == Severity::Error ? lost.english()
                                                                          : lost.message.english());
    for (const Export::File& file : planned.files)
        losses << QString::fromStdString(file.path.string());
    losses.removeDuplicates();
    return losses;
}

void ExportCommands::remember(const Export& planned)
{
    m_accepted = lossesOf(planned);
    if (!m_document.path().isEmpty())
        QSettings().setValue(
            settingsKey(), QStringList{m_last.format->key, m_last.path,
                                       m_last.level ? QString::number(*m_last.level) : QString()} +
                               *m_accepted);
    tell(tr("Exported to %1").arg(m_last.path));
}

void ExportCommands::tell(const QString& done)
{
    QStatusTipEvent told(done);
    QCoreApplication::sendEvent(m_window, &told);
    QTimer::singleShot(4000, m_window, [window = m_window] {
        QStatusTipEvent cleared{QString()};
        QCoreApplication::sendEvent(window, &cleared);
    });
}

QString ExportCommands::settingsKey() const
{
    return "exports/" +
           QCryptographicHash::hash(m_document.path().toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace carom
