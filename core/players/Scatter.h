#pragma once

#include "core/base/Random.h"

namespace carom {

/// An error with mean 0 and standard deviation 1, on a bell curve: the sum of one draw's bytes.
inline double scatter(Random& random)
{
    const uint32_t bits = random.bits();
    const uint32_t sum =
        (bits & 255U) + ((bits >> 8U) & 255U) + ((bits >> 16U) & 255U) + (bits >> 24U);
    return (double(sum) - 510) * (1 / 147.8);
}

/// The share of its length by which a move misses. More moves go too far than fall short.
inline double slipOf(double handError, Random& random)
{
    return handError * (scatter(random) + 0.5);
}

} // namespace carom
