#include "editor/panels/history/HistoryPanel.h"

#include "editor/theme/Icons.h"

#include <QStyledItemDelegate>
#include <QUndoStack>

namespace carom {
namespace {

/// Dims the steps that are undone, and keeps the names in line whichever has the saved mark.
class StepDelegate : public QStyledItemDelegate {
public:
    explicit StepDelegate(QUndoView* view) : QStyledItemDelegate(view), m_view(view) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = m_view->iconSize();
        if (m_view->stack() && index.row() > m_view->stack()->index())
            option->palette.setBrush(QPalette::Text, option->palette.placeholderText());
    }

private:
    QUndoView* m_view;
};

} // namespace

HistoryPanel::HistoryPanel(QUndoStack& stack, QWidget* parent) : QUndoView(&stack, parent)
{
    setAccessibleName(tr("Undo history"));
    setEmptyLabel(tr("As Opened"));
    setCleanIcon(icon("save"));
    setIconSize({16, 16});
    setItemDelegate(new StepDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
}

} // namespace carom
