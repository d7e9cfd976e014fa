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
#include <QPushButton>
#include <QSpinBox>

namespace carom {
namespace {

constexpr int stepsOfOne = 13;
constexpr std::array stepsOfTwo{9, 5};
constexpr int gamesAtAPoint = 200;
constexpr int gamesToTune = 600;

/// The trial without those settings' values, which a sweep does not depend on.
Trial apartFrom(Trial trial, std::span<const Axis> axes)
{
    std::vector<double> values;
    for (const Axis& axis : axes)
        values.push_back(axis.from);
    applyValues(trial.pack, 0, axes, values);
    for (const Axis& axis : axes)
        trial.pack.defaults.erase(axis.setting);
    return trial;
}

} // namespace

TuningPanel::TuningPanel(Lab& lab, QWidget* parent)
    : QWidget(parent), m_lab(lab),
      m_rows{new AxisRow("tuning.first", false), new AxisRow("tuning.second", true)},
      m_measure(new QComboBox), m_target(new QSpinBox), m_sweep(new QPushButton(tr("Sweep"))),
      m_tune(new QPushButton(tr("Tune to"))), m_stop(new QPushButton(tr("Stop"))),
      m_verdict(new QLabel), m_plot(new PlotView)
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
    connect(m_stop, &QPushButton::clicked, this, [this] { setBusy(false); });
    connect(m_measure, &QComboBox::currentIndexChanged, this, &TuningPanel::showPoints);
    connect(m_plot, &PlotView::chosen, this,
            [this](int point) { apply(std::vector(m_points[point].values)); });
    connect(&lab, &Lab::subjectChanged, this, &TuningPanel::followLab);
    connect(&lab, &Lab::restChanged, this, [this] {
        if (m_busy && m_lab.isResting(Lab::Rest::Playing))
            setBusy(false);
    });
    followLab();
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
    form->addWidget(m_verdict, 1);
    return form;
}

Trial TuningPanel::begin(std::vector<Axis> axes)
{
    m_axes = std::move(axes);
    m_points.clear();
    m_trial = m_lab.trial();
    setBusy(true);
    showPoints();
    m_verdict->setText(
        tr("Playing as %1…").arg(translated(standardSkills()[m_lab.player()].name.label)));
    return m_trial;
}

void TuningPanel::setBusy(bool busy)
{
    if (std::exchange(m_busy, busy) && !busy)
        m_verdict->clear();
    m_worker.stop();
    m_lab.setResting(Lab::Rest::Tuning, busy);
    m_sweep->setVisible(!busy);
    m_stop->setVisible(busy);
    m_sweep->setEnabled(!m_lab.isSandbox());
    m_tune->setEnabled(!busy && !m_lab.isSandbox());
}

void TuningPanel::startSweep()
{
    commitTyping();
    const auto second = m_rows[1]->axis(stepsOfTwo[1]);
    std::vector axes{*m_rows[0]->axis(second ? stepsOfTwo[0] : stepsOfOne)};
    if (second && second->setting != axes[0].setting)
        axes.push_back(*second);
    for (Axis& axis : axes) {
        if (axis.setting->type == ValueType::Integer)
            axis.steps = std::min(axis.steps, int(std::abs(axis.to - axis.from)) + 1);
    }
    Trial trial = begin(axes);
    trial.games = std::min(trial.games, gamesAtAPoint);
    m_worker.start([this, trial, axes](const Worker::Link& link) {
        sweep(trial, axes, {.stop = link.stop}, [&](const SweepPoint& point) {
            link.post([this, point] {
                m_points.push_back(point);
                showPoints();
            });
        });
        link.post([this, games = trial.games] {
            setBusy(false);
            m_verdict->setText(
                tr("%n game(s) at each point. Click one to give the level its values.", nullptr,
                   games));
        });
    });
}

void TuningPanel::startTuning()
{
    commitTyping();
    const Axis axis = *m_rows[0]->axis(2);
    const double target = m_target->value() / 100.0;
    Trial trial = begin({axis});
    trial.games = std::min(trial.games, gamesToTune);
    m_worker.start([this, trial, axis, target](const Worker::Link& link) {
        if (const auto tuned = tune(trial, axis, target, {.stop = link.stop}))
            link.post([this, tuned, target] { showTuned(*tuned, target); });
    });
}

void TuningPanel::showTuned(const Tuned& tuned, double target)
{
    setBusy(false);
    m_points = tuned.tried;
    const QString value = valuesText({tuned.value});
    const QString rate = LabPlots::percentText(tuned.confirmed.winRate());
    if (tuned.reached)
        apply({tuned.value});
    m_verdict->setText(
        tuned.reached
            ? tr("Set %1, which wins %2 of %Ln fresh game(s).", nullptr, tuned.confirmed.games)
                  .arg(value, rate)
            : tr("No value in this range reaches %1. Nearest is %2, with %3.")
                  .arg(LabPlots::percentText(target), value, rate));
    showPoints();
}

void TuningPanel::showPoints()
{
    if (m_points.empty()) {
        m_plot->showText(
            m_lab.isSandbox() ? tr("This level has nothing to win yet.")
            : m_busy
                ? tr("Playing…")
                : tr("Sweep shows how the level plays at many values of one or two settings."));
        return;
    }
    const auto measure = LabPlots::Measure(m_measure->currentIndex());
    QStringList titles;
    for (const Axis& axis : m_axes)
        titles << translated(axis.setting->label);
    std::vector<PlotView::Spot> spots;
    for (const auto& [values, summary] : m_points) {
        const double y = values.size() > 1 ? values[1]
                         : measure == LabPlots::Measure::WinRate
                             ? summary.winRate()
                             : summary.medianSeconds.value_or(0);
        spots.push_back({{values[0], y},
                         tr("%1\n%2 won, in %3")
                             .arg(valuesText(values), LabPlots::percentText(summary.winRate()),
                                  LabPlots::secondsText(summary.medianSeconds))});
    }
    Plot plot = LabPlots::sweep(m_axes, titles, m_points, measure);
    // Where the level is now.
    const Document& document = m_lab.document();
    for (size_t point = 0; point < m_points.size(); ++point) {
        const auto isSet = [&](const Axis& axis, double value) {
            return document.pack().value(document.level(), *axis.setting) == value;
        };
        if (std::ranges::equal(m_axes, m_points[point].values, isSet))
            plot.series.push_back(
                {Plot::Series::Style::Dots, LabPlots::otherColor, {}, {spots[point].value}});
    }
    m_plot->showPlot(std::move(plot), std::move(spots));
}

void TuningPanel::apply(const std::vector<double>& values)
{
    Document& document = m_lab.document();
    document.edit(tr("Apply Tuned Values"),
                  [&](Pack& pack) { applyValues(pack, document.levelIndex(), m_axes, values); });
}

void TuningPanel::followLab()
{
    for (AxisRow* row : m_rows)
        row->offer(m_lab.document().mode());
    if (m_axes.empty() || apartFrom(m_trial, m_axes) != apartFrom(m_lab.trial(), m_axes)) {
        m_axes.clear();
        m_points.clear();
        m_verdict->clear();
        setBusy(false);
    }
    showPoints();
}

QString TuningPanel::valuesText(const std::vector<double>& values) const
{
    QStringList parts;
    for (size_t axis = 0; axis < values.size(); ++axis)
        parts << tr("%1 = %2").arg(translated(m_axes[axis].setting->label),
                                   QLocale().toString(values[axis], 'g', 4));
    return parts.join(", ");
}

} // namespace carom
