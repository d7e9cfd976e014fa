#include "editor/window/StatusBar.h"

#include "editor/document/Document.h"
#include "editor/play/PlayController.h"
#include "editor/workspace/Workspace.h"

#include <QLabel>

namespace carom {
namespace {

constexpr int countingMilliseconds = 500;

} // namespace

StatusBar::StatusBar(Document& document, Workspace& workspace, PlayController& play)
    : m_document(document), m_workspace(workspace), m_play(play), m_cell(new QLabel),
      m_bricks(new QLabel), m_hint(new QLabel), m_frameRate(new QLabel)
{
    setSizeGripEnabled(false);
    m_frameRate->setObjectName("frameRate");
    for (QLabel* label : {m_cell, m_bricks, m_hint, m_frameRate})
        label->setContentsMargins(6, 0, 6, 0);
    m_cell->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("Column %1, row %2").arg(88).arg(88)) + 12);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    addWidget(m_cell);
    addWidget(m_bricks);
    addWidget(m_hint, 1);
    addPermanentWidget(m_frameRate);

    connect(&document, &Document::changed, this, &StatusBar::refresh);
    connect(&document, &Document::openGroupChanged, this, &StatusBar::refresh);
    connect(&workspace.tools(), &Toolbox::hoverChanged, this, &StatusBar::refresh);
    connect(&workspace.tools(), &Toolbox::toolChanged, this, &StatusBar::refresh);
    connect(&document, &Document::selectedCellsChanged, this, &StatusBar::refresh);
    connect(&workspace, &Workspace::frameDrawn, this, &StatusBar::countFrame);
    connect(&play, &PlayController::stateChanged, this, [this] {
        m_counting.invalidate();
        m_frameRate->clear();
        refresh();
    });
    refresh();
}

void StatusBar::refresh()
{
    const Toolbox& tools = m_workspace.tools();
    const CellGrid& layout = m_document.sheet().layout;
    const auto cell = tools.hoveredCell();
    m_cell->setText(cell ? tr("Column %1, row %2").arg(cell->column).arg(cell->row)
                         : tr("%1 × %2 cells").arg(layout.columns()).arg(layout.rows()));
    const BrickCount bricks = countBricks(m_document.pack(), m_document.level());
    const int selected = m_document.selectedCells().count();
    m_bricks->setText(
        selected > 0 ? tr("%Ln cells selected", nullptr, selected)
                     : tr("Bricks: %L1, breakable: %L2").arg(bricks.all).arg(bricks.breakable));
    if (m_play.game())
        m_hint->setText(
            tr("The mouse or the arrow keys steer, right-drag turns the camera, Esc stops."));
    else
        m_hint->setText(tools.tool() ? tools.tool()->hint() : QString());
}

void StatusBar::countFrame()
{
    if (!m_play.game() || m_play.isPaused())
        return;
    if (m_counting.isValid()) {
        ++m_frames;
        if (!m_counting.hasExpired(countingMilliseconds))
            return;
        m_frameRate->setText(tr("%1 fps").arg(qRound(m_frames * 1000.0 / m_counting.elapsed())));
    }
    m_frames = 0;
    m_counting.start();
}

} // namespace carom
