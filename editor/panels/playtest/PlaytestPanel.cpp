#include "editor/panels/playtest/PlaytestPanel.h"

#include "core/level/GameProfile.h"
#include "core/report/LabPlots.h"
#include "editor/common/Actions.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/panels/playtest/HeatOverlay.h"
#include "editor/panels/playtest/InsightBar.h"
#include "editor/panels/playtest/PlayersDialog.h"
#include "editor/panels/playtest/PlotView.h"
#include "editor/panels/playtest/WinRates.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace carom {
namespace {

constexpr int heatKinds = 4;

QLabel* makeQuietLabel(const QString& text = {})
{
    auto* label = new QLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    QFont font = label->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.88);
    label->setFont(font);
    return label;
}

} // namespace

PlaytestPanel::PlaytestPanel(Lab& lab, Stage& stage, QWidget* parent)
    : QWidget(parent), m_lab(lab), m_heat(new HeatOverlay(stage)), m_maps(new QComboBox),
      m_charts(new QComboBox), m_plot(new PlotView), m_times(makeQuietLabel()),
      m_lives(makeQuietLabel()), m_insights(new InsightBar(lab)), m_status(makeQuietLabel())
{
    setAccessibleName(tr("Playtest"));
    makeActions();
    m_times->setObjectName("playtest.times");
    m_lives->setObjectName("playtest.lives");
    for (QLabel* label : {m_times, m_lives}) {
        label->setForegroundRole(QPalette::WindowText);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        label->setIndent(6);
    }
    m_plot->setObjectName("playtest.plot");
    m_plot->setAccessibleName(tr("Chart"));
    auto* rates = new QVBoxLayout;
    rates->setSpacing(0);
    rates->addWidget(new WinRates(lab), 1);
    rates->addWidget(m_times);
    rates->addWidget(m_lives);
    auto* body = new QHBoxLayout;
    body->setSpacing(12);
    body->addLayout(rates, 2);
    body->addWidget(m_plot, 3);
    QLabel* caveat = makeQuietLabel(LabPlots::caveat());
    caveat->setToolTip(caveat->text());
    caveat->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* footer = new QHBoxLayout;
    footer->addWidget(caveat, 1);
    footer->addWidget(m_status);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 3, 8, 2);
    layout->setSpacing(3);
    layout->addLayout(makeBar());
    layout->addLayout(body, 1);
    layout->addWidget(m_insights);
    layout->addLayout(footer);

    connect(&lab, &Lab::changed, this, &PlaytestPanel::refresh);
    connect(m_plot, &PlotView::chosen, this, [this](int spot) {
        const bool ofRuns = Chart(m_charts->currentIndex()) == Chart::Runs;
        m_lab.document().setLevelIndex(ofRuns ? m_lab.runs()->levels[spot].level : spot);
    });
    connect(m_insights, &InsightBar::watchRequested, this,
            [this](uint64_t seed) { emit watchRequested(m_lab.contestant(m_lab.player()), seed); });
    refresh();
}

void PlaytestPanel::addTo(QMenu* menu) const
{
    menu->addActions(m_watches);
    menu->addActions({m_pin, m_players});
}

void PlaytestPanel::setSeen(bool seen)
{
    m_seen = seen;
    updateDemand();
    refresh();
}

QLayout* PlaytestPanel::makeBar()
{
    m_maps->setObjectName("playtest.heat");
    m_maps->setAccessibleName(tr("Heat map"));
    m_maps->addItem(tr("No heat map"));
    for (int kind = 0; kind < heatKinds; ++kind)
        m_maps->addItem(LabPlots::heatName(HeatKind(kind), false));
    m_maps->addItem(tr("Which bricks matter"));
    m_maps->setItemData(
        heatKinds + 1,
        tr("What removing each brick would do to the win rate; faint where that may be chance"),
        Qt::ToolTipRole);
    connect(&m_weights, &BrickWeights::changed, this, &PlaytestPanel::showHeat);
    connect(m_maps, &QComboBox::currentIndexChanged, this, [this] {
        updateDemand();
        showHeat();
    });
    m_charts->setObjectName("playtest.chart");
    m_charts->setAccessibleName(tr("Kind of chart"));
    m_charts->addItems({tr("Time to clear"), tr("Left over time"), tr("Difficulty curve"),
                        tr("How far runs get")});
    connect(m_charts, &QComboBox::currentIndexChanged, this, [this] { setSeen(m_seen); });

    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    for (QAction* action : m_watches + QList{m_pin, m_players}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setAccessibleName(action->iconText());
        bar->addWidget(button);
    }
    bar->addSpacing(8);
    bar->addWidget(m_maps);
    bar->addSpacing(6);
    bar->addWidget(m_heat, 100);
    bar->addStretch(1);
    bar->addSpacing(6);
    bar->addWidget(m_charts);
    return bar;
}

