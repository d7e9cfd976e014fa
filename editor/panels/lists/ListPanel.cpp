#include "editor/panels/lists/ListPanel.h"

#include "editor/panels/lists/PackListModel.h"
#include "editor/theme/Icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QListView>
#include <QScopedValueRollback>
#include <QToolButton>

namespace carom {
namespace {

/// The document always has a current row, so no click may leave the list without one.
class AlwaysSelectedList : public QListView {
protected:
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                         const QEvent* event) const override
    {
        if (!index.isValid())
            return QItemSelectionModel::NoUpdate;
        // Newer Qts ask this without the event, to learn whether to move the selection's anchor.
        if (!event && m_extending)
            return QItemSelectionModel::SelectCurrent;
        return event && selectionMode() == ExtendedSelection
                   ? QListView::selectionCommand(index, event)
                   : QItemSelectionModel::ClearAndSelect;
    }

    bool event(QEvent* event) override
    {
        // Here Ctrl+A is for the rows, whatever it means in the window.
        if (event->type() == QEvent::ShortcutOverride && selectionMode() == ExtendedSelection &&
            static_cast<QKeyEvent*>(event)->matches(QKeySequence::SelectAll)) {
            event->accept();
            return true;
        }
        return QListView::event(event);
    }

    void dropEvent(QDropEvent* event) override
    {
        // A list view would move the rows one by one, in as many undo steps.
        QAbstractItemView::dropEvent(event); // NOLINT(bugprone-parent-virtual-call)
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const QScopedValueRollback extending(m_extending, extends(*event));
        QListView::keyPressEvent(event);
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        const QScopedValueRollback extending(m_extending, extends(*event));
        QListView::mousePressEvent(event);
    }

private:
    bool extends(const QInputEvent& event) const
    {
        return selectionMode() == ExtendedSelection &&
               event.modifiers().testFlag(Qt::ShiftModifier);
    }

    bool m_extending = false;
};

std::vector<int> rowsSelectedIn(const QListView& list)
{
    std::vector<int> rows;
    for (const QModelIndex& index : list.selectionModel()->selectedIndexes())
        rows.push_back(index.row());
    std::ranges::sort(rows);
    return rows;
}

} // namespace

ListPanel::ListPanel(Document& document, PackListModel* model, QWidget* parent)
    : QWidget(parent), m_document(document), m_model(model), m_list(new AlwaysSelectedList),
      m_buttons(new QHBoxLayout)
{
    model->setParent(this);
    m_list->setModel(model);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    setFocusProxy(m_list);

    m_buttons->setContentsMargins(4, 2, 4, 2);
    m_buttons->setSpacing(2);
    m_buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_list);
    layout->addLayout(m_buttons);

    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ListPanel::lead);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                if (m_list->selectionModel()->isSelected(current))
                    lead();
            });
    connect(&document, &Document::levelSelectionChanged, this, &ListPanel::follow);
    connect(&document, &Document::changed, this, &ListPanel::follow);
    connect(&document, &Document::brushChanged, this, &ListPanel::follow);
    follow();
}

QAction* ListPanel::addCommand(const Command& command)
{
    auto* action = new QAction(icon(command.icon), command.text, this);
    action->setObjectName(command.icon);
    action->setShortcut(command.shortcut);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setStatusTip(command.help);
    action->setToolTip(
        command.shortcut.isEmpty()
            ? command.help
            : tr("%1 (%2)").arg(command.help, command.shortcut.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, run = command.run] {
        // Buttons take no focus. But a name being typed has to be finished before its row moves,
        // and the next key is meant for the list.
        m_list->setFocus();
        run();
    });
    m_list->addAction(action);
    if (command.possible) {
        action->setEnabled(command.possible());
        m_conditions.emplace_back(action, command.possible);
    }

    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setAccessibleName(action->iconText());
    m_buttons->insertWidget(m_buttons->count() - 1, button);
    return action;
}

QList<QAction*> ListPanel::commands() const
{
    return m_list->actions();
}

void ListPanel::lead()
{
    if (m_following)
        return;
    const std::vector<int> rows = rowsSelectedIn(*m_list);
    if (!rows.empty()) {
        int current = m_list->currentIndex().row();
        if (!std::ranges::binary_search(rows, current))
            current = rows.front();
        m_model->selectRows(rows, current);
    }
    follow();
}

void ListPanel::follow()
{
    const QScopedValueRollback following(m_following, true);
    m_model->refresh();
    // Selecting afresh would move the row from which Shift extends the selection.
    const std::vector<int> rows = m_model->selectedRows();
    if (rows != rowsSelectedIn(*m_list) || m_list->currentIndex().row() != m_model->currentRow()) {
        m_list->setCurrentIndex(m_model->index(m_model->currentRow()));
        QItemSelection selection;
        for (const int row : rows)
            selection.select(m_model->index(row), m_model->index(row));
        m_list->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    }
    for (const auto& [action, possible] : m_conditions)
        action->setEnabled(possible());
}

} // namespace carom
