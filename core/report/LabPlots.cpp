#include "core/report/LabPlots.h"

#include <QLocale>

namespace carom {
namespace {

using Style = Plot::Series::Style;

constexpr int bins = 24;

std::vector<double> winningTimes(const Results* results)
{
    std::vector<double> times;
    for (const GameRecord& game :
         results ? std::span(results->games) : std::span<const GameRecord>()) {
        if (game.outcome == Outcome::Won)
            times.push_back(game.seconds);
    }
    return times;
}

std::vector<QPointF> histogram(const std::vector<double>& times, double width)
{
    std::vector<QPointF> points(times.empty() ? 0 : bins);
    for (size_t bin = 0; bin < points.size(); ++bin)
        points[bin].setX((double(bin) + 0.5) * width);
    for (const double time : times)
        points[std::min(int(time / width), bins - 1)].ry() += 1 / double(times.size());
    return points;
}

std::vector<QPointF> curveOf(const Results& results)
{
    std::vector<QPointF> points;
    for (const double left : results.traces->leftOverTime())
        points.emplace_back(double(points.size()), left);
    return points;
}

double cellSize(const Axis& axis)
{
    return axis.steps > 1 && axis.from != axis.to ? std::abs(axis.to - axis.from) / (axis.steps - 1)
                                                  : 1;
}

Interval spanOf(const Axis& axis, double margin)
{
    return {std::min(axis.from, axis.to) - margin, std::max(axis.from, axis.to) + margin};
}

/// Leaves it out where next to no game times out.
void addTimeOuts(Plot& plot, std::vector<QPointF> points)
{
    if (std::ranges::any_of(points, [](QPointF point) { return point.y() >= 0.005; }))
        plot.series.push_back({Style::DashedLine, LabPlots::timeOutColor, LabPlots::tr("Timed out"),
                               std::move(points)});
}

} // namespace

Plot LabPlots::timeToClear(const Results& results, const Results* pinned)
{
    const std::vector<double> own = winningTimes(&results);
    const std::vector<double> others = winningTimes(pinned);
    double longest = 1;
    for (const auto* times : {&own, &others})
        longest = times->empty() ? longest : std::max(longest, std::ranges::max(*times));
    Plot plot{tr("seconds"),
              tr("Share of wins"),
              {{Style::Bars,
                mainColor,
                pinned ? tr("Now") : QString(),
                histogram(own, longest / bins),
                {},
                longest / bins}}};
    if (pinned)
        plot.series.push_back(
            {Style::DashedLine, otherColor, tr("Pinned"), histogram(others, longest / bins)});
    plot.percent = true;
    plot.yRange = {0, 0.1};
    for (const Plot::Series& series : plot.series) {
        for (const QPointF point : series.points)
            plot.yRange->high = std::max(plot.yRange->high, point.y());
    }
    return plot;
}

Plot LabPlots::leftOverTime(const Results& results, const Results* pinned, bool floors)
{
    Plot plot{tr("seconds"),
              floors ? tr("Floors left") : tr("Bricks left"),
              {{Style::Line, mainColor, pinned ? tr("Now") : QString(), curveOf(results)}}};
    if (pinned)
        plot.series.push_back({Style::DashedLine, otherColor, tr("Pinned"), curveOf(*pinned)});
    return plot;
}

Plot LabPlots::difficultyCurve(std::span<const Summary> levels)
{
    std::vector<Summary> played;
    std::ranges::copy_if(levels, std::back_inserter(played),
                         [](const Summary& level) { return level.games > 0; });
    Plot::Series curve{Style::Line, mainColor};
    Plot::Series spikes{Style::Spikes, otherColor};
    std::vector<QPointF> timeOuts;
    for (size_t level = 0; level < levels.size(); ++level) {
        if (levels[level].games == 0)
            continue;
        const QPointF point(double(level + 1), levels[level].winRate());
        if (isSpike(played, curve.points.size()))
            spikes.points.push_back(point);
        curve.points.push_back(point);
        curve.bands.push_back(levels[level].interval());
        timeOuts.emplace_back(point.x(), levels[level].timeOutRate());
    }
    spikes.name = spikes.points.empty() ? QString() : tr("Spike");
    Plot plot{.xLabel = tr("level"),
              .yLabel = tr("Games won"),
              .series = {curve, spikes},
              .percent = true,
              .wholeX = true,
              .xRange = Interval{0.7, double(levels.size()) * 1.1 + 0.5}};
    addTimeOuts(plot, std::move(timeOuts));
    return plot;
}

Plot LabPlots::runs(const RunSummary& runs)
{
    Plot::Series bars{Style::Bars, mainColor};
    std::vector<QPointF> timeOuts;
    int timedOut = 0;
    for (const RunSummary::Leg& leg : runs.levels) {
        bars.points.emplace_back(leg.level + 1, runs.shareOf(leg.passed));
        timeOuts.emplace_back(leg.level + 1, runs.shareOf(timedOut += leg.timedOut));
    }
    const double last = bars.points.empty() ? 1 : bars.points.back().x();
    Plot plot{.xLabel = tr("level"),
              .yLabel = tr("Runs that pass each level; %1 finish")
                            .arg(percentText(runs.shareOf(runs.finished()))),
              .series = {bars},
              .percent = true,
              .wholeX = true,
              .xRange = Interval{0.5, last * 1.1 + 0.6}};
    addTimeOuts(plot, std::move(timeOuts));
    return plot;
}

Plot LabPlots::sweep(std::span<const Axis> axes, const QStringList& titles,
                     std::span<const SweepPoint> points, Measure measure)
{
    const bool rates = measure == Measure::WinRate;
    const QString name = rates ? tr("Win rate") : tr("Seconds to clear");
    const auto valueOf = [&](const SweepPoint& point) {
        return rates ? point.summary.winRate() : point.summary.medianSeconds;
    };
    if (axes.size() == 1) {
        Plot::Series line{Style::Line, mainColor};
        std::vector<QPointF> timeOuts;
        for (const SweepPoint& point : points) {
            timeOuts.emplace_back(point.values[0], rates ? point.summary.timeOutRate() : 0);
            if (const auto value = valueOf(point)) {
                line.points.emplace_back(point.values[0], *value);
                line.bands.push_back(rates ? point.summary.interval() : Interval{*value, *value});
            }
        }
        Plot plot{.yLabel = tr("%1 by %2").arg(name, titles[0]),
                  .series = {line},
                  .percent = rates,
                  .xRange = spanOf(axes[0], 0)};
        addTimeOuts(plot, std::move(timeOuts));
        return plot;
    }
    Interval range = rates ? Interval{0, 1} : Interval{1e300, 0};
    for (const SweepPoint& point : points)
        range = {std::min(range.low, valueOf(point).value_or(range.low)),
                 std::max(range.high, valueOf(point).value_or(0))};
    const QSizeF cell(cellSize(axes[0]), cellSize(axes[1]));
    Plot plot{.yLabel = tr("%1 by %2 (across) and %3 (up)").arg(name, titles[0], titles[1]),
              .xRange = spanOf(axes[0], cell.width() / 2),
              .yRange = spanOf(axes[1], cell.height() / 2)};
    for (const SweepPoint& point : points) {
        const auto value = valueOf(point);
        const bool tooLong = rates && point.summary.timeOutRate() > Tuned::mostTimeOuts;
        if (tooLong && plot.series.empty())
            plot.series.push_back({Style::Bars, QColor(128, 128, 128), tr("Timed out")});
        plot.patches.push_back(
            {QRectF(
                 QPointF(point.values[0] - cell.width() / 2, point.values[1] - cell.height() / 2),
                 cell),
             value && !tooLong ? (*value - range.low) / std::max(range.high - range.low, 1e-9) : -1,
             rates ? percentText(*value) : secondsText(value)});
    }
    return plot;
}

QString LabPlots::heatName(HeatKind kind, bool floors)
{
    switch (kind) {
    case HeatKind::Travel: return tr("Where the ball travels");
    case HeatKind::FallTime: return floors ? tr("When floors are passed") : tr("When bricks fall");
    case HeatKind::LeftLast: return floors ? tr("Where games end") : tr("Bricks left last");
    case HeatKind::LivesLost: break;
    }
    return tr("Where lives are lost");
}

QString LabPlots::heatText(HeatKind kind, double value)
{
    switch (kind) {
    case HeatKind::Travel: return tr("%1 s a game").arg(QLocale().toString(value, 'g', 2));
    case HeatKind::FallTime: return secondsText(value);
    case HeatKind::LeftLast: return tr("%1 of games").arg(percentText(value));
    case HeatKind::LivesLost: break;
    }
    return tr("%1 a game").arg(QLocale().toString(value, 'g', 2));
}

QString LabPlots::rateText(const Summary& summary)
{
    const QString won = percentText(summary.winRate());
    return summary.timeOutRate() < 0.005
               ? tr("%1 won").arg(won)
               : tr("%1 won, %2 timed out").arg(won, percentText(summary.timeOutRate()));
}

QString LabPlots::shortRateText(const Summary& summary)
{
    return summary.timeOutRate() < 0.005
               ? rateText(summary)
               : tr("%1 · %2 too long")
                     .arg(percentText(summary.winRate()), percentText(summary.timeOutRate()));
}

QString LabPlots::livesText(const Summary& summary)
{
    const std::array patterns{tr("void %1"), tr("deadly %1"), tr("drops %1")};
    QStringList parts;
    for (size_t cause = 0; cause < patterns.size(); ++cause) {
        if (summary.meanLostTo[cause] >= 0.005)
            parts << patterns[cause].arg(QLocale().toString(summary.meanLostTo[cause], 'f', 2));
    }
    return parts.empty() ? tr("Next to no life is lost")
                         : tr("Lives lost a game: %1").arg(parts.join(" · "));
}

QString LabPlots::percentText(double share)
{
    return tr("%1%").arg(qRound(share * 100));
}

QString LabPlots::secondsText(std::optional<double> seconds)
{
    return seconds ? tr("%1 s").arg(QLocale().toString(*seconds, 'f', *seconds < 10 ? 1 : 0))
                   : QString("–");
}

QString LabPlots::caveat()
{
    return tr(
        "Estimates by simulated players, for comparing levels. They have not been checked against people.");
}

} // namespace carom