void PlaytestPanel::makeActions()
{
    m_watches = {makeAction(this,
                            {"playtest.typical", tr("Watch a &Typical Game"),
                             tr("Play a typical game of the chosen player"), "watch-typical"},
                            [this] { watch(Example::Typical); }),
                 makeAction(this,
                            {"playtest.longest", tr("Watch the &Longest Game"),
                             tr("Play the longest game of the chosen player"), "watch-longest"},
                            [this] { watch(Example::Longest); }),
                 makeAction(this,
                            {"playtest.lost", tr("Watch a L&ost Game"),
                             tr("Play a game that the chosen player has lost"), "watch-lost"},
                            [this] { watch(Example::Lost); })};
    m_pin = makeAction(
        this,
        {"playtest.pin", tr("&Pin This Variant"),
         tr("Keep the level as it is now, to compare later edits with on the same seeds"), "pin"},
        [this](bool on) { m_lab.setPinned(on); });
    m_pin->setCheckable(true);
    m_players = makeAction(this,
                           {"playtest.players", tr("&Simulated Players…"),
                            tr("Change the players' skills and the number of games"), "sliders"},
                           [this] {
                               if (PlayersDialog dialog(m_lab.options(), this);
                                   dialog.exec() == QDialog::Accepted)
                                   m_lab.setOptions(dialog.options());
                           });
}

void PlaytestPanel::watch(Example example)
{
    if (const auto game = exampleOf(m_lab.results().games, example))
        emit watchRequested(m_lab.contestant(m_lab.player()), game->seed);
}

void PlaytestPanel::updateDemand()
{
    const auto chart = Chart(m_charts->currentIndex());
    m_lab.setWanted(Lab::View::Level, m_seen || m_maps->currentIndex() > 0);
    m_lab.setWanted(Lab::View::RateCurve, m_seen && chart == Chart::Difficulty);
    m_lab.setWanted(Lab::View::Runs, m_seen && chart == Chart::Runs);
}

void PlaytestPanel::refresh()
{
    const Summary summary = m_lab.results().summary();
    for (QAction* action : std::as_const(m_watches))
        action->setEnabled(summary.games > 0 &&
                           (action != m_watches[int(Example::Lost)] || summary.lost > 0));
    showHeat();
    if (!m_seen)
        return;
    const bool floors = profileOf(m_lab.document().mode()).countsFloors;
    for (int kind = 0; kind < heatKinds; ++kind)
        m_maps->setItemText(kind + 1, LabPlots::heatName(HeatKind(kind), floors));
    const QString times =
        (floors ? tr("Won in %1; last three floors %2") : tr("Cleared in %1; last three bricks %2"))
            .arg(LabPlots::secondsText(summary.medianSeconds),
                 LabPlots::secondsText(summary.medianLastThree));
    const bool tooLong = summary.timeOutRate() > Tuned::mostTimeOuts;
    m_times->setText(tooLong ? LabPlots::rateText(summary) : summary.won > 0 ? times : QString());
    m_times->setToolTip(summary.won > 0 ? times + '\n' + tr("Medians of the games that were won")
                                        : QString());
    m_lives->setText(summary.games > 0 ? LabPlots::livesText(summary) : QString());
    m_lives->setToolTip(m_lives->text());
    m_insights->refresh();
    const QString games =
        summary.games > 0 ? tr("%Ln game(s) each", nullptr, summary.games) : QString();
    m_status->setText(m_lab.isBusy() ? games + "…" : games);
    showChart();
}

