#pragma once

#include "editor/common/Actions.h"
#include "editor/grid/tools/GridTool.h"

#include <QObject>

class QAction;
class QMenu;

namespace carom {

class Document;
class Toolbox;
class Workspace;

/// The Tools menu and the strip over the views.
class ToolCommands : public QObject {
    Q_OBJECT

public:
    explicit ToolCommands(Workspace& workspace);

    void addTo(QMenu* menu);

private:
    QAction* addTool(const ActionInfo& info, GridTool* tool);
    template <typename Tool, typename... Arguments>
    Tool* make(Arguments&&... arguments);
    QList<QAction*> makeOptions();

    Workspace& m_workspace;
    Toolbox& m_tools;
    Document& m_document;
    std::vector<std::unique_ptr<GridTool>> m_owned;
    QActionGroup* m_group = nullptr;
    QAction* m_lastDrawing = nullptr;
};

} // namespace carom
