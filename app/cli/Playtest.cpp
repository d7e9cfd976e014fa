#include "app/cli/Lab.h"

#include "core/formats/qt/SaveFile.h"
#include "core/report/HtmlReport.h"

#include <numeric>

namespace carom::cli {
namespace {

ExitStatus playtestLevels(const Arguments& arguments)
{
    const double least =
        arguments.has("min-win-rate") ? arguments.number("min-win-rate", {0, 1}) : 0;
    const Pack pack = arguments.load(arguments.files().front());
    std::vector<int> levels(pack.levels.size());
    std::iota(levels.begin(), levels.end(), 0);
    if (arguments.has("level"))
        levels = {int(&arguments.level(pack) - pack.levels.data())};

    HtmlReport report(pack);
    std::vector<Summary> summaries;
    std::vector<Summary> curve; // Without the sandboxes, which nobody can win.
    {
        const Progress progress(arguments, std::ssize(levels) *
                                               trialOf(arguments, pack, pack.levels[0]).games);
        for (const int level : levels) {
            const Trial trial = trialOf(arguments, pack, pack.levels[level]);
            Results results = arguments.has("report") ? Results::traced(trial) : Results();
            results.extend(trial, trial.games, progress.effort());
            summaries.push_back(results.summary());
            if (countBricks(pack, pack.levels[level]).winnable())
                curve.push_back(summaries.back());
            if (arguments.has("report"))
                report.add(level, trial, results);
        }
    }

    ResultRows rows;
    std::string tooHard;
    for (size_t row = 0, onCurve = 0; row < levels.size(); ++row) {
        const Level& level = pack.levels[levels[row]];
        const bool winnable = countBricks(pack, level).winnable();
        rows.addRow();
        rows.addNumber("level", levels[row] + 1);
        rows.addText("name", level.name);
        rows.addSummary(summaries[row]);
        rows.addFlag("spike", winnable && isSpike(curve, onCurve++));
        if (winnable && summaries[row].winRate() < least)
            tooHard += "\n  level " + std::to_string(levels[row] + 1) + ": " +
                       numberText(summaries[row].winRate());
    }
    rows.print(arguments, "levels");
    if (arguments.has("report")) {
        if (const auto saved =
                saveBytes(QString::fromStdString(arguments.text("report")), report.page());
            !saved)
            throw Failure{FileTrouble, saved.error().english()};
    }
    if (!tooHard.empty())
        throw Failure{FileTrouble, arguments.files().front().toStdString() +
                                       ": the win rate is below " + numberText(least) + " in" +
                                       tooHard};
    return Done;
}

} // namespace

Command playtestCommand()
{
    return {
        "playtest",
        "Estimate how levels play, by many games of a simulated player.",
        {"FILE"},
        QList<QCommandLineOption>{{"level", "Only this level, counted from 1.", "N"}} +
            labOptions() +
            QList<QCommandLineOption>{
                {"report", "Also write one page with charts and heat maps.", "FILE.html"},
                {"min-win-rate", "End with status 1 if a level is won less often (0 to 1).", "R"}},
        playtestLevels,
        true};
}

} // namespace carom::cli
