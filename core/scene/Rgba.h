#pragma once

#include <glm/vec3.hpp>

#include <algorithm>
#include <cstdint>

namespace carom {

/// 0xAARRGGBB.
using Rgba = uint32_t;

/// From 0 to 1.
inline double alphaOf(Rgba color)
{
    return (color >> 24U) / 255.0;
}

inline Rgba withAlpha(Rgba color, double alpha)
{
    return (color & 0xffffffU) | Rgba(std::clamp(alpha, 0.0, 1.0) * 255) << 24U;
}

/// Red, green and blue, from 0 to 255.
inline glm::dvec3 channelsOf(Rgba color)
{
    return {color >> 16U & 255U, color >> 8U & 255U, color & 255U};
}

/// Rounds them down.
inline Rgba opaqueColor(glm::dvec3 channels)
{
    return 0xff000000U | Rgba(channels.x) << 16U | Rgba(channels.y) << 8U | Rgba(channels.z);
}

/// So many times as bright. What goes beyond the brightest makes it paler.
inline Rgba lighter(Rgba color, double factor)
{
    const glm::dvec3 channels = channelsOf(color) / 255.0;
    const double most = std::max({channels.x, channels.y, channels.z});
    const double span = most - std::min({channels.x, channels.y, channels.z});
    const double value = std::min(most * factor, 1.0);
    if (span == 0)
        return opaqueColor(glm::dvec3(value * 255 + 0.5));
    const double saturation = std::max(span / most - (most * factor - value), 0.0);
    return opaqueColor((1.0 - (most - channels) * (saturation / span)) * (value * 255) + 0.5);
}

} // namespace carom
