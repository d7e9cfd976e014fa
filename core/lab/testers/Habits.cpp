#include "core/lab/testers/Habits.h"

#include "core/level/GameProfile.h"
#include "core/scene/Status.h"

#include <cmath>
#include <utility>

namespace carom {
namespace {

/// In a tick, as a share of the span. Less is a resting hand.
constexpr double leastMove = 2e-4;

bool isReturn(const Event& event, bool onTower)
{
    return event.type == EventType::Lost || (onTower && event.type == EventType::Pass) ||
           (event.type == EventType::Bounce &&
            (onTower ? event.normal == up : event.surface == Surface::Paddle));
}

/// After which the player has to think anew.
bool isSurprise(const Event& event, bool onTower)
{
    if (onTower)
        return event.type == EventType::Bounce || event.type == EventType::LifeLost;
    return event.type == EventType::Launch ||
           (event.type == EventType::Bounce &&
            (event.surface == Surface::Paddle || event.surface == Surface::Bricks));
}

} // namespace

void Habits::watch(Game& game, Player& player, double seconds)
{
    const bool onTower = profileOf(game.settings().mode).countsFloors;
    const double span = onTower ? 180 : game.settings().field.width;
    std::vector<double> track{statusOf(game).steering / span};
    std::vector<size_t> surprises;
    double jumped = 0;
    std::array<Vec2, 64> velocities{}; // By ball, as it last left something.
    playOut(game, player, seconds, [&] {
        const double steering = statusOf(game).steering / span;
        // A new life on a tower starts at another turn, which is no move of the hand.
        if (onTower && std::ranges::count(game.events(), EventType::Lost, &Event::type) > 0)
            jumped = steering - track.back();
        track.push_back(steering - jumped);
        for (const Event& event : game.events()) {
            if (isReturn(event, onTower))
                takeReturn(game, event, track, span,
                           velocities[size_t(event.ball) % velocities.size()]);
            if (isSurprise(event, onTower))
                surprises.push_back(track.size() - 1);
            if (event.aboutBall())
                velocities[size_t(event.ball) % velocities.size()] = event.velocity;
        }
    });
    takeTrack(track, surprises);
    m_means[Wins].add(game.outcome() == Outcome::Won ? 1 : 0);
}

void Habits::takeReturn(const Game& game, const Event& event, std::span<const double> track,
                        double span, Vec2 came)
{
    constexpr std::array<size_t, leads> leadTicks{8, 18, 32, 54, 90};
    const bool lost = event.type == EventType::Lost;
    m_means[Misses].add(lost ? 1 : 0);
    m_means[Progress].add(event.type == EventType::Pass ? 1 : 0);
    const auto before = [&](size_t ticks) {
        return track[track.size() - 1 - std::min(ticks, track.size() - 1)];
    };
    for (size_t lead = 0; lead < leads; ++lead)
        m_means[WayLeft + lead].add(std::sqrt(std::abs(before(leadTicks[lead]) - track.back())));
    double travel = 0;
    double last = 0;
    int reversals = 0;
    for (size_t ticks = 0; ticks < leadTicks.back(); ++ticks) {
        const double move = before(ticks) - before(ticks + 1);
        travel += std::abs(move);
        reversals += std::abs(move) > leastMove && std::exchange(last, move) * move < 0 ? 1 : 0;
    }
    m_means[Travel].add(
        std::sqrt(std::max(travel - std::abs(before(leadTicks.back()) - track.back()), 0.0)));
    m_means[Reversals].add(std::min(reversals, 4));
    if (profileOf(game.settings().mode).countsFloors)
        return;

    // A late hand misses a flat ball by more than a steep one, and a poor eye both alike.
    const double error = std::min(
        std::abs(event.position.x - track.back() * span) / (game.settings().paddle.width / 2), 3.0);
    m_means[std::abs(came.x) > 0.5 * length(came) ? FlatError : SteepError].add(
        std::min(error, 1.3));
    m_means[NearMisses].add(error > 0.75 ? 1 : 0);
    m_means[MissedBy].add(std::max(error - 1, 0.0));
}

void Habits::takeTrack(std::span<const double> track, std::span<const size_t> surprises)
{
    constexpr size_t window = 4;
    constexpr std::array<size_t, delays> delayTicks{16, 22, 28, 35, 43, 54};
    const auto moves = [&](size_t tick) {
        return std::abs(track[tick] - track[tick - 1]) > leastMove;
    };
    std::vector<double> speeds;
    for (size_t tick = window; tick < track.size(); tick += window) {
        m_means[Moving].add(moves(tick) ? 1 : 0);
        if (moves(tick))
            speeds.push_back(std::abs(track[tick] - track[tick - window]) * ticksPerSecond /
                             window);
    }
    if (!speeds.empty()) {
        const auto fast = speeds.begin() + ptrdiff_t(speeds.size() * 9 / 10);
        std::ranges::nth_element(speeds, fast);
        m_means[TopSpeed].add(std::sqrt(*fast));
    }
    for (const size_t surprise : surprises) {
        if (surprise + delayTicks.back() >= track.size() || moves(surprise))
            continue;
        size_t delay = 1;
        while (delay < delayTicks.back() && !moves(surprise + delay))
            ++delay;
        for (size_t bin = 0; bin < delays; ++bin)
            m_means[Answered + bin].add(delay < delayTicks[bin] ? 1 : 0);
    }
}

std::vector<double> Habits::measures() const
{
    std::vector<double> values;
    std::ranges::transform(m_means, std::back_inserter(values),
                           [](const Mean& mean) { return mean.sum / std::max(mean.count, 1.0); });
    // Rare things grow about evenly with their roots.
    for (const Measure rare : {Misses, MissedBy})
        values[rare] = std::sqrt(values[rare]);
    return values;
}

} // namespace carom
