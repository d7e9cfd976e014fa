#include "core/physics/Bounce.h"

#include "core/base/Trig.h"

#include <algorithm>
#include <cmath>

namespace carom {

Vec2 leavingVelocity(const BounceRule& rule, Vec2 arriving, Vec2 normal, Random& random, double aim)
{
    const double outward = dot(arriving, normal);
    const Vec2 mirrored = outward < 0 ? arriving - normal * (2 * outward) : arriving;
    if (rule.mode == BounceMode::Mirror)
        return mirrored;

    const double speed = length(arriving);
    const double rightward = dot(arriving, rightOf(normal));
    const auto leaveAt = [&](double degrees, double side) {
        constexpr double headOn = 1e-12;
        const double sign = std::abs(side) <= headOn ? random.sign() : side < 0 ? -1 : 1;
        return turned(normal, sign * degrees) * speed;
    };

    if (rule.mode == BounceMode::Aim)
        return leaveAt(rule.min + (rule.max - rule.min) * std::min(std::abs(aim), 1.0), aim);
    if (rule.mode == BounceMode::Random)
        return leaveAt(random.between(rule.min, rule.max), rightward);
    if (std::abs(rightward) < speed * sineAndCosine(rule.min).x)
        return leaveAt(rule.min, rightward);
    if (std::abs(rightward) > speed * sineAndCosine(rule.max).x)
        return leaveAt(rule.max, rightward);
    return mirrored;
}

} // namespace carom
