#include "core/game/GameList.h"
#include "core/game/replay/Recording.h"
#include "core/players/Player.h"
#include "tests/portable/Portable.h"

using namespace carom;
using namespace carom::test;

namespace {

constexpr auto recorded = "tests/portable/hashes.txt";

std::string hashesOfShippedLevels()
{
    std::string lines;
    for (const std::string name : {"samples", "campaign", "towers", "clockwork"}) {
        const Pack pack = packAt("levels/" + name + ".carom").pack;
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
    const LoadedPack loaded = packAt("tests/portable/version1/pack.carom");
    bool whole = loaded.warnings.empty() && loaded.pack.levels.size() == 2 &&
                 loaded.pack.levels[0].objects.size() == 3 &&
                 loaded.pack.settingsOf(loaded.pack.levels[0]).gravity.y == -2 &&
                 loaded.pack.spinOf(loaded.pack.levels[1]) == Spin{{1, 40}};
    for (const std::string game : {"breakout", "helix"}) {
        Recording recording(replayAt("tests/portable/version1/" + game + ".replay"));
        recording.seek(recording.length());
        whole = whole && recording.game().score() > 0 && !recording.divergence();
    }
    return whole;
}

/// Each meets a fault that a later version of the rules has corrected.
void checkReplaysOfFaults()
{
    const auto diverges = [](const Replay& replay) {
        Recording recording(replay);
        recording.seek(recording.length());
        return recording.divergence().has_value();
    };
    for (const std::string name : {"fuse", "healing", "pinned", "rally", "vault"}) {
        Replay replay = replayAt("tests/portable/version1/" + name + ".replay");
        const Replay saved = valueOf(parseReplay(valueOf(writeReplay(replay), name)), name);
        require(!diverges(replay) && !diverges(saved), name + " no longer ends on its own hash");
        replay.rulesVersion = currentRulesVersion;
        require(diverges(replay), name + " goes the same way under today's rules");
    }
}

} // namespace

/// Every compiler and every kind of build has to play the same games.
int main()
{
    const std::string found = hashesOfShippedLevels();
    require(found == bytesOf(recorded),
            found + "These differ from " + recorded +
                ". If a level or a player was changed on purpose, put them there.");
    require(opensVersion1(), "A file of version 1 no longer opens or plays as it did");
    checkReplaysOfFaults();
}
