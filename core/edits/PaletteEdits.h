#pragma once

#include "core/level/Pack.h"

/// Edits of a pack's two palettes. One that fails leaves the pack as it was.
namespace carom {

/// Appends `kind` to the palette, under a key that is still free.
Result<void> addBrickKind(Pack& pack, BrickKind kind);
/// Kinds that grow this one follow a change of its key.
Result<void> replaceBrickKind(Pack& pack, Tile tile, BrickKind kind);
/// Also erases the kind's bricks from every level.
void removeBrickKind(Pack& pack, Tile tile);

Result<void> addPowerUp(Pack& pack, PowerUp powerUp);
Result<void> replacePowerUp(Pack& pack, Tile tile, PowerUp powerUp);
/// Also erases its drops, painted and random, from every level.
void removePowerUp(Pack& pack, Tile tile);

} // namespace carom
