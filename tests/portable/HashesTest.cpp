#include "core/formats/TextFile.h"
#include "core/formats/carom/CaromFormat.h"
#include "core/formats/carom/ReplayFormat.h"
#include "core/game/Games.h"
#include "core/game/replay/Recording.h"
#include "core/playtest/Player.h"

#include <iostream>

using namespace carom;

namespace {

constexpr auto recorded = "tests/portable/hashes.txt";

std::string hashesOfShippedLevels()
{
    std::string lines;
    for (const std::string name : {"samples", "campaign", "towers"}) {
        const Pack pack = loadPack("levels/" + name + ".carom").value().pack;
        for (size_t level = 0; level < pack.levels.size(); ++level) {
            lines += name + ' ' + std::to_string(level + 1);
            for (const char* player : {"casual", "perfect"}) {
                const auto game = makeGame(pack, pack.levels[level], 1);
                playOut(*game, *makePlayer(player, game->settings().mode, 1), 30, [] {});
                lines += ' ' + std::to_string(game->hash());
            }
            lines += '\n';
        }
    }
    return lines;
}

/// These files are never rewritten: every later version has to open them.
bool opensVersion1()
{
    const auto pack = loadPack("tests/portable/version1/pack.carom");
    bool whole = pack && pack->warnings.empty() && pack->pack.levels.size() == 2 &&
                 pack->pack.levels[0].objects.size() == 3 &&
                 pack->pack.settingsOf(pack->pack.levels[0]).gravity.y == -2 &&
                 pack->pack.spinOf(pack->pack.levels[1]) == Spin{{1, 40}};
    for (const std::string game : {"breakout", "helix"}) {
        Recording recording(loadReplay("tests/portable/version1/" + game + ".replay").value());
        recording.seek(recording.length());
        whole = whole && recording.game().score() > 0 && !recording.divergence();
    }
    return whole;
}

} // namespace

/// Every compiler and every kind of build has to play the same games.
int main()
{
    if (const std::string found = hashesOfShippedLevels();
        found != readFile(recorded).value_or("")) {
        std::cout << found;
        std::cerr << "These differ from " << recorded
                  << ". If a level or a player was changed on purpose, put them there.\n";
        return 1;
    }
    if (!opensVersion1()) {
        std::cerr << "A file of version 1 no longer opens or plays as it did\n";
        return 1;
    }
}
