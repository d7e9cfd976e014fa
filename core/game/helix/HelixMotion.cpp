#include "core/game/helix/Helix.h"

namespace carom {
namespace {

/// Takes a ball that enters a gap off the floor's face, so that it does not arrive there twice.
double hairAt(double y)
{
    return 1e-14 * std::max(std::abs(y), 1.0);
}

} // namespace

void Helix::turnTower(double degrees)
{
    const double y = ball().position.y;
    for (int row = m_tower.floorAbove(y) + 1, end = m_tower.floorBelow(y); row < end; ++row)
        degrees = m_tower.freeMove(tilesOf(row), placeOn(row), degrees);
    setTurn(m_turn + degrees);
}

/// A floor that would spin into the ball waits for it.
void Helix::holdSpinningFloors()
{
    const double y = ball().position.y;
    for (int row = m_tower.floorAbove(y) + 1, end = m_tower.floorBelow(y); row < end; ++row) {
        if (const double spin = m_tower.spin(row) * tickSeconds; spin != 0)
            m_tower.holdBack(row, spin + m_tower.freeMove(tilesOf(row), placeOn(row), -spin));
    }
}

void Helix::moveBall(double start)
{
    double left = tickSeconds;
    for (int contacts = 0; left > 0 && contacts < maxContactsPerTick && running();) {
        const double time = start + (tickSeconds - left);
        const bool rising = ball().velocity.y > 0;
        left -= rising ? rise(time, left) : fall(time, left);
        contacts += rising != (ball().velocity.y > 0) ? 1 : 0;
    }
}

double Helix::rise(double time, double seconds)
{
    const double gravity = m_settings.helix.gravity;
    const double y = ball().position.y;
    const double speed = ball().velocity.y;
    const bool peaks = gravity * seconds >= speed;
    const double span = peaks ? speed / gravity : seconds;
    const double endSpeed = peaks ? 0 : speed - gravity * span;
    const double endY = y + (speed + endSpeed) / 2 * span;

    const int row = m_tower.floorAbove(y);
    if (row < 0 || endY <= m_tower.heightUnder(row)) {
        setHeight(endY, endSpeed);
        return span;
    }
    const double underside = m_tower.heightUnder(row);
    const double hitSpeed = std::sqrt(std::max(speed * speed - 2 * gravity * (underside - y), 0.0));
    const double taken = std::min(2 * (underside - y) / (speed + hitSpeed), span);
    const auto platform = platformInTheWay(row);
    setHeight(platform ? underside : underside + hairAt(underside), hitSpeed);
    if (platform && !touch(*platform, -up, time + taken))
        return seconds;
    return taken;
}

double Helix::fall(double time, double seconds)
{
    const double top = m_settings.helix.maxFallSpeed;
    const double y = ball().position.y;
    const double speed = std::min(-ball().velocity.y, top);
    const double gravity = speed < top ? m_settings.helix.gravity : 0;
    const bool topsOut = speed + gravity * seconds > top;
    const double span = topsOut ? std::min((top - speed) / gravity, seconds) : seconds;
    const double endSpeed = topsOut ? top : speed + gravity * span;
    const double endY = y - (speed + endSpeed) / 2 * span;

    const int row = m_tower.floorBelow(y);
    const double face = row < m_tower.rows() ? m_tower.heightOn(row) : m_tower.bottom();
    if (endY >= face) {
        setHeight(endY, -endSpeed);
        return span;
    }
    // The speed comes from the energy, so that every bounce is as high as the one before.
    const double hitSpeed = std::min(std::sqrt(speed * speed + 2 * gravity * (y - face)), top);
    const double taken = y > face ? std::min(2 * (y - face) / (speed + hitSpeed), span) : 0;
    setHeight(face, -hitSpeed);
    if (row == m_tower.rows()) {
        loseLife(std::nullopt, time + taken);
        return seconds;
    }
    if (const auto platform = arriveAt(row, time + taken))
        return touch(*platform, up, time + taken) ? taken : seconds;
    setHeight(face - hairAt(face), -hitSpeed);
    return taken;
}

void Helix::setHeight(double y, double speed)
{
    ball().position.y = y;
    ball().velocity.y = speed == 0 ? 0 : speed; // Never −0, which a trace would print.
    m_lowestY = std::min(m_lowestY, y);
}

void Helix::setTurn(double degrees)
{
    m_turn = degrees;
    ball().position.x = m_tower.xOf(degrees);
}

std::optional<Cell> Helix::platformInTheWay(int row) const
{
    if (const auto column = m_tower.platformAt(tilesOf(row), placeOn(row)))
        return Cell{*column, row};
    return std::nullopt;
}

} // namespace carom
