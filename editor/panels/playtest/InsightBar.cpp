#include "editor/panels/playtest/InsightBar.h"

#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/panels/playtest/Lab.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace carom {

InsightBar::InsightBar(Lab& lab, QWidget* parent) : QWidget(parent), m_lab(lab), m_text(new QLabel)
{
    m_text->setObjectName("playtest.insight");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setIndent(6);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_text, 1);
    m_cells =
        addButton("playtest.insight.cells", tr("Show"), tr("Select the cells that this is about"));
    m_watch =
        addButton("playtest.insight.watch", tr("Watch"), tr("Play a game in which this happens"));
    m_next = addButton("playtest.insight.next", "1/2", tr("Show the next thing that stands out"));
    // So that the chart over it keeps its size.
    setFixedHeight(m_watch->sizeHint().height());

    connect(m_cells, &QToolButton::clicked, this, &InsightBar::selectCells);
    connect(m_watch, &QToolButton::clicked, this,
            [this] { emit watchRequested(*m_insights[m_current].seed); });
    connect(m_next, &QToolButton::clicked, this, [this] {
        m_current = (m_current + 1) % m_insights.size();
        showCurrent();
    });
    showCurrent();
}

void InsightBar::refresh()
{
    // Fewer games would make much of chance.
    constexpr int leastGames = 50;
    const Results& results = m_lab.results();
    m_known = std::ssize(results.games) >= std::min(leastGames, m_lab.options().games);
    m_insights = m_known ? insightsOf(m_lab.current().trial, results) : std::vector<Insight>();
    m_current = m_current < m_insights.size() ? m_current : 0;
    showCurrent();
}

void InsightBar::resizeEvent(QResizeEvent* /*event*/)
{
    showCurrent();
}

QToolButton* InsightBar::addButton(const char* name, const QString& text, const QString& help)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(help);
    button->setAccessibleName(help);
    layout()->addWidget(button);
    return button;
}

void InsightBar::showCurrent()
{
    const Insight* insight = m_insights.empty() ? nullptr : &m_insights[m_current];
    m_cells->setVisible(insight &&
                        (!insight->cells.empty() || !insight->groups.empty() || insight->trigger));
    m_watch->setVisible(insight && insight->seed);
    m_next->setVisible(m_insights.size() > 1);
    m_next->setText(QString("%L1/%L2 ›").arg(m_current + 1).arg(m_insights.size()));
    layout()->activate();

    const QString text = insight   ? briefly({.message = insight->message})
                         : m_known ? tr("Nothing stands out.")
                                   : QString();
    m_text->setText(m_text->fontMetrics().elidedText(text, Qt::ElideRight, m_text->width() - 8));
    m_text->setToolTip(insight ? asRichText(text) : QString());
    m_text->setAccessibleName(text);
    m_text->setForegroundRole(insight ? QPalette::WindowText : QPalette::PlaceholderText);
}

void InsightBar::selectCells()
{
    Document& document = m_lab.document();
    const Insight insight = m_insights[m_current];
    document.setOpenGroup({});
    document.setLayer(Layer::Bricks);
    if (!insight.cells.empty())
        document.setCursor(insight.cells.front());
    document.selectCells(CellMask(document.level().layout, insight.cells));
    document.selectParts({{}, insight.groups});
    if (insight.trigger)
        document.setCurrentTrigger(insight.trigger);
}

} // namespace carom
