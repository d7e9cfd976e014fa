#include "editor/panels/playtest/TuningPanel.h"

#include "core/report/LabPlots.h"
#include "editor/common/Actions.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/panels/playtest/AxisRow.h"
#include "editor/panels/playtest/Lab.h"
#include "editor/panels/playtest/PlotView.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace carom {
namespace {

constexpr int stepsOfOne = 13;
constexpr std::array stepsOfTwo{9, 5};
constexpr int gamesAtAPoint = 200;
constexpr int gamesToTune = 600;
/// About as many as a search tries, with one more for its confirmation.
constexpr int pointsToTune = 19;

/// The pack of one level without those settings' values, which a sweep does not depend on.
Pack apartFrom(Pack pack, std::span<const Axis> axes)
{
    std::vector<double> values;
    for (const Axis& axis : axes)
        values.push_back(axis.from);
    applyValues(pack, 0, axes, values);
    for (const Axis& axis : axes)
        pack.defaults.erase(axis.setting);
    return pack;
}

} // namespace

TuningPanel::TuningPanel(Lab& lab, QWidget* parent)
    : QWidget(parent), m_lab(lab),
      m_rows{new AxisRow("tuning.first", false), new AxisRow("tuning.second", true)},
      m_measure(new QComboBox), m_target(new QSpinBox), m_sweep(new QPushButton(tr("Sweep"))),
      m_tune(new QPushButton(tr("Tune to"))), m_stop(new QPushButton(tr("Stop"))),
      m_progress(new QProgressBar), m_verdict(new QLabel), m_plot(new PlotView)
{
    setAccessibleName(tr("Tuning"));
    m_plot->setObjectName("tuning.plot");
    m_plot->setAccessibleName(tr("Sweep"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 2);
    layout->setSpacing(12);
    layout->addLayout(makeForm(), 4);
    layout->addWidget(m_plot, 5);

    connect(m_sweep, &QPushButton::clicked, this, &TuningPanel::startSweep);
    connect(m_tune, &QPushButton::clicked, this, &TuningPanel::startTuning);
    connect(m_stop, &QPushButton::clicked, this, [this] { stop(tr("Stopped.")); });
    connect(m_measure, &QComboBox::currentIndexChanged, this, &TuningPanel::showPoints);
    connect(m_plot, &PlotView::chosen, this,
            [this](int point) { apply(std::vector(m_points[point].values)); });
    connect(&lab.document(), &Document::changed, this, &TuningPanel::followDocument);
    connect(&lab, &Lab::restChanged, this, [this] {
        if (m_lab.isResting())
            stop(tr("Stopped for Play."));
    });
    followDocument();
}

void TuningPanel::enterEvent(QEnterEvent* /*event*/)
{
    followDocument();
}

QLayout* TuningPanel::makeForm()
{
    m_sweep->setObjectName("tuning.sweep");
    m_sweep->setToolTip(tr("Play the level at many values of these settings"));
    m_tune->setObjectName("tuning.tune");
    m_tune->setToolTip(
        tr("Find the value of the first setting that gives this win rate, and apply it"));
    m_measure->setAccessibleName(tr("What the sweep shows"));
    m_measure->addItems({tr("Win rate"), tr("Time to clear")});
    m_target->setObjectName("tuning.target");
    m_target->setAccessibleName(tr("Target win rate"));
    m_target->setRange(0, 100);
    m_target->setValue(70);
    m_target->setSuffix(tr("%"));
    m_stop->setObjectName("tuning.stop");
    m_progress->setObjectName("tuning.progress");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_verdict->setObjectName("tuning.verdict");
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setWordWrap(true);
    m_verdict->setAlignment(Qt::AlignTop);
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_sweep, m_stop, m_measure, m_tune, m_target})
        buttons->addWidget(widget);
    buttons->insertStretch(3);
    auto* form = new QVBoxLayout;
    form->setSpacing(4);
    for (AxisRow* row : m_rows)
        form->addWidget(row);
    form->addLayout(buttons);
    form->addWidget(m_progress);
    form->addWidget(m_verdict, 1);
    return form;
}

