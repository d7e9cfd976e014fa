#include "core/lab/KindRoles.h"

#include "core/scene/Rgba.h"

#include <functional>
#include <glm/geometric.hpp>

namespace carom {
namespace {

/// From 0 to 6, and 7 for a grey.
double hueOf(Color color)
{
    const glm::dvec3 rgb = channelsOf(color.rgb);
    const double most = std::max({rgb.x, rgb.y, rgb.z});
    const double span = most - std::min({rgb.x, rgb.y, rgb.z});
    if (span < 30)
        return 7;
    return most == rgb.x   ? (rgb.y - rgb.z) / span + (rgb.y < rgb.z ? 6 : 0)
           : most == rgb.y ? 2 + (rgb.z - rgb.x) / span
                           : 4 + (rgb.x - rgb.y) / span;
}

bool isOrdinary(const BrickKind& kind)
{
    return kind.breakable() && !kind.explodes && !kind.invisible && kind.heals == 0 &&
           kind.grows.empty();
}

} // namespace

KindRoles::KindRoles(const Pack& pack)
{
    std::array<bool, 256> used{};
    for (const Level& level : pack.levels)
        std::ranges::transform(used, level.tileCounts(Layer::Bricks), used.begin(),
                               [](bool known, int count) { return known || count > 0; });
    const auto those = [&](size_t enough, const auto& fits) {
        std::vector<Tile> all;
        for (size_t tile = 1; tile <= pack.bricks.size(); ++tile) {
            if (fits(pack.kind(Tile(tile))))
                all.push_back(Tile(tile));
        }
        const auto prefer = [&](const auto& wanted) {
            if (size_t(std::ranges::count_if(all, wanted)) >= enough)
                std::erase_if(all, std::not_fn(wanted));
        };
        prefer([&](Tile tile) { return pack.kind(tile).shape == BrickShape::Box; });
        prefer([&](Tile tile) { return used[tile]; });
        return all;
    };
    int fewest = std::numeric_limits<int>::max() - 2;
    for (const BrickKind& kind : pack.bricks)
        fewest = isOrdinary(kind) ? std::min(fewest, kind.hits) : fewest;
    light =
        those(3, [&](const BrickKind& kind) { return isOrdinary(kind) && kind.hits == fewest; });
    if (light.empty())
        light = those(3, [](const BrickKind& kind) { return kind.breakable(); });
    std::ranges::stable_sort(light, {}, [&](Tile tile) { return hueOf(pack.kind(tile).color); });
    tough = those(1, [&](const BrickKind& kind) {
        return isOrdinary(kind) && kind.hits > fewest && kind.hits <= fewest + 2;
    });
    steel = those(1, [](const BrickKind& kind) {
        return kind.indestructible && !kind.deadly && !kind.goal && !kind.invisible && !kind.bounce;
    });
    bombs = those(1, [](const BrickKind& kind) { return kind.breakable() && kind.explodes; });
    hazards = those(1, [](const BrickKind& kind) { return kind.deadly; });
}

int worthOf(const PowerUp& powerUp)
{
    using enum Effect;
    constexpr std::array telling{Life,    PaddleWidth, PaddleGrowth, BallSpeed, Floor,
                                 Missile, Pierce,      Split,        ExtraBall, ExplosiveBall,
                                 Freeze,  LoseLife,    TopSpeed};
    return std::ranges::count(telling, powerUp.effect) == 0 ? 0 : powerUp.helps() ? 1 : -1;
}

Tile nearestInColor(const Pack& pack, std::span<const Tile> choices, Tile like)
{
    const auto nearest = std::ranges::min_element(choices, {}, [&](Tile tile) {
        return distance(channelsOf(pack.kind(tile).color.rgb),
                        channelsOf(pack.kind(like).color.rgb));
    });
    return nearest == choices.end() ? noTile : *nearest;
}

} // namespace carom
