#include "core/base/Trig.h"

#include <numbers>

namespace carom {

Vec2 sineAndCosine(double degrees)
{
    const auto quarters = int64_t(degrees / 90 + (degrees < 0 ? -0.5 : 0.5));
    const double x = (degrees - 90 * double(quarters)) * (std::numbers::pi / 180);

    // Within 45°, Taylor's series is exact to the last bit after nine terms.
    Vec2 parts{1, 1};
#ifdef __GNUC__
#pragma GCC unroll 8
#endif
    for (int n = 16; n > 0; n -= 2)
        parts = 1.0 - parts * (x * x / Vec2(n * (n + 1), n * (n - 1)));
    parts.x *= x;
    for (int64_t turn = 0; turn < (quarters & 3); ++turn)
        parts = rightOf(parts);
    return parts;
}

} // namespace carom
