#pragma once

#include "core/edits/drawing/Patch.h"

/// A stamp is a patch that can leave its pack: a pack of one level, with just the palette entries
/// that the level needs. The clipboard and saved stamps hold them.
namespace carom {

Pack stampOf(const Pack& pack, const Patch& patch);
/// Of a level of `pack` that holds nothing but groups, objects and triggers.
Pack stampOf(const Pack& pack, const Level& parts);
/// In the stamp's own tiles.
Patch patchOf(const Pack& stamp);

/// The stamp in tiles of `pack`, which gains the entries that it lacks. If it has no room for
/// them, it stays as it was.
Result<Patch> adopt(Pack& pack, const Pack& stamp);

/// Likewise for a stamp of groups and objects.
Result<Level> adoptParts(Pack& pack, const Pack& stamp);

/// Adds the levels of `other` before `position`, to play as they did there. If they do not fit, the
/// pack stays as it was.
Result<void> adoptLevels(Pack& pack, int position, const Pack& other);

/// The keys of one layer, as rows of a level file have them.
std::string stampText(const Pack& stamp, Layer layer);
/// Rows of keys of that layer's palette in `pack`. Any other key stands for a new entry.
Result<Pack> parseStampText(std::string_view bytes, const Pack& pack, Layer layer);

} // namespace carom
