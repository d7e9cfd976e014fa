#include "editor/window/Docks.h"

#include "editor/common/Actions.h"
#include "editor/document/Document.h"
#include "editor/panels/custom/PropertyTypesDialog.h"
#include "editor/panels/history/HistoryPanel.h"
#include "editor/panels/inspector/GroupPanel.h"
#include "editor/panels/inspector/InspectorTabs.h"
#include "editor/panels/levels/LevelsPanel.h"
#include "editor/panels/palette/PalettePanel.h"
#include "editor/panels/palette/PaletteTabs.h"
#include "editor/panels/problems/ProblemsPanel.h"
#include "editor/panels/properties/PropertiesPanel.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScrollArea>
#include <QStatusBar>

namespace carom {

Docks::Docks(Document& document, QMainWindow& window)
    : QObject(&window), m_document(document), m_window(window)
{
}

void Docks::addTo(QMenu* levelMenu)
{
    auto* levels = new LevelsPanel(m_document);
    auto* palettes = new PaletteTabs(m_document);
    levelMenu->addActions(levels->levelActions());

    auto* settings = new PropertiesPanel(m_document);
    levelMenu->addSeparator();
    levelMenu->addActions(settings->presetActions());
    connect(settings, &PropertiesPanel::told, this, [this](const QString& text) {
        constexpr int milliseconds = 6000;
        m_window.statusBar()->showMessage(text, milliseconds);
    });

    m_levels = add("levels", tr("Levels"), levels, Qt::LeftDockWidgetArea);
    add("palette", tr("Palette"), palettes, Qt::LeftDockWidgetArea);
    QDockWidget* properties =
        add("properties", tr("Properties"), settings, Qt::RightDockWidgetArea);
    auto* tabs = new InspectorTabs(m_document);
    connect(tabs->findChild<GroupPanel*>(), &GroupPanel::commandWanted, this,
            [this](const QString& name) { m_window.findChild<QAction*>(name)->trigger(); });
    QDockWidget* inspector = add("inspector", tr("Inspector"), tabs, Qt::RightDockWidgetArea);
    const auto inspect = [inspector, tabs](InspectorTabs::Tab tab) {
        tabs->setCurrentIndex(tab);
        inspector->show();
        inspector->raise();
    };
    m_window.tabifyDockWidget(properties, inspector);
    properties->raise();
    levelMenu->addSeparator();
    QStringList titles{tr("Brick &Kinds"), tr("Pow&er-ups")};
    for (const PalettePanel* palette : palettes->palettes()) {
        levelMenu->addMenu(titles.takeFirst())->addActions(palette->entryActions());
        connect(palette, &PalettePanel::editRequested, inspector,
                [inspect] { inspect(InspectorTabs::SelectionTab); });
    }
    levelMenu->addAction(
        makeAction(this,
                   {"level.customProperties", tr("Custom Pr&operties…"),
                    tr("Declare values that your own game needs, such as a sprite or a par time")},
                   [this, inspect] {
                       if (PropertyTypesDialog(m_document, Holder::Level, &m_window).exec() ==
                           QDialog::Accepted)
                           inspect(m_document.pack().propertyTypes.contains(Holder::Level)
                                       ? InspectorTabs::LevelTab
                                       : InspectorTabs::SelectionTab);
                   }));
    connect(&m_document, &Document::selectionChanged, inspector, [this, inspector, tabs] {
        if (m_document.selectedParts().empty())
            return;
        tabs->setCurrentIndex(InspectorTabs::SelectionTab);
        inspector->raise();
    });

    addProblems(levelMenu);
}

QDockWidget* Docks::addBelow(const char* name, const QString& title, QWidget* panel)
{
    // In a small window it scrolls, or its longest row would set the window's least width.
    auto* holder = new QScrollArea;
    holder->setWidget(panel);
    holder->setWidgetResizable(true);
    holder->setFrameShape(QFrame::NoFrame);
    holder->setFocusPolicy(Qt::NoFocus);
    QDockWidget* dock = add(name, title, holder, Qt::BottomDockWidgetArea);
    m_window.tabifyDockWidget(m_window.findChild<QDockWidget*>("dock.problems"), dock);
    return dock;
}

void Docks::finish(QMenu* viewMenu)
{
    const auto named = [this](const QString& name) {
        return m_window.findChild<QDockWidget*>("dock." + name);
    };
    addBelow("history", tr("History"), new HistoryPanel(m_document.undoStack()));
    named("playtest")->raise();

    // Last, since stacking a dock drops the sizes given so far.
    m_window.resizeDocks({named("levels"), named("properties")}, {190, 330}, Qt::Horizontal);
    m_window.resizeDocks({named("levels"), named("palette")}, {1, 1}, Qt::Vertical);
    m_window.resizeDocks({named("playtest")}, {220}, Qt::Vertical);

    QMenu* panels = viewMenu->addMenu(tr("&Panels"));
    for (const QDockWidget* dock : m_window.findChildren<QDockWidget*>())
        panels->addAction(dock->toggleViewAction());
}

void Docks::addProblems(QMenu* levelMenu)
{
    m_window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* problems = new ProblemsPanel(m_document);
    QDockWidget* dock =
        add("problems", problems->windowTitle(), problems, Qt::BottomDockWidgetArea);
    connect(problems, &QWidget::windowTitleChanged, dock, &QWidget::setWindowTitle);
    connect(problems, &ProblemsPanel::wanted, dock, [dock] {
        dock->show();
        dock->raise();
    });
    levelMenu->addSeparator();
    levelMenu->addActions(problems->problemActions());
}

QDockWidget* Docks::add(const char* name, const QString& title, QWidget* panel,
                        Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(QString("dock.") + name);
    dock->setWidget(panel);
    m_window.addDockWidget(area, dock);
    return dock;
}

} // namespace carom
