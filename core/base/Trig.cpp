#include "core/base/Trig.h"

#include <numbers>

namespace carom {

Vec2 sineAndCosine(double degrees)
{
    const auto quarters = int64_t(degrees / 90 + (degrees < 0 ? -0.5 : 0.5));
    const double x = (degrees - 90 * double(quarters)) * (std::numbers::pi / 180);

    // Within 45°, Taylor's series is exact to the last bit after nine terms.
    double sine = 1;
    double cosine = 1;
    for (int n = 16; n > 0; n -= 2) {
        sine = 1 - sine * (x * x / (n * (n + 1)));
        cosine = 1 - cosine * (x * x / (n * (n - 1)));
    }
    Vec2 parts{sine * x, cosine};
    for (int64_t turn = 0; turn < (quarters & 3); ++turn)
        parts = rightOf(parts);
    return parts;
}

} // namespace carom
