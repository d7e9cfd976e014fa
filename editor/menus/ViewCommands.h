#pragma once

#include <QObject>

class QMenu;
class QToolBar;

namespace carom {

class Viewport;
class Workspace;

/// The View menu: zoom, the camera, the trajectory preview and the theme.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    ViewCommands(Workspace& workspace, QObject* parent);

    void addTo(QMenu* menu, QToolBar* toolBar);

private:
    void addZoom(QMenu* menu, QToolBar* toolBar);
    void addCamera(Viewport& viewport, QMenu* menu, QToolBar* toolBar);
    void addQuality(const Viewport& viewport, QMenu* menu);
    void addPreview(QMenu* menu, QToolBar* toolBar);

    Workspace& m_workspace;
};

} // namespace carom
