#include "core/scene/Status.h"

#include <cmath>
#include <utility>

namespace carom {

std::optional<double> secondsLeft(const Game& game)
{
    std::optional<double> first;
    for (int index = 0; index < game.triggers().size(); ++index) {
        const Trigger& trigger = game.triggers().info(index);
        const double left = std::max(trigger.when.seconds + trigger.delay - game.time(), 0.0);
        if (trigger.when.event == TriggerEvent::Time &&
            (anyActionIs({&trigger, 1}, ActionType::Lose) ||
             anyActionIs({&trigger, 1}, ActionType::Win)))
            first = std::min(first.value_or(left), left);
    }
    return first;
}

double targetStepOf(const Game& game)
{
    return std::ldexp(1.0, std::ilogb(statusOf(game).longestLead) - 11);
}

double roundedTarget(double target, double step)
{
    // By way of a whole number, so that -0 becomes the 0 that a file gives back.
    return double(std::llround(std::clamp(target / step, -1e12, 1e12))) * step;
}

std::optional<double> Stick::target(const Game& game, double direction)
{
    const int side = int(direction > 0) - int(direction < 0);
    const bool turned = std::exchange(m_side, side) != side;
    if (side == 0)
        return std::nullopt;
    const Status status = statusOf(game);
    // A tower jumps to another turn when a life is lost.
    const bool jumped = std::abs(m_target - status.steering) > status.longestLead;
    const double from = turned || jumped ? status.steering : m_target;
    return m_target = std::clamp(from + std::clamp(direction, -1.0, 1.0) * status.keyStride,
                                 status.steering - status.longestLead,
                                 status.steering + status.longestLead);
}

} // namespace carom