Trial TuningPanel::begin(std::vector<Axis> axes, int points)
{
    m_axes = std::move(axes);
    m_points.clear();
    m_trial = m_lab.trial();
    m_level = m_lab.document().levelIndex();
    m_name = m_lab.document().level().name;
    m_titles.clear();
    for (const Axis& axis : m_axes)
        m_titles << AxisRow::titleOf(axis, m_trial.pack, m_trial.level());
    m_progress->setRange(0, points);
    m_progress->setValue(0);
    setBusy(true);
    showPoints();
    say(tr("Playing as %1…").arg(m_lab.nameOf(m_lab.player())));
    return m_trial;
}

void TuningPanel::stop(const QString& why)
{
    if (!m_busy)
        return;
    m_worker.stop();
    setBusy(false);
    say(why);
    showPoints();
}

std::function<void(const SweepPoint&)> TuningPanel::collector(const Worker::Link& link)
{
    return [this, &link](const SweepPoint& point) {
        link.post([this, point] {
            // A search may come back to a value with more games.
            if (m_axes.size() == 1)
                std::erase_if(m_points, [&](const SweepPoint& other) {
                    return other.values == point.values;
                });
            m_points.insert(
                std::ranges::upper_bound(m_points, point.values, {}, &SweepPoint::values), point);
            m_progress->setValue(std::min(m_progress->value() + 1, m_progress->maximum() - 1));
            showPoints();
        });
    };
}

void TuningPanel::say(const QString& text)
{
    m_verdict->setText(tr("%1 – %2").arg(levelTitle(m_lab.document().pack(), m_level), text));
    m_verdict->setToolTip(asRichText(m_verdict->text()));
}

void TuningPanel::setBusy(bool busy)
{
    m_busy = busy;
    const Document& document = m_lab.document();
    const bool winnable = countBricks(document.pack(), document.level()).winnable();
    m_sweep->setVisible(!busy);
    m_stop->setVisible(busy);
    m_progress->setVisible(busy);
    m_sweep->setEnabled(winnable);
    m_tune->setEnabled(!busy && winnable);
}

void TuningPanel::startSweep()
{
    commitTyping();
    followDocument();
    auto second = m_rows[1]->axis(stepsOfTwo[1]);
    if (second && second->variesTheSameAs(*m_rows[0]->axis(1)))
        second.reset();
    std::vector axes{*m_rows[0]->axis(second ? stepsOfTwo[0] : stepsOfOne)};
    if (second)
        axes.push_back(*second);
    int points = 1;
    for (Axis& axis : axes) {
        if (axis.info().type == ValueType::Integer)
            axis.steps = int(std::min<double>(axis.steps, std::abs(axis.to - axis.from) + 1));
        points *= axis.steps;
    }
    Trial trial = begin(axes, points);
    trial.games = std::min(trial.games, gamesAtAPoint);
    m_worker.start([this, trial, axes](const Worker::Link& link) {
        sweep(trial, axes, {.stop = link.stop}, collector(link));
        link.post([this, games = trial.games] {
            setBusy(false);
            say(tr("%n game(s) at each point. Click one to give the level its values.", nullptr,
                   games));
        });
    });
}

void TuningPanel::startTuning()
{
    commitTyping();
    followDocument();
    const Axis axis = *m_rows[0]->axis(2);
    const double target = m_target->value() / 100.0;
    Trial trial = begin({axis}, pointsToTune);
    trial.games = std::min(trial.games, gamesToTune);
    m_worker.start([this, trial, axis, target](const Worker::Link& link) {
        if (const auto tuned = tune(trial, axis, target, {.stop = link.stop}, collector(link)))
            link.post([this, tuned, target] { showTuned(*tuned, target); });
    });
}

