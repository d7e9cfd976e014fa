#include "editor/fields/FanTabs.h"

#include "editor/fields/FanEditor.h"
#include "editor/widgets/FormRow.h"
#include "editor/widgets/Section.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QStackedLayout>

namespace carom {

FanTabs::FanTabs(QWidget* parent)
    : QWidget(parent), m_fans(new QButtonGroup(this)), m_grid(new QGridLayout),
      m_pages(new QStackedLayout)
{
    auto* fans = new QWidget;
    fans->setLayout(m_grid);
    m_grid->setContentsMargins({});
    m_grid->setSpacing(5);
    for (int column = 0; column < 6; ++column)
        m_grid->setColumnStretch(column, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(fans);
    layout->addLayout(m_pages);
    connect(m_fans, &QButtonGroup::idToggled, this,
            [this] { m_pages->setCurrentIndex(m_fans->checkedId()); });
}

QVBoxLayout& FanTabs::add(FanEditor* fan)
{
    auto* title = new QLabel(fan->text());
    title->setTextFormat(Qt::PlainText);
    QFont bold;
    bold.setBold(true);
    title->setFont(bold);
    title->setIndent(FormRow::gutter + rowSpacing);

    auto* page = new QWidget;
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins({});
    rows->setSpacing(rowSpacing);
    rows->addWidget(title);

    const int index = m_pages->addWidget(page);
    fan->setCheckable(true);
    fan->setFocusPolicy(Qt::TabFocus);
    m_fans->addButton(fan, index);
    // Two in the first row and three in the others, on a grid of sixths.
    if (index < 2)
        m_grid->addWidget(fan, 0, 3 * index, 1, 3);
    else
        m_grid->addWidget(fan, (index + 1) / 3, 2 * ((index + 1) % 3), 1, 2);
    fan->setChecked(index == 0);
    return *rows;
}

void FanTabs::select(const QWidget& widget)
{
    for (int index = 0; index < m_pages->count(); ++index) {
        if (m_pages->widget(index)->isAncestorOf(&widget))
            m_fans->button(index)->setChecked(true);
    }
}

} // namespace carom
