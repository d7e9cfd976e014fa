#include "editor/window/Docks.h"

#include "editor/panels/LevelsPanel.h"
#include "editor/panels/PalettePanel.h"
#include "editor/panels/properties/BrickKindPanel.h"
#include "editor/panels/properties/PropertiesPanel.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>

namespace carom {

Docks::Docks(Document& document, QMainWindow& window)
    : QObject(&window), m_document(document), m_window(window)
{
}

void Docks::addTo(QMenu* levelMenu, QMenu* viewMenu)
{
    auto* levels = new LevelsPanel(m_document);
    auto* palette = new PalettePanel(m_document);
    levelMenu->addActions(levels->levelActions());
    levelMenu->addSeparator();
    levelMenu->addActions(palette->kindActions());

    QDockWidget* levelsDock = add("levels", tr("Levels"), levels, Qt::LeftDockWidgetArea);
    QDockWidget* paletteDock = add("palette", tr("Bricks"), palette, Qt::LeftDockWidgetArea);
    QDockWidget* properties = add("properties", tr("Properties"), new PropertiesPanel(m_document),
                                  Qt::RightDockWidgetArea);
    QDockWidget* kind =
        add("brickKind", tr("Brick Kind"), new BrickKindPanel(m_document), Qt::RightDockWidgetArea);
    m_window.tabifyDockWidget(properties, kind);
    properties->raise();
    m_window.resizeDocks({levelsDock, properties}, {190, 330}, Qt::Horizontal);
    m_window.resizeDocks({levelsDock, paletteDock}, {1, 1}, Qt::Vertical);
    connect(palette, &PalettePanel::editRequested, kind, [kind] {
        kind->show();
        kind->raise();
    });

    QMenu* panels = viewMenu->addMenu(tr("&Panels"));
    for (const QDockWidget* dock : m_window.findChildren<QDockWidget*>())
        panels->addAction(dock->toggleViewAction());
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
