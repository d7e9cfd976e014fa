#pragma once

#include "core/formats/Format.h"

#include <array>

namespace carom {

/// A pack as another game can hold it.
struct GameLevels {
    /// In tiles of that game's palettes, and of the size of its grid.
    std::vector<Level> levels;
    std::vector<int> sources; ///< The index of each in the pack.
    Export report;            ///< Without files.
};

/// `native` is the game's new pack. Each kind and power-up becomes the nearest that it has, a grid
/// that is too large is cut where that loses least, and whatever else differs is listed as lost.
/// A power-up of the game for which `onlyByName` holds takes the place of none but its namesake.
GameLevels translateFor(const Pack& native, const Pack& pack,
                        bool (*onlyByName)(const PowerUp&) = nullptr);

/// With the values of `native` wherever it has those of `rough`, which stand for the same in the
/// game. Their palettes are in the same order.
Pack refined(Pack pack, const Pack& rough, const Pack& native);

/// By tile, whether any level has it.
std::array<bool, 256> tilesInUse(const Pack& pack, Layer layer);

/// Lists what a level has beyond its grids that `native` has not: settings, objects and paths.
void listLostRules(const Pack& native, const Pack& pack, int level, std::vector<Problem>& losses);
/// Likewise of the whole pack: its music, pictures, hard difficulty, custom properties and unknown
/// keys.
void listLostMedia(const Pack& native, const Pack& pack, std::vector<Problem>& losses);

/// The last two alone.
void listLostProperties(const Pack& pack, std::vector<Problem>& losses);

} // namespace carom
