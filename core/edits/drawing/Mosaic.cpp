#include "core/edits/drawing/Mosaic.h"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace carom {
namespace {

using Rgb = glm::dvec3;

constexpr int refinements = 8;

Rgb partsOf(Color color)
{
    return {color.rgb >> 16U & 255U, color.rgb >> 8U & 255U, color.rgb & 255U};
}

/// The eye tells greens apart best.
double difference(Rgb a, Rgb b)
{
    return dot((a - b) * (a - b), Rgb(3, 4, 2));
}

size_t nearest(std::span<const Rgb> palette, Rgb color)
{
    return std::ranges::min_element(palette, {},
                                    [&](Rgb other) { return difference(color, other); }) -
           palette.begin();
}

} // namespace

/// By k-means, from colours that lie as far apart as can be.
std::vector<Color> mainColors(const Pixels& picture, int count)
{
    std::vector<Rgb> all;
    for (const auto& color : picture.colors) {
        if (color)
            all.push_back(partsOf(*color));
    }
    std::vector<Rgb> means;
    std::vector<double> errors(all.size(), 1e9);
    while (!all.empty() && std::ssize(means) < count && std::ranges::max(errors) > 0) {
        means.push_back(all[std::ranges::max_element(errors) - errors.begin()]);
        for (size_t pixel = 0; pixel < all.size(); ++pixel)
            errors[pixel] = std::min(errors[pixel], difference(all[pixel], means.back()));
    }
    for (int round = 0; round < refinements; ++round) {
        std::vector<glm::dvec4> sums(means.size(), glm::dvec4(0));
        for (const Rgb& color : all)
            sums[nearest(means, color)] += glm::dvec4(color, 1);
        for (size_t mean = 0; mean < means.size(); ++mean)
            means[mean] = sums[mean].w > 0 ? Rgb(sums[mean]) / sums[mean].w : means[mean];
    }
    std::vector<Color> colors;
    for (const Rgb& mean : means) {
        const glm::uvec3 whole(mean + 0.5);
        colors.push_back({whole.x << 16U | whole.y << 8U | whole.z});
    }
    return colors;
}

CellGrid mosaicOf(const Pixels& picture, std::span<const Color> colors)
{
    std::vector<Rgb> palette(colors.size());
    std::ranges::transform(colors, palette.begin(), partsOf);
    return CellGrid::made(picture.columns, picture.rows, [&](Cell cell) {
        const auto& color = picture.colors[cell.row * picture.columns + cell.column];
        return color && !palette.empty() ? Tile(nearest(palette, partsOf(*color)) + 1) : noTile;
    });
}

} // namespace carom
