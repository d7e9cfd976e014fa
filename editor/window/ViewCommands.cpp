#include "editor/window/ViewCommands.h"

#include "editor/theme/Theme.h"
#include "editor/viewport/Viewport.h"
#include "editor/window/Actions.h"
#include "editor/window/LanguageMenu.h"
#include "editor/window/Workspace.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <QToolBar>

namespace carom {
namespace {

constexpr double zoomStep = 1.3;
constexpr auto bouncesKey = "options/view.previewBounces";

} // namespace

ViewCommands::ViewCommands(Workspace& workspace, bool smoothByDefault, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_smoothByDefault(smoothByDefault)
{
}

void ViewCommands::addTo(QMenu* menu, QToolBar* toolBar)
{
    addPreview(menu, toolBar);
    menu->addSeparator();
    addZoom(menu, toolBar);
    menu->addSeparator();
    if (Viewport* viewport = m_workspace.viewport())
        addCamera(*viewport, menu, toolBar);
    Stage& stage = m_workspace.stage();
    menu->addAction(
        makeOption(this,
                   {"view.debug", tr("&Debug Overlay"),
                    tr("Show collision shapes, contact normals and the cells that are tested"),
                    nullptr, Qt::Key_F3},
                   false, [&stage](bool on) { stage.showDebugOverlay(on); }));
    menu->addAction(
        makeOption(this,
                   {"view.reducedMotion", tr("Reduce &Motion"),
                    tr("Leave out particles, trails and other movement that is only for show")},
                   false, [&stage](bool on) { stage.setReducedMotion(on); }));
    menu->addAction(makeOption(
        this, {"view.lightTheme", tr("&Light Theme"), tr("Use dark text on a light ground")}, false,
        [](bool light) { applyTheme(light ? Theme::Light : Theme::Dark); }));
    menu->addMenu(new LanguageMenu(m_workspace.notices(), menu));
}

void ViewCommands::addZoom(QMenu* menu, QToolBar* toolBar)
{
    const auto add = [&](const ActionInfo& info, const std::function<void(FieldView*)>& run) {
        QAction* action = makeAction(
            this, info, [this, run] { std::ranges::for_each(m_workspace.viewsInUse(), run); });
        menu->addAction(action);
        return action;
    };
    add({"view.zoomIn", tr("Zoom &In"), tr("Look closer"), "zoom-in", QKeySequence::ZoomIn},
        [](FieldView* view) { view->zoomBy(zoomStep); });
    add({"view.zoomOut", tr("Zoom &Out"), tr("See more"), "zoom-out", QKeySequence::ZoomOut},
        [](FieldView* view) { view->zoomBy(1 / zoomStep); });
    toolBar->addAction(add({"view.frame", tr("&Frame Level"), tr("Fit the whole level into view"),
                            "frame", Qt::CTRL | Qt::Key_0},
                           &FieldView::frameLevel));
}

void ViewCommands::addCamera(Viewport& viewport, QMenu* menu, QToolBar* toolBar)
{
    const QList<QAction*> actions{
        makeAction(this,
                   {"view.front", tr("F&ront Camera"), tr("Look straight at the field"),
                    "camera-front", Qt::CTRL | Qt::Key_1},
                   [&viewport] { viewport.lookFrom(OrbitCamera::front); }),
        makeAction(this,
                   {"view.angled", tr("&Angled Camera"), tr("Look over the paddle at the field"),
                    "camera-angled", Qt::CTRL | Qt::Key_2},
                   [&viewport] { viewport.lookFrom(OrbitCamera::angled); }),
        makeOption(this,
                   {"view.autoRotate", tr("A&uto-Rotate"), tr("Circle the field slowly"), "rotate",
                    Qt::CTRL | Qt::Key_3},
                   false, [&viewport](bool on) { viewport.setAutoRotate(on); })};
    menu->addActions(actions);
    toolBar->addActions(actions);
    menu->addSeparator();
    menu->addAction(
        makeOption(this,
                   {"view.smoothEdges", tr("&Smooth Edges"),
                    tr("Anti-alias the 3D view, which is slow without a graphics card")},
                   m_smoothByDefault, [&viewport](bool on) { viewport.setSmoothEdges(on); }));
}

void ViewCommands::addPreview(QMenu* menu, QToolBar* toolBar)
{
    Stage& stage = m_workspace.stage();
    QAction* shown = makeOption(this,
                                {"view.preview", tr("&Trajectory Preview"),
                                 tr("Show where the ball would go; drag it and its arrow"),
                                 "trajectory", Qt::Key_T},
                                true, [&stage](bool on) { stage.showPreview(on); });
    menu->addAction(shown);
    toolBar->addAction(shown);

    QMenu* lengths = menu->addMenu(tr("Preview &Bounces"));
    auto* group = new QActionGroup(lengths);
    for (const int bounces : {1, 2, 3, 5, 8, 12, 20, 50}) {
        QAction* action = lengths->addAction(QString::number(bounces), this, [&stage, bounces] {
            QSettings().setValue(bouncesKey, bounces);
            stage.setPreviewBounces(bounces);
        });
        group->addAction(action)->setCheckable(true);
        if (bounces == QSettings().value(bouncesKey, stage.previewBounces()).toInt()) {
            action->setChecked(true);
            stage.setPreviewBounces(bounces);
        }
    }
    menu->addAction(makeAction(this,
                               {"view.resetPreview", tr("R&eset Preview Ball"),
                                tr("Put the preview's ball back at the start")},
                               [&stage] { stage.resetPreview(); }));
}

} // namespace carom
