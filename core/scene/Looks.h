#pragma once

#include "core/game/Event.h"
#include "core/level/Pack.h"
#include "core/scene/Scene.h"

/// The colours and decals of a pack's things, the same in the editor, in lists and in Play.
namespace carom {

inline constexpr Rgba floaterColor = 0xff6fd6e8;
inline constexpr Rgba portalColor = 0xffffa94d;
inline constexpr Rgba groupColor = 0xffa5b4ff;
inline constexpr Rgba triggerColor = 0xffffd54a;
inline constexpr Rgba paddleColor = 0xff8fd8ff;
inline constexpr Rgba goodColor = 0xff45e68f;
inline constexpr Rgba badColor = 0xffff2f45;
inline constexpr Rgba missileColor = 0xffffd9a0;
inline constexpr Rgba pathColor = 0xffffe9a8;
inline constexpr Rgba spreadColor = 0xff8fb8ff;
inline constexpr Rgba collisionColor = 0xd040ff80;

template <typename PaletteEntry>
Rgba colorOf(const PaletteEntry& entry)
{
    return withAlpha(entry.color.rgb, 1);
}

/// Of a floater.
Rgba colorOf(const FieldObject& object);

/// Of an undamaged brick.
Decal decalOf(const BrickKind& kind, Tile tile, double aspect);
Decal decalOf(const PowerUp& powerUp);
int cracksAfter(int damage, int hits);

/// For the debug overlay: the normal of each bounce of a ball of that radius.
void addNormals(Scene& scene, std::span<const Event> bounces, double radius, double length);

/// A length for decoration, which is 1 in a field of the default size.
double unitOf(const Settings& settings);

} // namespace carom
