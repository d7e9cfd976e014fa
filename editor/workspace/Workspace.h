#pragma once

#include "editor/grid/Toolbox.h"
#include "editor/stage/Stage.h"
#include "editor/viewport/GlSupport.h"

#include <QWidget>

class QSplitter;
class QToolBar;

namespace carom {

class FieldView;
class GridView;
class NoticeBar;
class Viewport;

/// The middle of the window: the grid and the 3D view side by side, on one stage.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Document& document, GlSupport gl, QWidget* parent = nullptr);
    ~Workspace() override;

    Stage& stage() { return m_stage; }
    Toolbox& tools() { return m_tools; }
    /// The strip over the views.
    QToolBar* toolStrip() const { return m_toolStrip; }
    GridView& grid() const { return *m_grid; }
    /// Null without OpenGL.
    Viewport* viewport() const { return m_viewport; }
    /// Where Play runs.
    FieldView& playView() const;
    /// The view that the pointer is over, or else both.
    QList<FieldView*> viewsInUse() const;
    /// Hides all but the view under the pointer, or else the one with the focus.
    void setOneViewAlone(bool alone);
    /// A game needs its view, whichever was alone.
    void showPlay(bool playing, bool withoutGrid);
    NoticeBar& notices() const { return *m_notices; }
    /// Makes the action's shortcut act only while a view has the focus.
    void addViewShortcut(QAction* action);

signals:
    /// By the view where Play runs.
    void frameDrawn();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showViews();

    Stage m_stage;
    Toolbox m_tools{m_stage};
    QToolBar* m_toolStrip;
    NoticeBar* m_notices;
    QSplitter* m_splitter;
    QWidget* m_motion = nullptr;
    GridView* m_grid;
    Viewport* m_viewport = nullptr;
    QList<QAction*> m_viewShortcuts;
    const QWidget* m_alone = nullptr;
    bool m_playing = false;
    bool m_playsWithoutGrid = false;
};

} // namespace carom
