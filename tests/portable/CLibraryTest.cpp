#include "core/api/carom.h"
#include "tests/portable/Portable.h"

using namespace carom::test;

/// The C library has to play the recorded games too. Nothing else of Carom is linked.
int main()
{
    std::string lines;
    for (const std::string name : {"samples", "campaign", "towers", "clockwork"}) {
        const std::string bytes = bytesOf("levels/" + name + ".carom");
        CaromPack* pack = carom_pack_read(bytes.data(), bytes.size());
        for (int level = 1; level <= carom_pack_level_count(pack); ++level) {
            lines += name + ' ' + std::to_string(level);
            for (const char* player : {"casual", "perfect"}) {
                CaromGame* game = carom_game_new(pack, level, 1);
                carom_game_set_player(game, player);
                for (int tick = 0; tick < 30 * CAROM_TICKS_PER_SECOND; ++tick)
                    carom_game_step(game, 0, 0);
                lines += ' ' + std::to_string(carom_game_hash(game));
                carom_game_free(game);
            }
            lines += '\n';
        }
        carom_pack_free(pack);
    }
    require(lines == bytesOf("tests/portable/hashes.txt"),
            lines + "These are not the recorded hashes.");
#ifndef __wasi__
    require(!carom_pack_read("{}", 2) && *carom_last_error() != 0, "A broken pack gives no error.");
#endif
}
