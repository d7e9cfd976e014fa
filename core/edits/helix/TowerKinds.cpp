#include "core/edits/helix/TowerKinds.h"

#include "core/edits/PaletteEdits.h"

#include <array>

namespace carom {
namespace {

bool isGrey(Color color)
{
    const auto [least, most] =
        std::minmax({color.rgb >> 16U & 255U, color.rgb >> 8U & 255U, color.rgb & 255U});
    return most - least < 32;
}

std::optional<TowerPart> partOf(const BrickKind& kind)
{
    if (kind.invisible)
        return std::nullopt;
    if (kind.deadly)
        return TowerPart::Hazard;
    if (kind.goal)
        return TowerPart::Goal;
    // A whole tower of steel would be drab.
    if (kind.indestructible)
        return isGrey(kind.color) ? std::nullopt : std::optional(TowerPart::Platform);
    if (kind.hits == 2 && kind.heals == 0)
        return TowerPart::Crumbling;
    return std::nullopt;
}

} // namespace

Result<Tile> tileFor(Pack& pack, TowerPart part)
{
    static const std::array<BrickKind, 4> standard{{
        {.key = U'=', .name = "Platform", .color = {0x3557e8}, .indestructible = true},
        {.key = U'c', .name = "Crumbling", .color = {0xf5cd3d}, .hits = 2},
        {.key = U'!', .name = "Hazard", .color = {0xff3d57}, .deadly = true},
        {.key = U'G', .name = "Goal", .color = {0x3ddc97}, .goal = true},
    }};
    const auto found = std::ranges::find(pack.bricks, part, partOf);
    if (found != pack.bricks.end())
        return Tile(found - pack.bricks.begin() + 1);
    return addBrickKind(pack, standard.at(size_t(part))).map([&] {
        return Tile(pack.bricks.size());
    });
}

} // namespace carom
