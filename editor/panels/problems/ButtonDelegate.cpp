#include "editor/panels/problems/ButtonDelegate.h"

#include <QWidget>

namespace carom {

void ButtonDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const
{
    const QStyle* style = option.widget->style();
    style->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    QStyleOptionButton button;
    button.initFrom(option.widget);
    button.text = index.data().toString();
    button.rect = option.rect.adjusted(2, 2, -2, -2);
    button.state =
        QStyle::State_Raised | (option.state & (QStyle::State_Enabled | QStyle::State_MouseOver));
    if (!button.text.isEmpty())
        style->drawControl(QStyle::CE_PushButton, &button, painter, option.widget);
}

QSize ButtonDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QString text = index.data().toString();
    return {text.isEmpty() ? 0 : option.fontMetrics.horizontalAdvance(text) + 24,
            option.fontMetrics.height() + 11};
}

} // namespace carom