void PlaytestPanel::showHeat()
{
    const int index = m_maps->currentIndex();
    const bool weighs = index > heatKinds;
    m_weights.weigh(weighs && !m_lab.isResting() && !m_lab.isSandbox()
                        ? std::optional(m_lab.trial())
                        : std::nullopt);
    if (weighs) {
        const HeatMap map = m_lab.isSandbox() ? HeatMap() : m_weights.map();
        const QString most = QLocale().toString(100 * map.range.high, 'f', 0);
        m_heat->showMap(map, "−" + most, tr("+%1 points").arg(most));
        return;
    }
    const auto& traces = m_lab.results().traces;
    // The last map stays until the first games after an edit are in, or it would flicker.
    if (index == 0 || traces || !m_lab.isBusy() || m_lab.isSandbox())
        m_heat->showMap(traces, index > 0 ? std::optional(HeatKind(index - 1)) : std::nullopt);
}

void PlaytestPanel::showChart()
{
    const Results& results = m_lab.results();
    const Results* pinned = m_lab.pinned() ? &m_lab.pinned()->results[m_lab.player()] : nullptr;
    pinned = pinned && pinned->traces ? pinned : nullptr;
    const auto chart = Chart(m_charts->currentIndex());
    if (chart == Chart::Difficulty)
        showCurve();
    else if (chart == Chart::Runs)
        showRuns();
    else if (m_lab.isSandbox())
        m_plot->showText(tr("This level has nothing to win yet."));
    else if (results.games.empty())
        m_plot->awaitPlot(m_lab.isResting() ? tr("The lab rests during Play.") : tr("Playing…"));
    else if (chart == Chart::LeftOverTime)
        m_plot->showPlot(LabPlots::leftOverTime(results, pinned,
                                                profileOf(m_lab.document().mode()).countsFloors));
    else if (results.summary().won == 0 && !pinned)
        m_plot->showText(results.summary().lost == 0
                             ? tr("Every game of this player has timed out.")
                             : tr("This player has won no game."));
    else
        m_plot->showPlot(LabPlots::timeToClear(results, pinned));
}

void PlaytestPanel::showCurve()
{
    const Document& document = m_lab.document();
    std::vector<Summary> levels = m_lab.levelRates().all();
    levels.resize(document.pack().levels.size());
    std::vector<PlotView::Spot> spots;
    for (int level = 0; level < std::ssize(levels); ++level) {
        const bool known = levels[level].games > 0;
        const QString title = levelTitle(document.pack(), level);
        spots.push_back(
            {{level + 1.0, levels[level].winRate()},
             known ? tr("%1: %2").arg(title, LabPlots::rateText(levels[level])) : title});
    }
    Plot plot = LabPlots::difficultyCurve(levels);
    if (levels[document.levelIndex()].games > 0)
        plot.series.insert(plot.series.begin() + 1, {Plot::Series::Style::Dots,
                                                     palette().color(QPalette::WindowText),
                                                     {},
                                                     {spots[document.levelIndex()].value}});
    m_plot->showPlot(std::move(plot), std::move(spots));
}

void PlaytestPanel::showRuns()
{
    const auto& runs = m_lab.runs();
    if (!runs || runs->levels.empty()) {
        m_plot->showText(runs                ? tr("This pack has nothing to win yet.")
                         : m_lab.isResting() ? tr("The lab rests during Play.")
                                             : tr("Playing…"));
        return;
    }
    std::vector<PlotView::Spot> spots;
    spots.reserve(runs->levels.size());
    const auto shareText = [&](int count) { return LabPlots::percentText(runs->shareOf(count)); };
    for (const RunSummary::Leg& leg : runs->levels) {
        spots.push_back(
            {{leg.level + 1.0, runs->shareOf(leg.passed)},
             tr("%1\nOf all runs, %2 get here, %3 pass and %4 time out.")
                 .arg(levelTitle(m_lab.document().pack(), leg.level), shareText(leg.reached),
                      shareText(leg.passed), shareText(leg.timedOut))});
    }
    m_plot->showPlot(LabPlots::runs(*runs), std::move(spots));
}

} // namespace carom
