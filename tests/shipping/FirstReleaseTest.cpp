// A user's program, as it was written against the first release. It is never brought up to date.
namespace carom {
class Breakout;
class Game;
class PaddleTrack;
class Player;
struct Missile;
struct Pack;
struct Trial;
} // namespace carom

#include "core/checks/Checks.h"
#include "core/drawing/GridEdits.h"
#include "core/formats/TextFile.h"
#include "core/formats/carom/CaromFormat.h"
#include "core/formats/carom/ReplayFormat.h"
#include "core/game/Games.h"
#include "core/game/breakout/Breakout.h"
#include "core/game/helix/TowerEdits.h"
#include "core/game/replay/Recording.h"
#include "core/level/SettingEdits.h"
#include "core/level/Text.h"
#include "core/physics/Trig.h"
#include "core/playtest/Player.h"
#include "core/playtest/lab/Tuning.h"

#include <iostream>

using namespace carom;

int main()
{
    int faults = 0;
    const auto expect = [&](bool holds, const char* what) {
        if (!holds)
            std::cerr << ++faults << ". Not as released: " << what << '\n';
    };

    const char* const file = "tests/portable/version1/pack.carom";
    Pack pack = loadPack(file).value().pack;
    expect(parseCarom(decodeText(readFile(file).value()).value()).value().pack == pack, "reading");
    expect(parseCarom(writeCarom(pack)).value().pack == pack, "writing");
    expect(parseNumber("2.5") == 2.5 && sineAndCosine(90).x == 1, "numbers");

    Recording recording(loadReplay("tests/portable/version1/breakout.replay").value());
    recording.seek(recording.length());
    expect(recording.game().score() > 0 && !recording.divergence(), "a replay");

    const auto game = makeGame(pack, pack.levels[0], 1);
    playOut(*game, *makePerfectPlayer(GameMode::Breakout, 1), 5, [] {});
    const auto& breakout = dynamic_cast<const Breakout&>(*game);
    const std::span<const Missile> missiles = breakout.missiles();
    expect(game->tick() > 0 && breakout.paddle().size.x > 0 &&
               missiles.size() <= Breakout::maxMissiles,
           "a game");

    const int rows = pack.levels[0].layout.rows();
    expect(spliceLines(pack, 0, Lines::Rows, 0, 1) && pack.levels[0].layout.rows() == rows + 1,
           "an edit");
    expect(generateTower(pack, 1, {.floors = 5}) && pack.levels[1].layout.rows() == 5 &&
               wrapsRound(modeOf(pack, pack.levels[1])),
           "a tower");
    changeSetting(pack, 0, setting("ball.speed"), 9, Scope::Level);
    expect(pack.settingsOf(pack.levels[0]).ball.speed == 9, "a setting");

    Trial trial = Trial::of(pack, pack.levels[0]);
    trial.games = 2;
    trial.seconds = 2;
    const std::stop_source stop;
    const Axis axis{&setting("ball.speed"), 8, 12, 3};
    const auto points = sweep(trial, {&axis, 1}, {1, stop.get_token()});
    expect(points.size() == 3 && points[1].values[0] == 10 && points[1].summary.games == 2,
           "a sweep");
    expect(checkLevel(pack, pack.levels[0], stop.get_token()).has_value(), "the checks");
    return faults;
}
