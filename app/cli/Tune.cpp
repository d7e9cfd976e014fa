#include "app/cli/Lab.h"

#include <iostream>

namespace carom::cli {
namespace {

ExitStatus tuneLevel(const Arguments& arguments)
{
    const double target = arguments.number("win-rate", {0, 1});
    const Pack pack = arguments.load(arguments.files().front());
    const Trial trial = trialOf(arguments, pack, arguments.level(pack));
    const std::vector<Axis> axes = axesOf(arguments, trial, false);
    if (axes.size() > 1)
        throw Failure{WrongUsage, "--vary: one setting is tuned at a time"};
    const Tuned tuned = *tune(trial, axes[0], target, Progress(arguments, 0).effort());
    if (!tuned.reached) {
        std::cerr
            << "carom-cli: warning: no value in that range was found to reach the win rate; this is the nearest";
        if (tuned.tooLong())
            std::cerr << ", at which " << tuned.confirmed.timedOut << " of "
                      << tuned.confirmed.games
                      << " games time out: the level is too long, not too hard";
        std::cerr << '\n';
    }
    ResultRows rows;
    rows.addRow();
    rows.addValues(axes, {&tuned.value, 1});
    rows.addFlag("reached", tuned.reached);
    rows.addSummary(tuned.confirmed);
    rows.addNumber("seed", double(tuned.freshSeed));
    rows.print(arguments, nullptr);
    return Done;
}

} // namespace

Command tuneCommand()
{
    return {
        "tune",
        "Find the value of a setting that gives a win rate.",
        {"FILE"},
        QList<QCommandLineOption>{
            {"level", "The level, counted from 1 (default 1).", "N", "1"},
            {"vary",
             "The setting or other number, and the range to look in (default: round its value).",
             "KEY[=FROM:TO]"},
            {"win-rate", "The target, from 0 to 1.", "R"}} +
            labOptions(),
        tuneLevel};
}

} // namespace carom::cli
