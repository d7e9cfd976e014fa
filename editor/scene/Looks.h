#pragma once

#include "core/game/breakout/Breakout.h"
#include "editor/scene/Scene.h"

/// The colours and faces of a pack's things, the same in the editor, in lists and in Play.
namespace carom {

inline constexpr QRgb floaterColor = 0xff6fd6e8;
inline constexpr QRgb paddleColor = 0xff8fd8ff;

template <typename PaletteEntry>
QRgb colorOf(const PaletteEntry& entry)
{
    return withAlpha(entry.color.rgb, 1);
}
QRgb colorOf(const Ball& ball, const Breakout& game);

/// Of an undamaged brick.
Face faceOf(const BrickKind& kind, Tile tile, double aspect);
Face faceOf(const PowerUp& powerUp, double aspect);
int cracksAfter(int damage, int hits);

/// A length for decoration, which is 1 in a field of the default size.
double unitOf(const Settings& settings);

} // namespace carom
