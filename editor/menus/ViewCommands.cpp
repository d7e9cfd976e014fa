#include "editor/menus/ViewCommands.h"

#include "editor/common/Actions.h"
#include "editor/menus/LanguageMenu.h"
#include "editor/theme/Theme.h"
#include "editor/viewport/Viewport.h"
#include "editor/workspace/Workspace.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <QToolBar>

namespace carom {
namespace {

constexpr double zoomStep = 1.3;
constexpr auto bouncesKey = "options/view.previewBounces";

} // namespace

ViewCommands::ViewCommands(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace)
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
    addQuality(viewport, menu->addMenu(tr("&Quality")));
}

void ViewCommands::addQuality(const Viewport& viewport, QMenu* menu)
{
    const QString helps[]{tr("Use the best quality that keeps up 60 frames a second"),
                          tr("Smooth edges, shadows and all particles"),
                          tr("Shadows and all particles"),
                          tr("No shadows, and half of the particles"),
                          tr("Half the resolution, no shadows, and a quarter of the particles")};
    auto* group = new QActionGroup(menu);
    for (size_t index = 0; const QualityChoice choice : qualityChoices) {
        const QByteArray name = "view.quality." + keyOf(choice).toLatin1();
        QAction* action = makeAction(this, {name.constData(), nameOf(choice), helps[index++]});
        group->addAction(action)->setCheckable(true);
        action->setChecked(choice == storedQuality());
        connect(action, &QAction::toggled, this, [this, choice](bool on) {
            if (!on)
                return;
            storeQuality(choice);
            m_workspace.stage().chooseQuality(choice);
        });
    }
    menu->addActions(group->actions());
    m_workspace.stage().chooseQuality(storedQuality());

    QAction* automatic = group->actions().front();
    connect(menu, &QMenu::aboutToShow, this, [automatic, &viewport] {
        automatic->setText(automatic->isChecked()
                               ? tr("Automatic (Now %1)").arg(nameOf(viewport.quality()))
                               : nameOf(QualityChoice()));
    });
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
