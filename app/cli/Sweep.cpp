#include "app/cli/Lab.h"

namespace carom::cli {
namespace {

constexpr int64_t mostPoints = 100'000;

ExitStatus sweepLevel(const Arguments& arguments)
{
    const Pack pack = arguments.load(arguments.files().front());
    const Trial trial = trialOf(arguments, pack, arguments.level(pack));
    const std::vector<Axis> axes = axesOf(arguments, trial, true);
    int64_t points = 1;
    for (const Axis& axis : axes) {
        points *= axis.steps;
        if (points > mostPoints)
            throw Failure{WrongUsage, "--vary: more than the limit of 100,000 points"};
    }
    ResultRows rows;
    sweep(trial, axes, Progress(arguments, points * trial.games).effort(),
          [&](const SweepPoint& point) {
              rows.addRow();
              rows.addValues(axes, point.values);
              rows.addSummary(point.summary);
          });
    rows.print(arguments, "points");
    return Done;
}

} // namespace

Command sweepCommand()
{
    return {
        "sweep",
        "Playtest a level at many values of some settings.",
        {"FILE"},
        QList<QCommandLineOption>{
            {"level", "The level, counted from 1 (default 1).", "N", "1"},
            {"vary",
             "A setting, bricks.K.KEY, powerUps.K.KEY or objects.N.KEY, and its values, both ends included. May be repeated.",
             "KEY=FROM:TO:STEPS"}} +
            labOptions(),
        sweepLevel};
}

} // namespace carom::cli
