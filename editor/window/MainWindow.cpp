#include "editor/window/MainWindow.h"

#include "editor/commands/ShortcutsDialog.h"
#include "editor/common/Actions.h"
#include "editor/common/Texts.h"
#include "editor/exchange/FileDrop.h"
#include "editor/grid/GridView.h"
#include "editor/menus/EditCommands.h"
#include "editor/menus/FileCommands.h"
#include "editor/menus/GameMenuList.h"
#include "editor/menus/GroupCommands.h"
#include "editor/menus/HelpCommands.h"
#include "editor/menus/ObjectCommands.h"
#include "editor/menus/PlayCommands.h"
#include "editor/menus/SelectionCommands.h"
#include "editor/menus/StampCommands.h"
#include "editor/menus/ToolCommands.h"
#include "editor/menus/ViewCommands.h"
#include "editor/play/PlayController.h"
#include "editor/theme/Icons.h"
#include "editor/viewport/Viewport.h"
#include "editor/widgets/NoticeBar.h"
#include "editor/window/Docks.h"
#include "editor/window/LabDocks.h"
#include "editor/window/StatusBar.h"
#include "editor/window/TriggerDock.h"
#include "editor/window/WindowLayout.h"
#include "editor/workspace/Workspace.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>

namespace carom {

MainWindow::MainWindow(GlSupport gl)
    : m_workspace(new Workspace(m_document, gl)),
      m_play(std::make_unique<PlayController>(m_document, m_workspace->stage(),
                                              m_workspace->playView(), m_audio)),
      m_files(new FileCommands(m_document, m_workspace->notices(), this))
{
    setWindowIcon(icon("carom"));
    setCentralWidget(m_workspace);

    QToolBar* toolBar = addToolBar(tr("Tool Bar"));
    toolBar->setObjectName("toolBar");
    toolBar->setMovable(false);
    m_files->addTo(menuBar()->addMenu(tr("&File")), toolBar);
    toolBar->addSeparator();
    QMenu* editMenu = menuBar()->addMenu(tr("&Edit"));
    (new EditCommands(*m_workspace))->addTo(editMenu, toolBar);
    editMenu->addSeparator();
    (new SelectionCommands(*m_workspace))->addTo(editMenu);
    QMenu* toolsMenu = menuBar()->addMenu(tr("&Tools"));
    (new ToolCommands(*m_workspace))->addTo(toolsMenu);
    (new StampCommands(*m_workspace))->addTo(toolsMenu);
    addObjectCommands(*m_workspace, editMenu->addMenu(tr("&Objects")), m_workspace->toolStrip());
    addGroupCommands(*m_workspace, editMenu->addMenu(tr("&Groups")), m_workspace->toolStrip());
    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    QMenu* levelMenu = menuBar()->addMenu(tr("&Level"));
    addGameCommands(m_document, *m_workspace, levelMenu);
    levelMenu->addSeparator();
    toolBar->addSeparator();
    (new ViewCommands(*m_workspace, this))->addTo(viewMenu, toolBar);
    auto* docks = new Docks(m_document, *this);
    docks->addTo(levelMenu);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar->addWidget(gap);
    (new PlayCommands(m_document, *m_play, m_audio, *m_workspace, this))
        ->addTo(menuBar()->addMenu(tr("&Play")), toolBar);
    addLab(*docks, *m_workspace, *m_play, *m_files, menuBar()->addMenu(tr("L&ab")));
    addTriggers(*docks, *m_workspace, *m_play, levelMenu);
    docks->finish(viewMenu);
    addHelpCommands(*this, menuBar()->addMenu(tr("&Help")));
    setStatusBar(new StatusBar(m_document, *m_workspace, *m_play));

    connect(&m_document, &Document::fileStateChanged, this, &MainWindow::updateTitle);
    connect(&m_document, &Document::refused, this, [this](const Problem& problem) {
        m_workspace->notices().tell(tr("Nothing was changed: %1.").arg(translated(problem)));
    });
    connect(qApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                if (state != Qt::ApplicationActive)
                    m_play->setPaused(true);
            });
    updateTitle();

    acceptDroppedFiles();
    addCustomizing(editMenu, viewMenu);
    m_workspace->grid().setFocus();
}

MainWindow::~MainWindow()
{
    // Widgets would otherwise outlive the members that they refer to.
    m_play->stop();
    m_document.blockSignals(true);
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete statusBar();
    delete m_workspace;
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::WindowBlocked)
        m_play->setPaused(true);
    return QMainWindow::event(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    // Qt parks a dock that is behind another's tab outside the window, where Tab still finds it.
    const auto docks = findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly);
    const auto hidesFocus = [this](const QDockWidget* dock) {
        return dock->isAncestorOf(focusWidget()) && !dock->isFloating() &&
               !rect().intersects(dock->geometry());
    };
    QWidgetList passed;
    while (QMainWindow::focusNextPrevChild(next) && !passed.contains(focusWidget())) {
        if (std::ranges::none_of(docks, hidesFocus))
            return true;
        passed << focusWidget();
    }
    return false;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->mayClose());
    if (!event->isAccepted())
        return;
    m_play->stop();
    m_layout->remember();
}

void MainWindow::acceptDroppedFiles()
{
    auto* drop = new FileDrop(this);
    connect(drop, &FileDrop::dropped, m_files, &FileCommands::askAndOpen);
    setAcceptDrops(true);
    installEventFilter(drop);
    if (Viewport* viewport = m_workspace->viewport())
        viewport->addInputFilter(drop);
}

void MainWindow::addCustomizing(QMenu* editMenu, QMenu* viewMenu)
{
    m_layout = new WindowLayout(*this, *m_workspace);
    m_layout->addTo(viewMenu);
    QAction* edit = makeAction(this, {"edit.shortcuts", tr("&Keyboard Shortcuts…"),
                                      tr("See and change the keys of every command")});
    editMenu->addSeparator();
    editMenu->addAction(edit);
    auto* shortcuts = new Shortcuts(*menuBar());
    connect(edit, &QAction::triggered, this,
            [this, shortcuts] { ShortcutsDialog(*shortcuts, this).exec(); });
}

void MainWindow::updateTitle()
{
    // Qt takes a single "[*]" for the place of the asterisk.
    setWindowTitle(m_files->documentName().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_document.isModified());
}

} // namespace carom
