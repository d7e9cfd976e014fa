#include "app/cli/Lab.h"

#include "core/formats/qt/SaveFile.h"
#include "core/lab/Insights.h"
#include "core/lab/Runs.h"
#include "core/report/HtmlReport.h"

#include <iostream>
#include <numeric>

namespace carom::cli {
namespace {

struct PlayedLevel {
    int level;
    Summary summary;
    std::vector<Insight> insights;
};

bool printsTable(const Arguments& arguments)
{
    return !arguments.has("json") && !arguments.has("csv");
}

JsonOut jsonOf(std::span<const Insight> insights, const Level& level)
{
    JsonOut list = JsonOut::array();
    for (const Insight& insight : insights) {
        std::string cells;
        for (const Cell cell : insight.cells)
            cells += (cells.empty() ? "[" : ", [") + std::to_string(cell.column) + ", " +
                     std::to_string(cell.row) + ']';
        JsonOut json;
        json.add("code", JsonOut::string(insight.code))
            .add("message", JsonOut::string(insight.message.english()))
            .add("cells", JsonOut::raw('[' + cells + ']'));
        std::vector<std::string> groups;
        std::ranges::transform(insight.groups, std::back_inserter(groups),
                               [&](int group) { return level.groups[group].id; });
        if (!groups.empty())
            json.add("groups", JsonOut::strings(groups));
        if (insight.trigger)
            json.add("trigger", JsonOut::number(*insight.trigger));
        if (insight.seed)
            json.add("seed", JsonOut::raw(std::to_string(*insight.seed)));
        list.append(std::move(json));
    }
    return list;
}

std::vector<PlayedLevel> playLevels(const Arguments& arguments, const Pack& pack,
                                    std::span<const int> levels, HtmlReport& report)
{
    const Progress progress(arguments,
                            std::ssize(levels) * trialOf(arguments, pack, pack.levels[0]).games);
    std::vector<PlayedLevel> played;
    for (const int level : levels) {
        const Trial trial = trialOf(arguments, pack, pack.levels[level]);
        Results results =
            arguments.has("report") ? Results::traced(trial) : Results::tallied(trial);
        results.extend(trial, trial.games, progress.effort());
        played.push_back({level, results.summary(), insightsOf(trial, results)});
        if (arguments.has("report"))
            report.add(level, trial, results);
    }
    return played;
}

/// Returns where fewer than `least` of the games are won.
std::string printLevels(const Arguments& arguments, const Pack& pack,
                        std::span<const PlayedLevel> played, double least)
{
    const auto isWinnable = [&](int level) {
        return countBricks(pack, pack.levels[level]).winnable();
    };
    std::vector<Summary> curve; // Without the sandboxes, which nobody can win.
    bool severalCauses = false;
    for (const auto& [level, summary, insights] : played) {
        if (isWinnable(level))
            curve.push_back(summary);
        severalCauses =
            severalCauses || summary.meanLostTo[size_t(LossCause::Void)] != summary.meanLivesLost;
    }

    ResultRows rows;
    std::string tooFew;
    std::string notes;
    size_t onCurve = 0;
    for (const auto& [level, summary, insights] : played) {
        const bool winnable = isWinnable(level);
        const std::string title = "level " + std::to_string(level + 1) + ": ";
        rows.addRow();
        rows.addNumber("level", level + 1);
        rows.addText("name", pack.levels[level].name);
        rows.addSummary(summary);
        rows.addFlag("spike", winnable && isSpike(curve, onCurve++));
        rows.addLosses(summary, severalCauses);
        rows.addToJson("insights", jsonOf(insights, pack.levels[level]));
        for (const Insight& insight : insights)
            notes += title + insight.message.english() + " (as with --seed " +
                     std::to_string(*insight.seed) + ")\n";
        if (winnable && summary.winRate() < least) {
            tooFew += "\n  " + title + numberText(summary.winRate());
            tooFew += summary.timedOut > 0
                          ? " (" + numberText(summary.timeOutRate()) + " timed out)"
                          : "";
        }
    }
    rows.print(arguments, "levels");
    if (!notes.empty() && printsTable(arguments))
        std::cout << '\n' << notes;
    return tooFew;
}

RunSummary playPack(const Arguments& arguments, const Pack& pack, int firstLevel)
{
    const Trial each = trialOf(arguments, pack, pack.levels[firstLevel]);
    const RunTrial trial{
        pack, each.player, each.seed, each.games, each.seconds, arguments.difficulty(), firstLevel};
    RunSummary runs = *playRuns(trial, Progress(arguments, trial.games).effort());
    if (runs.levels.empty())
        throw Failure{FileTrouble, arguments.files().front().toStdString() +
                                       ": there is no level to win, and so no run"};
    return runs;
}

/// Returns the same of the whole run.
std::string printRuns(const Arguments& arguments, const Pack& pack, const RunSummary& runs,
                      double least)
{
    ResultRows rows;
    for (const RunSummary::Leg& leg : runs.levels) {
        rows.addRow();
        rows.addNumber("level", leg.level + 1);
        rows.addText("name", pack.levels[leg.level].name);
        rows.addNumber("reachRate", runs.shareOf(leg.reached));
        rows.addNumber("passRate", runs.shareOf(leg.passed));
        rows.addNumber("timeOutRate", runs.shareOf(leg.timedOut));
    }
    const double finishRate = runs.shareOf(runs.finished());
    if (arguments.has("json")) {
        JsonOut levels = JsonOut::array();
        for (JsonOut& level : rows.objects())
            levels.append(std::move(level));
        JsonOut json;
        json.member("run")
            .add("games", JsonOut::number(runs.games))
            .add("finishRate", JsonOut::number(finishRate))
            .add("timeOutRate", JsonOut::number(runs.shareOf(runs.timedOut())))
            .add("levels", std::move(levels));
        std::cout << json.text();
    } else {
        rows.print(arguments, "levels");
    }
    if (printsTable(arguments))
        std::cout << "\nOf " << runs.games << " runs, " << runs.finished() << " finish the pack, "
                  << runs.games - runs.finished() - runs.timedOut() << " lose their last life and "
                  << runs.timedOut() << " time out.\n";
    return finishRate < least ? "\n  the whole run: " + numberText(finishRate) : "";
}

ExitStatus playtestPack(const Arguments& arguments)
{
    const double least =
        arguments.has("min-win-rate") ? arguments.number("min-win-rate", {0, 1}) : 0;
    const Pack pack = arguments.load(arguments.files().front());
    const int first = arguments.has("level") ? int(&arguments.level(pack) - pack.levels.data()) : 0;
    std::vector<int> levels(
        arguments.has("level") && !arguments.has("run") ? 1 : pack.levels.size() - first);
    std::iota(levels.begin(), levels.end(), first);

    HtmlReport report(pack);
    std::string tooFew;
    if (arguments.has("run")) {
        const RunSummary runs = playPack(arguments, pack, first);
        tooFew = printRuns(arguments, pack, runs, least);
        if (arguments.has("report")) {
            playLevels(arguments, pack, levels, report);
            report.add(runs);
        }
    } else {
        tooFew = printLevels(arguments, pack, playLevels(arguments, pack, levels, report), least);
    }

    if (arguments.has("report")) {
        if (const auto saved =
                saveBytes(QString::fromStdString(arguments.text("report")), report.page());
            !saved)
            throw Failure{FileTrouble, saved.error().english()};
    }
    if (!tooFew.empty())
        throw Failure{FileTrouble, arguments.files().front().toStdString() +
                                       ": the win rate is below " + numberText(least) + " in" +
                                       tooFew};
    return Done;
}

} // namespace

Command playtestCommand()
{
    return {
        "playtest",
        "Estimate how levels play, by many games of a simulated player.",
        {"FILE"},
        QList<QCommandLineOption>{
            {"level", "Only this level, counted from 1; with --run, the first.", "N"},
            {"run", "Play the pack as the arcade does, with lives carried over."}} +
            labOptions() +
            QList<QCommandLineOption>{
                {"report", "Also write one page with charts and heat maps.", "FILE.html"},
                {"min-win-rate", "End with status 1 if a level is won less often (0 to 1).", "R"}},
        playtestPack,
        false,
        "report"};
}

} // namespace carom::cli
