#include "app/cli/Lab.h"
#include "core/edits/PackEdits.h"
#include "core/formats/carom/LabKeys.h"
#include "core/formats/files/PackFile.h"
#include "core/formats/qt/SaveFile.h"
#include "core/formats/qt/runs/RunsFile.h"
#include "core/lab/testers/Fitting.h"
#include "core/lab/testers/TesterReport.h"

#include <iostream>

namespace carom::cli {
namespace {

std::vector<TesterGame> gamesIn(const QStringList& files)
{
    std::vector<TesterGame> all;
    for (const QString& file : files)
        std::ranges::move(valueOf(loadTesterGames(file.toStdString())), std::back_inserter(all));
    return all;
}

/// Also says so on standard error.
JsonOut setApart(const TesterGame& game, const Objection& objection)
{
    std::cerr << "carom-cli: warning: " << game.file << ": game " << game.place
              << " is set apart: " << objection.message.english() << '\n';
    return JsonOut()
        .add("file", JsonOut::string(game.file))
        .add("game", JsonOut::number(game.place))
        .add("code", JsonOut::string(objection.code))
        .add("reason", JsonOut::string(objection.message.english()));
}

ExitStatus compare(const Arguments& arguments)
{
    const Pack pack = arguments.load(arguments.files().front());
    const std::vector<TesterGame> games = gamesIn(arguments.files().mid(1));
    const Progress progress(arguments, 0);
    const TesterReport report = *reportOn(pack, games, arguments.difficulty(), progress.effort());
    JsonOut apart = JsonOut::array();
    for (size_t index = 0; index < games.size(); ++index) {
        if (const auto& objection = report.verdicts[index].objection)
            apart.append(setApart(games[index], *objection));
    }
    ResultRows rows;
    for (size_t level = 0; level < pack.levels.size(); ++level) {
        const TesterReport::OfLevel& found = report.levels[level];
        const Summary summary = found.results.summary();
        const auto ifPlayed = [&](double number) {
            return summary.games > 0 ? std::optional(number) : std::nullopt;
        };
        const Trial trial = trialOf(arguments, pack, pack.levels[level]);
        rows.addRow();
        rows.addNumber("level", double(level + 1));
        rows.addText("name", pack.levels[level].name);
        rows.addNumber("testers", found.testers);
        rows.addNumber("games", summary.games);
        rows.addNumber("won", summary.won);
        rows.addNumber("winRate", ifPlayed(summary.winRate()));
        rows.addNumber("winRateLow", ifPlayed(summary.interval().low));
        rows.addNumber("winRateHigh", ifPlayed(summary.interval().high));
        rows.addNumber("estimate", countBricks(pack, trial.level()).winnable()
                                       ? playtest(trial, progress.effort())->winRate()
                                       : 0);
        rows.addNumber("medianSeconds", summary.medianSeconds);
        rows.addNumber("hardness", found.hardness);
        rows.addNumber("fun", found.fun);
        rows.addNumber("gaveUp", summary.timedOut);
        rows.addNumber("stoppedHere", found.stoppedHere);
    }
    rows.print(arguments, "levels",
               JsonOut()
                   .add("rejected", JsonOut::number(report.rejected()))
                   .add("setApart", std::move(apart)));
    return Done;
}

void printFitted(const Arguments& arguments, const Fitted& fitted, int rejected)
{
    JsonOut json;
    json.add("skill", skillJson(fitted.skill))
        .add("games", JsonOut::number(fitted.games))
        .add("returns", JsonOut::number(fitted.returns))
        .add("rejected", JsonOut::number(rejected));
    ResultRows check;
    if (const auto& held = fitted.heldOut) {
        check.addRow();
        check.addNumber("games", held->games);
        check.addNumber("winRate", held->winRate);
        check.addNumber("predictedWinRate", held->predictedWinRate);
        check.addNumber("livesLost", held->livesLost);
        check.addNumber("predictedLivesLost", held->predictedLivesLost);
        check.addNumber("brier", held->brier);
        check.addNumber("casualBrier", held->casualBrier);
        json.add("heldOut", check.objects().front());
    }
    if (arguments.has("json")) {
        std::cout << json.text();
        return;
    }
    std::cout << "Fitted to " << fitted.returns << " returns in " << fitted.games << " games:\n";
    for (const Property<Skill>& property : skillProperties())
        std::cout << "  --skill " << property.key << '=' << numberText(property.get(fitted.skill))
                  << '\n';
    if (fitted.heldOut) {
        std::cout << "\nFitted without these games, it predicts them so:\n";
        check.print(arguments, nullptr);
    }
}

ExitStatus fit(const Arguments& arguments)
{
    const std::string name = arguments.text("name");
    if (const auto usable = checkPlayerName(name); !usable)
        throw Failure{WrongUsage, "--name: " + usable.error().english()};
    std::optional<Pack> pack;
    if (arguments.has("save"))
        pack = valueOf(loadPack(arguments.text("save"))).pack;
    const std::vector<TesterGame> all = gamesIn(arguments.files());
    const Progress progress(arguments, 0);
    const auto objections = objectionsTo(all, progress.effort());
    const std::vector<TesterGame> games = soundOnes(all, objections);
    for (size_t index = 0; index < all.size(); ++index) {
        if (objections[index])
            setApart(all[index], *objections[index]);
    }
    const Fitted fitted =
        valueOf(fitPlayer(games, arguments.wholeNumber("seed"), progress.effort()));
    printFitted(arguments, fitted, int(all.size() - games.size()));
    if (pack) {
        valueOf(savePlayer(*pack, {name, fitted.skill}));
        valueOf(savePack(QString::fromStdString(arguments.text("save")), *pack));
    }
    return Done;
}

} // namespace

Command testersCommand()
{
    return {"testers",
            "Replay testers' games, and set them beside the estimates.",
            {"FILE", "RUNS..."},
            labOptions(),
            compare};
}

Command fitCommand()
{
    return {"fit",
            "Find the simulated player that is most like recorded games.",
            {"RUNS..."},
            QList<QCommandLineOption>{
                {"save", "Save the player in this pack, for --player.", "FILE"},
                {"name", "Its name there (default: testers).", "NAME", "testers"}} +
                labOptions(),
            fit};
}

} // namespace carom::cli
