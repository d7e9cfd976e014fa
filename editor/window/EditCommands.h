#pragma once

#include "editor/grid/GridTool.h"

#include <QObject>

#include <memory>

class QMenu;
class QToolBar;

namespace carom {

class Document;
class GridView;

/// The Edit menu: undo, redo and the grid's tools.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(Document& document, GridView& grid, QObject* parent);

    void addTo(QMenu* menu, QToolBar* toolBar);

private:
    Document& m_document;
    GridView& m_grid;
    std::vector<std::unique_ptr<GridTool>> m_tools;
};

} // namespace carom
