#include "editor/workspace/Workspace.h"

#include "editor/commands/Shortcuts.h"
#include "editor/common/Texts.h"
#include "editor/grid/GridView.h"
#include "editor/grid/ToolInput.h"
#include "editor/stage/HandleInput.h"
#include "editor/viewport/Renderer.h"
#include "editor/viewport/Viewport.h"
#include "editor/widgets/NoticeBar.h"
#include "editor/workspace/MotionBar.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QSplitter>
#include <QToolBar>

namespace carom {

Workspace::Workspace(Document& document, GlSupport gl, QWidget* parent)
    : QWidget(parent), m_stage(document), m_toolStrip(new QToolBar(tr("Tools"))),
      m_notices(new NoticeBar), m_splitter(new QSplitter), m_grid(new GridView(m_tools))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_toolStrip);
    layout->addWidget(m_notices);
    m_toolStrip->setObjectName("toolStrip");
    layout->addWidget(m_splitter, 1);
    m_motion = new MotionBar(m_stage, this);
    layout->addWidget(m_motion);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_grid);
    new ToolInput(m_tools, *m_grid, ToolInput::Camera::None, m_grid);
    m_grid->addInputFilter(this);
    new HandleInput(m_stage, *m_grid, m_grid);
    connect(&m_stage, &Stage::warned, this,
            [this](const Problem& warning) { m_notices->tell(translated(warning)); });

    if (gl == GlSupport::None) {
        m_notices->tell(
            hasRenderer()
                ? tr("The 3D view needs OpenGL 3.3, which this system does not offer. You "
                     "can edit and play in the 2D view.")
                : tr("This Carom was built without Qt 3D, so it has no 3D view. You can edit and play in the 2D view."));
        connect(m_grid, &GridView::frameDrawn, this, &Workspace::frameDrawn);
        return;
    }
    m_viewport = new Viewport(m_stage, gl);
    m_splitter->addWidget(m_viewport);
    new ToolInput(m_tools, *m_viewport, ToolInput::Camera::Orbit, m_viewport);
    m_viewport->addInputFilter(this);
    new HandleInput(m_stage, *m_viewport, m_viewport);
    m_grid->showPanels(false);
    connect(m_viewport, &Viewport::frameDrawn, this, &Workspace::frameDrawn);
}

Workspace::~Workspace()
{
    // The views go before the stage that they show.
    delete m_splitter;
    delete m_motion;
}

FieldView& Workspace::playView() const
{
    if (m_viewport)
        return *m_viewport;
    return *m_grid;
}

QList<FieldView*> Workspace::viewsInUse() const
{
    const auto pointedAt = [](const QWidget* view) {
        return view->isVisible() && view->rect().contains(view->mapFromGlobal(QCursor::pos()));
    };
    if (!m_viewport || pointedAt(m_grid))
        return {m_grid};
    if (pointedAt(m_viewport))
        return {m_viewport};
    return {m_grid, m_viewport};
}

void Workspace::setOneViewAlone(bool alone)
{
    const QList<FieldView*> used = viewsInUse();
    const bool is3d =
        m_viewport && (used.size() == 1 ? used.front() == m_viewport
                                        : m_viewport->isAncestorOf(window()->focusWidget()));
    m_alone = !alone ? nullptr : is3d ? static_cast<QWidget*>(m_viewport) : m_grid;
    showViews();
}

void Workspace::showPlay(bool playing, bool withoutGrid)
{
    m_playing = playing;
    m_playsWithoutGrid = withoutGrid;
    showViews();
}

void Workspace::showViews()
{
    if (!m_viewport)
        return;
    m_grid->setHidden(m_playing ? m_playsWithoutGrid || m_alone : m_alone == m_viewport);
    m_viewport->setHidden(!m_playing && m_alone == m_grid);
}

void Workspace::addViewShortcut(QAction* action)
{
    // Qt's own scopes do not reach into the 3D view, which is a window.
    action->setShortcutContext(Qt::WidgetShortcut);
    m_viewShortcuts << action;
}

bool Workspace::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const QKeySequence keys = shortcutOf(*static_cast<QKeyEvent*>(event));
    for (QAction* action : std::as_const(m_viewShortcuts)) {
        if (action->isEnabled() && action->shortcuts().contains(keys)) {
            action->trigger();
            return true;
        }
    }
    return false;
}

} // namespace carom
