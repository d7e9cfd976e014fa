#include "app/cli/Lab.h"
#include "app/cli/TraceLines.h"

#include "core/game/Games.h"
#include "core/level/Text.h"
#include "core/playtest/Player.h"

#include <iostream>

namespace carom::cli {
namespace {

void placeBall(const Arguments& arguments, Game& game)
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
}

ExitStatus simulate(const Arguments& arguments)
{
    const uint64_t seed = arguments.wholeNumber("seed");
    const double seconds = arguments.number("seconds", {0, 1e9});
    const Contestant contestant = contestantOf(arguments);
    const std::string trace =
        arguments.has("trace")
            ? arguments.oneOf("trace", std::vector<std::string>{"events", "ticks"})
            : "";

    const Pack pack = arguments.load(arguments.files().front());
    const Level level =
        atDifficulty(pack, arguments.level(pack), arguments.difficulty());
    const auto player = contestant.make(modeOf(pack, level), seed);
    const auto played = makeGame(pack, level, seed);
    Game& game = *played;
    if (arguments.has("ball"))
        placeBall(arguments, game);

    playOut(game, *player, seconds, [&] {
        if (trace.empty())
            return;
        for (const Event& event : game.events())
            std::cout << eventLine(game, event);
        for (const Ball& ball : trace == "ticks" ? game.balls() : std::span<const Ball>())
            std::cout << tickLine(game, ball);
    });
    std::cout << endLine(game);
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
             {"trace", "Also print events, or events and ticks.", "events|ticks"}},
            simulate};
}

} // namespace carom::cli
