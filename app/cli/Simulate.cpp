#include "app/cli/Lab.h"
#include "app/cli/TraceLines.h"
#include "core/base/Text.h"
#include "core/formats/qt/SaveFile.h"
#include "core/game/replay/GameStart.h"
#include "core/game/replay/Recording.h"
#include "core/players/Player.h"

#include <iostream>

namespace carom::cli {
namespace {

BallStart ballOf(const Arguments& arguments, Game& game)
{
    const QStringList parts = QString::fromStdString(arguments.text("ball")).split(',');
    std::vector<double> numbers;
    for (const QString& part : parts) {
        if (const auto number = parseNumber(part.trimmed().toStdString());
            number && std::abs(*number) < 1e9)
            numbers.push_back(*number);
    }
    if (parts.size() != 4 || numbers.size() != 4)
        arguments.refuse("ball", "four numbers, X,Y,VX,VY");

    const BallStart start{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    if (const Box field = game.bounds(); distanceTo(field, start.position) > 0) {
        arguments.refuse("ball", "inside the field, with X from " + numberText(field.low.x) +
                                     " to " + numberText(field.high.x) + " and Y from " +
                                     numberText(field.low.y) + " to " + numberText(field.high.y));
    }
    game.placeBall(start);
    if (game.insideBrick(game.balls().front().position))
        std::cerr << "carom-cli: warning: --ball starts inside a brick\n";
    return start;
}

ExitStatus simulate(const Arguments& arguments)
{
    const uint64_t seed = arguments.wholeNumber("seed");
    const double seconds = arguments.number("seconds", {0, 1e9});

    const Trace trace = traceOf(arguments);
    const Pack pack = arguments.load(arguments.files().front());
    const Contestant contestant = contestantOf(arguments, pack);
    Replay start = startOf(pack, arguments.level(pack), seed, arguments.difficulty());
    if (arguments.has("ball"))
        start.ball = ballOf(arguments, *start.newGame());

    const auto game = start.newGame();
    const auto player = contestant.make(game->settings().mode, seed);
    // A recording of a long game takes memory, so there is none unless it is wanted.
    std::optional<Recording> recording;
    if (arguments.has("record"))
        recording.emplace(start);
    while (hasTimeLeft(*game, seconds)) {
        const Input input = player->decide(*game);
        game->step(input);
        if (recording)
            recording->step(input);
        printTick(*game, trace);
    }
    std::cout << endLine(*game);
    if (recording) {
        if (const auto saved =
                saveReplay(QString::fromStdString(arguments.text("record")), recording->replay());
            !saved)
            throw Failure{FileTrouble, saved.error().english()};
    }
    return Done;
}

} // namespace

Command simulateCommand()
{
    return {"simulate",
            "Play one game and print it as JSON lines.",
            {"FILE"},
            {{"level", "The level, counted from 1 (default 1).", "N", "1"},
             {"seed", "Fixes every random choice (default 1).", "S", "1"},
             {"seconds", "The most simulated time (default 600).", "T", "600"},
             {"player", "idle (the default), perfect, expert, casual or novice.", "P", "idle"},
             skillOption(),
             {"difficulty", "normal (the default) or hard.", "D", "normal"},
             {"ball", "Start with the ball in flight.", "X,Y,VX,VY"},
             traceOption(),
             {"record", "Also write a replay of the game.", "REPLAY"}},
            simulate};
}

} // namespace carom::cli
