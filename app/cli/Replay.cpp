#include "app/cli/TraceLines.h"

#include "core/formats/files/ReplayFile.h"
#include "core/game/replay/Recording.h"

#include <iostream>

namespace carom::cli {
namespace {

ExitStatus playAgain(const Arguments& arguments)
{
    const Trace trace = traceOf(arguments);
    const std::string file = arguments.files().front().toStdString();
    auto replay = loadReplay(file);
    if (!replay)
        throw Failure{FileTrouble, replay.error().english()};
    arguments.applySettings(replay->pack);
    Recording recording(*replay);
    while (!recording.atEnd()) {
        recording.replayStep();
        printTick(recording.game(), trace);
    }
    std::cout << endLine(recording.game());
    if (const auto tick = recording.divergence())
        throw Failure{FileTrouble, file + ": the game diverges from the recorded one by t = " +
                                       numberText(double(*tick) / ticksPerSecond)};
    return Done;
}

} // namespace

Command replayCommand()
{
    return {"replay",
            "Play a recorded game again, and check that it goes the same way.",
            {"REPLAY"},
            {traceOption()},
            playAgain};
}

} // namespace carom::cli
