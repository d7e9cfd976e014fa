#include "editor/widgets/ScrollingForm.h"

#include "editor/widgets/Section.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QScrollBar>

namespace carom {
namespace {

void chainFocus(const QLayout& layout, QWidget*& last)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        QWidget* widget = item->widget();
        if (const QLayout* inner = widget ? widget->layout() : item->layout()) {
            chainFocus(*inner, last);
        } else if (widget && (widget->focusPolicy() & Qt::TabFocus)) {
            if (last)
                QWidget::setTabOrder(last, widget);
            last = widget;
        }
    }
}

} // namespace

ScrollingForm::ScrollingForm(QWidget& panel)
{
    auto* content = new QWidget;
    m_column = new QVBoxLayout(content);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* layout = new QVBoxLayout(&panel);
    layout->setContentsMargins({});
    layout->addWidget(this);
}

Section& ScrollingForm::addSection(const QString& title)
{
    auto* section = new Section(title);
    m_column->insertWidget(m_column->count() - 1, section);
    return *section;
}

void ScrollingForm::reveal(QWidget& target)
{
    for (QWidget* holder = &target; holder; holder = holder->parentWidget()) {
        if (auto* section = qobject_cast<Section*>(holder))
            section->expand();
        // The target's place is only known once each layout around it has caught up.
        QCoreApplication::sendPostedEvents(holder, QEvent::LayoutRequest);
    }
    const QPoint centre = target.mapTo(widget(), target.rect().center());
    ensureVisible(0, centre.y(), 0, viewport()->height() / 4);
    target.setFocus();
}

void ScrollingForm::orderTabs()
{
    QWidget* last = nullptr;
    chainFocus(*parentWidget()->layout(), last);
    chainFocus(*m_column, last);
}

QSize ScrollingForm::sizeHint() const
{
    return QSize(320, widget()->sizeHint().height()).expandedTo(minimumSizeHint());
}

QSize ScrollingForm::minimumSizeHint() const
{
    return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(),
            QScrollArea::minimumSizeHint().height()};
}

} // namespace carom