void TuningPanel::showTuned(const Tuned& tuned, double target)
{
    setBusy(false);
    m_points = tuned.tried;
    const QString value = valuesText({tuned.value});
    const QString rate = LabPlots::rateText(tuned.confirmed);
    QString text = tr("No value in this range reaches %1. Nearest is %2, with %3.")
                       .arg(LabPlots::percentText(target), value, rate);
    if (tuned.reached) {
        apply({tuned.value});
        text = tr("Set %1. Of %Ln fresh game(s), %2.", nullptr, tuned.confirmed.games)
                   .arg(value, rate);
        if (!m_axes[0].setting && m_axes[0].part.holder != Holder::Object)
            text += ' ' + tr("It holds for the whole pack.");
    } else if (tuned.tooLong()) {
        text += ' ' + tr("The level is too long, not too hard.");
    }
    say(text);
    showPoints();
}

void TuningPanel::showPoints()
{
    if (m_points.empty()) {
        m_plot->showText(
            m_busy ? tr("Playing…")
            : m_sweep->isEnabled()
                ? tr("Sweep shows how the level plays at many values of one or two settings.")
                : tr("This level has nothing to win yet."));
        return;
    }
    const auto measure = LabPlots::Measure(m_measure->currentIndex());
    std::vector<PlotView::Spot> spots;
    for (const auto& [values, summary] : m_points) {
        const double y = values.size() > 1 ? values[1]
                         : measure == LabPlots::Measure::WinRate
                             ? summary.winRate()
                             : summary.medianSeconds.value_or(0);
        spots.push_back({{values[0], y},
                         tr("%1\n%2; time to clear %3")
                             .arg(valuesText(values), LabPlots::rateText(summary),
                                  LabPlots::secondsText(summary.medianSeconds))});
    }
    Plot plot = LabPlots::sweep(m_axes, m_titles, m_points, measure);

    // Where the level is now.
    const Pack& pack = m_lab.document().pack();
    const auto isSet = [&](const Axis& axis, double value) {
        return axis.valueIn(pack, pack.levels[m_level]) == value;
    };
    for (size_t point = 0; point < m_points.size(); ++point) {
        if (std::ranges::equal(m_axes, m_points[point].values, isSet))
            plot.series.push_back(
                {Plot::Series::Style::Dots, LabPlots::otherColor, {}, {spots[point].value}});
    }
    m_plot->showPlot(std::move(plot), std::move(spots));
}

void TuningPanel::apply(const std::vector<double>& values)
{
    m_lab.document().edit(tr("Apply Tuned Values"),
                          [&](Pack& pack) { applyValues(pack, m_level, m_axes, values); });
}

void TuningPanel::followDocument()
{
    const Document& document = m_lab.document();
    // Listing them takes too long for every move of a brush, so then it waits for the pointer.
    if (!document.inGesture()) {
        for (AxisRow* row : m_rows)
            row->offer(document.pack(), document.level());
    }
    if (const auto level = findLevel()) {
        m_level = *level;
    } else if (!m_axes.empty()) {
        m_worker.stop();
        m_verdict->setText(
            std::exchange(m_busy, false) ? tr("Stopped, since the level has changed.") : QString());
        m_verdict->setToolTip({});
        m_axes.clear();
        m_points.clear();
    }
    setBusy(m_busy);
    showPoints();
}

std::optional<int> TuningPanel::findLevel() const
{
    if (m_axes.empty())
        return std::nullopt;
    const Pack& pack = m_lab.document().pack();
    const Pack wanted = apartFrom(m_trial.pack, m_axes);
    const auto isIt = [&](const Level& level) {
        return level.layout == m_trial.level().layout &&
               apartFrom(Trial::of(pack, level).pack, m_axes) == wanted;
    };
    if (m_level < std::ssize(pack.levels) && isIt(pack.levels[m_level]))
        return m_level;
    // It has moved, or been changed. Then a twin must not be taken for it.
    const auto found = std::ranges::find_if(
        pack.levels, [&](const Level& level) { return level.name == m_name && isIt(level); });
    return found == pack.levels.end() ? std::nullopt
                                      : std::optional(int(found - pack.levels.begin()));
}

QString TuningPanel::valuesText(const std::vector<double>& values) const
{
    QStringList parts;
    for (size_t axis = 0; axis < values.size(); ++axis)
        parts << tr("%1 = %2").arg(m_titles[qsizetype(axis)],
                                   QLocale().toString(values[axis], 'g', 4));
    return parts.join(", ");
}

} // namespace carom
