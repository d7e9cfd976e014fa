#include "editor/menus/FileCommands.h"

#include "core/edits/PackEdits.h"
#include "core/formats/Merge.h"
#include "core/formats/qt/Formats.h"
#include "core/formats/tokens/Words.h"
#include "editor/common/Actions.h"
#include "editor/common/Questions.h"
#include "editor/common/Texts.h"
#include "editor/document/Backup.h"
#include "editor/document/Document.h"
#include "editor/document/ShippedPacks.h"
#include "editor/exchange/ImportDialog.h"
#include "editor/exchange/PublishDialog.h"
#include "editor/menus/ExportCommands.h"
#include "editor/menus/RecentFiles.h"
#include "editor/menus/RescueCommands.h"
#include "editor/widgets/NoticeBar.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMenu>
#include <QProcess>
#include <QToolBar>

namespace carom {

FileCommands::FileCommands(Document& document, NoticeBar& notices, QWidget* window)
    : QObject(window), m_document(document), m_notices(notices), m_window(window),
      m_rescue(new RescueCommands(document, notices, window, [this] { return leavePack(); })),
      m_exports(new ExportCommands(document, notices, window))
{
}

void FileCommands::addTo(QMenu* menu, QToolBar* toolBar)
{
    QAction* create = makeAction(
        this, {"file.new", tr("&New"), tr("Start a new pack"), "new", QKeySequence::New}, [this] {
            if (leavePack())
                start(newPack());
        });
    QAction* open =
        makeAction(this, {"file.open", tr("&Open…"), tr("Open a pack"), "open", QKeySequence::Open},
                   [this] { askAndOpen(chooseFiles(tr("Open Pack"), QFileDialog::ExistingFile)); });
    QAction* save = makeAction(
        this, {"file.save", tr("&Save"), tr("Save the pack"), "save", QKeySequence::Save},
        [this] { this->save(); });
    toolBar->addActions({create, open, save});

    QAction* window =
        makeAction(this,
                   {"file.newWindow", tr("New &Window"), tr("Work on another pack beside this one"),
                    nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                   [this] { openWindow(); });
    menu->addAction(create);
    listNewPacks(menu->addMenu(tr("New Pack &For")));
    menu->addActions({window, open});
    menu->addAction(makeAction(
        this,
        {"file.openFolder", tr("Open &Level Folder…"),
         tr("Open all levels in a game's folder as one pack"), nullptr,
         Qt::CTRL | Qt::SHIFT | Qt::Key_O},
        [this] { askAndOpen(chooseFiles(tr("Open Level Folder"), QFileDialog::Directory)); }));
    addRecentFiles(menu, [this](const QString& path) { askAndOpen({path}); });
    listShippedPacks(menu->addMenu(tr("Open E&xample")));
    menu->addSeparator();
    menu->addAction(save);
    menu->addAction(
        makeAction(this,
                   {"file.saveAs", tr("Save &As…"), tr("Save the pack under a new name"), nullptr,
                    Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                   [this] { saveAs(); }));
    menu->addSeparator();
    addImports(menu->addMenu(tr("&Import")));
    m_exports->addTo(menu);
    menu->addAction(makeAction(
        this,
        {"file.publish", tr("&Publish…"), tr("Make the pack one file that plays in any browser")},
        [this] {
            commitTyping();
            PublishDialog(m_document, m_window).exec();
        }));
    menu->addSeparator();
    m_rescue->addTo(menu);
    menu->addSeparator();
    menu->addAction(makeAction(
        this, {"file.quit", tr("&Quit"), tr("Close this window"), nullptr, Qt::CTRL | Qt::Key_Q},
        [this] { m_window->close(); }));
}

std::optional<OpenedPack> FileCommands::read(const QStringList& names)
{
    std::vector<std::filesystem::path> paths;
    for (const QString& name : names)
        paths.emplace_back(name.toStdString());
    if (paths.empty())
        return {};
    // The order in which they were picked is mere chance.
    std::ranges::sort(paths, grid::naturallyBefore, &std::filesystem::path::native);
    auto opened = openPacks(paths);
    if (!opened) {
        complain(m_window, tr("The file could not be opened."), opened.error());
        return {};
    }
    if (opened->tokens.empty())
        return std::move(*opened);
    ImportDialog dialog(std::move(paths), std::move(*opened), m_window);
    return dialog.exec() == QDialog::Accepted ? std::optional(std::move(dialog.opened()))
                                              : std::nullopt;
}

bool FileCommands::openAll(const QStringList& paths)
{
    std::optional<OpenedPack> opened = read(paths);
    if (!opened)
        return false;
    const QString first = QDir::cleanPath(QFileInfo(paths.front()).absoluteFilePath());
    // Another format is never saved over, since it may not hold all that a pack can.
    if (opened->format == &nativeFormat() && QFileInfo(first).isFile()) {
        m_document.reset(std::move(opened->pack), first);
        m_exports->startWith({});
    } else {
        // Nor is a game's own file exported over, which only writing back leaves as the game needs
        // it.
        const bool exportsAgain = opened->tokens.empty() && QFileInfo(first).isFile();
        start(std::move(opened->pack), paths.size() > 1 ? QFileInfo(first).path() : first,
              exportsAgain ? opened->format : nullptr);
    }
    if (paths.size() == 1)
        noteRecentFile(first);
    m_document.setFileWarnings(std::move(opened->warnings));
    return true;
}

void FileCommands::askAndOpen(const QStringList& paths)
{
    const auto isRuns = [](const QString& path) {
        return path.endsWith(".runs", Qt::CaseInsensitive);
    };
    if (!paths.isEmpty() && std::ranges::all_of(paths, isRuns)) {
        emit testersGamesOpened(paths);
        return;
    }
    if (!paths.isEmpty() && leavePack())
        openAll(paths);
}

bool FileCommands::mayDiscard()
{
    commitTyping();
    if (!m_document.isModified())
        return true;
    const int answer =
        ask(m_window, QMessageBox::Question,
            tr("“%1” has changes that are not saved. Save them?").arg(documentName()),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::mayClose()
{
    if (!mayDiscard())
        return false;
    m_rescue->discardRecoveryCopy();
    return true;
}

bool FileCommands::offerRecovery()
{
    return m_rescue->offerRecovery();
}

QString FileCommands::documentName() const
{
    if (!m_document.path().isEmpty())
        return QFileInfo(m_document.path()).fileName();
    return m_importedName.isEmpty() ? tr("Untitled") : m_importedName;
}

bool FileCommands::leavePack()
{
    if (!mayDiscard())
        return false;
    m_notices.hide();
    return true;
}

void FileCommands::start(Pack pack, const QString& imported, const Format* format)
{
    m_importedName = QFileInfo(imported).completeBaseName();
    m_document.reset(std::move(pack));
    m_exports->startWith({format, imported});
}

void FileCommands::listNewPacks(QMenu* menu)
{
    for (const Format* format : formats()) {
        if (!format->newPack)
            continue;
        const std::string name = std::string("file.new.") + format->key;
        const QString game = format->folders().front().game;
        menu->addAction(
            makeAction(this,
                       {name.c_str(), game,
                        tr("Start a pack with the grid, bricks and limits of %1").arg(game)},
                       [this, format] {
                           if (leavePack())
                               start(format->newPack());
                       }));
    }
}

void FileCommands::addImports(QMenu* menu)
{
    menu->addAction(
        makeAction(this,
                   {"file.import", tr("As a &New Pack…"),
                    tr("Open the level files of another game or editor as one pack")},
                   [this] { askAndOpen(chooseFiles(tr("Import"), QFileDialog::ExistingFiles)); }));
    menu->addAction(makeAction(
        this,
        {"file.importLevels", tr("Into &This Pack…"),
         tr("Add the levels of other files, in any format, after this level")},
        [this] { importLevels(chooseFiles(tr("Import"), QFileDialog::ExistingFiles)); }));
}

void FileCommands::importLevels(const QStringList& paths)
{
    std::optional<OpenedPack> opened = read(paths);
    if (!opened)
        return;
    Pack grown = m_document.pack();
    const int first = m_document.levelIndex() + 1;
    std::vector<Problem> warnings = m_document.fileWarnings();
    for (Problem& warning : opened->warnings) {
        warning.level = 0;
        warnings.push_back(std::move(warning));
    }
    const auto added = mergePacks(grown, m_document.path().toStdString(), first,
                                  {{std::move(opened->pack), opened->base}}, warnings);
    if (!added) {
        complain(
            m_window,
            tr("The levels of “%1” could not be added.").arg(QFileInfo(paths.front()).fileName()),
            added.error());
        return;
    }
    m_document.edit(tr("Import Levels"), [&](Pack& pack) { pack = grown; }, {.level = first});
    m_document.setFileWarnings(std::move(warnings));
}

void FileCommands::listShippedPacks(QMenu* menu)
{
    const auto list = [&](const QString& name, const ActionInfo& info) {
        if (!isShipped(name))
            return;
        menu->addAction(makeAction(this, info, [this, name] {
            if (leavePack())
                start(shippedPack(name));
        }));
    };
    list("samples", {"file.samples", tr("&Samples"), tr("Open a copy of the sample levels")});
    list("campaign", {"file.campaign", tr("&Campaign"), tr("Open a copy of the arcade campaign")});
    list("clockwork",
         {"file.clockwork", tr("Clock&work"), tr("Open a copy of the levels that move")});
    list("towers", {"file.towers", tr("&Towers"), tr("Open a copy of the sample towers")});
}

void FileCommands::openWindow()
{
    // A process of its own, so that a crash of one window leaves the others running.
    if (!QProcess::startDetached(QCoreApplication::applicationFilePath(), {}))
        m_notices.tell(tr("Another window could not be started."));
}

bool FileCommands::save()
{
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool FileCommands::saveAs()
{
    const QString path = chooseFiles(tr("Save Pack"), QFileDialog::AnyFile).value(0);
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path)
{
    commitTyping();
    const Backup backup(path);
    if (const auto saved = m_document.save(path); !saved) {
        complain(m_window, tr("The pack was not saved. Your changes are still here."),
                 saved.error());
        return false;
    }
    if (const auto kept = backup.keep(); !kept)
        m_notices.tell(tr("The pack is saved, but its previous save could not be kept.") + '\n' +
                       translated(kept.error()));
    noteRecentFile(m_document.path());
    return true;
}

QStringList FileCommands::chooseFiles(const QString& title, QFileDialog::FileMode mode)
{
    const QString last = m_document.path().isEmpty() ? recentFiles().value(0) : m_document.path();
    QFileDialog dialog(m_window, title, last.isEmpty() ? QString() : QFileInfo(last).path());
    dialog.setFileMode(mode);
    // LBreakout's sets have no extension to go by.
    dialog.setNameFilters({tr("Carom packs (*.carom)"), tr("All files (*)")});
    if (mode == QFileDialog::ExistingFiles || mode == QFileDialog::Directory)
        dialog.selectNameFilter(dialog.nameFilters().back());
    if (mode == QFileDialog::AnyFile) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("carom");
        dialog.selectFile(documentName());
    }
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

} // namespace carom
