#include "core/physics/Bounce.h"

#include "core/base/Trig.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace carom {
namespace {

constexpr double roughness = 0.005;

/// Within `roughness`, from 0 to 90 degrees.
double roughSine(double degrees)
{
    const double x = degrees * (std::numbers::pi / 180);
    return x * (1 - x * x * (1.0 / 6 - x * x * (1.0 / 120)));
}

} // namespace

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
    // Most arrive well within the range, which the start of the sine's series shows.
    const double share = std::abs(rightward) / speed;
    if (share > roughSine(rule.min) + roughness && share < roughSine(rule.max) - roughness)
        return mirrored;
    if (std::abs(rightward) < speed * sineAndCosine(rule.min).x)
        return leaveAt(rule.min, rightward);
    if (std::abs(rightward) > speed * sineAndCosine(rule.max).x)
        return leaveAt(rule.max, rightward);
    return mirrored;
}

} // namespace carom
