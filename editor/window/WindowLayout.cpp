#include "editor/window/WindowLayout.h"
#include "editor/common/Actions.h"
#include "editor/widgets/ScreenFit.h"
#include "editor/workspace/Workspace.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>
#include <QSplitter>

namespace carom {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto docksKey = "window/layout";
constexpr auto splitKey = "window/split";

} // namespace

struct WindowLayout::Task {
    QStringList docks; ///< Of those that share a place, the last is in front.
    int gridPercent;
};

WindowLayout::WindowLayout(QMainWindow& window, Workspace& workspace)
    : QObject(&window), m_window(window), m_workspace(workspace),
      m_splitter(window.centralWidget()->findChild<QSplitter*>()),
      m_standardSplit(m_splitter->saveState())
{
    // Docks have sizes worth keeping only once they are laid out.
    window.resize(1280, 720);
    window.layout()->activate();
    m_standardDocks = window.saveState();
    resizeWithinScreen(window, window.size());

    const QSettings settings;
    window.restoreGeometry(settings.value(geometryKey).toByteArray());
    window.restoreState(settings.value(docksKey).toByteArray());
    m_splitter->restoreState(settings.value(splitKey).toByteArray());
}

void WindowLayout::addTo(QMenu* menu)
{
    QMenu* layouts = menu->addMenu(tr("La&yout"));
    const auto add = [&](const ActionInfo& info, const Task& task) {
        layouts->addAction(makeAction(this, info, [this, task] { arrangeFor(task); }));
    };
    add({"view.layout.drawing", tr("For &Drawing"),
         tr("A large grid, with the levels and the palette"), nullptr, Qt::Key_7},
        {{"levels", "palette"}, 68});
    add({"view.layout.tuning", tr("For &Tuning"),
         tr("The properties, with the playtest under the views"), nullptr, Qt::Key_8},
        {{"inspector", "properties", "tuning", "playtest"}, 50});
    add({"view.layout.testing", tr("For T&esting"),
         tr("A large 3D view, with the levels and the timeline"), nullptr, Qt::Key_9},
        {{"levels", "problems", "playtest", "triggers", "timeline"}, 30});
    m_alone = makeAction(
        this, {"view.layout.alone", tr("&One View Alone"),
               tr("Give the whole window to the view under the pointer, or bring back the rest"),
               nullptr, Qt::Key_0});
    m_alone->setCheckable(true);
    connect(m_alone, &QAction::toggled, this, &WindowLayout::setAlone);
    layouts->addAction(m_alone);
    layouts->addSeparator();
    layouts->addAction(
        makeAction(this,
                   {"view.resetLayout", tr("&Standard"),
                    tr("Put the panels back in their standard places"), nullptr, Qt::Key_6},
                   [this] { reset(); }));
}

void WindowLayout::remember()
{
    m_alone->setChecked(false);
    QSettings settings;
    settings.setValue(geometryKey, m_window.saveGeometry());
    settings.setValue(docksKey, m_window.saveState());
    settings.setValue(splitKey, m_splitter->saveState());
}

void WindowLayout::reset()
{
    m_alone->setChecked(false);
    m_window.restoreState(m_standardDocks);
    m_splitter->restoreState(m_standardSplit);
}

void WindowLayout::arrangeFor(const Task& task)
{
    reset();
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>())
        dock->setVisible(task.docks.contains(dock->objectName().section('.', 1)));
    // Tabs are only made anew when the window is laid out.
    m_window.layout()->activate();
    for (const QString& name : task.docks)
        m_window.findChild<QDockWidget*>("dock." + name)->raise();
    constexpr int pixelsAPercent = 100;
    m_splitter->setSizes(
        {task.gridPercent * pixelsAPercent, (100 - task.gridPercent) * pixelsAPercent});
}

void WindowLayout::setAlone(bool alone)
{
    m_workspace.setOneViewAlone(alone);
    if (!alone) {
        m_window.restoreState(m_docksBeforeAlone);
        return;
    }
    m_docksBeforeAlone = m_window.saveState();
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>())
        dock->hide();
}

} // namespace carom
