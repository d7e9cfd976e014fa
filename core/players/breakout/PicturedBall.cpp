#include "core/players/breakout/PicturedBall.h"

#include "core/game/breakout/Gates.h"
#include "core/physics/Bounce.h"

namespace carom {

double heightOverPaddle(const Breakout& game, Vec2 ball)
{
    const Paddle& paddle = game.paddle();
    const PaddleTrack& track = game.track();
    const double resting = paddle.size.y / 2 + game.settings().ball.radius;
    if (track.flat())
        return ball.y - paddle.centre.y - resting;
    const double x = std::clamp(ball.x, paddle.leftmost, paddle.rightmost);
    const auto [y, normal] = track.heightAndNormalAt(x);
    return dot(ball - Vec2(x, y), normal) - resting;
}

PicturedBall::Meets PicturedBall::fly()
{
    constexpr double longestLeg = 8;
    const Settings& settings = m_game.settings();
    const double radius = settings.ball.radius;
    const Vec2 gravity = m_game.gravityIn(m_zone);
    // A leg is a chord, which strays from its arc by a quarter of the ball's radius at most.
    const double span = gravity == Vec2(0)
                            ? longestLeg
                            : std::min(std::sqrt(2 * radius / length(gravity)), longestLeg);
    const Vec2 change = limited(velocity + gravity * span, settings.ball.maxSpeed) - velocity;
    const Vec2 move = (velocity + change / 2.0) * span;

    Meets met = Meets::Nothing;
    double share = 1;
    const auto consider = [&](double at, Meets what, Vec2 normal) {
        if (at < share) {
            share = std::max(at, 0.0);
            met = what;
            m_normal = normal;
        }
    };
    if (move.x != 0)
        consider(((move.x < 0 ? radius : settings.field.width - radius) - position.x) / move.x,
                 Meets::SideWall, {move.x < 0 ? 1 : -1, 0});
    if (move.y > 0)
        consider((ceiling - radius - position.y) / move.y, Meets::Ceiling, -up);
    else if (move.y < 0)
        consider(-position.y / move.y, Meets::Floor, up);
    consider(share * shareToPaddleLine(move * share), Meets::PaddleLine, up);

    const ObjectField& objects = m_game.objectField();
    if (seesObjects) {
        const double edge =
            objects.shareInSameZone({position, move * share, 0}, m_zone, m_game.zoneGrip());
        if (edge < 1)
            consider(share * edge + tickSeconds / 2 / span, Meets::Nothing, up);
        if (const auto object = objects.firstImpact({position, move * share, radius}, false))
            consider(share * object->impact.fraction, Meets::Object, object->impact.normal);
    }
    if (const auto cell = firstBrick({position, move * share, radius}, span * share)) {
        consider(share * cell->impact.fraction, Meets::Brick, cell->impact.normal);
        brick = cell->index;
    }

    const auto passage = seesObjects && !objects.gates().empty()
                             ? Gates::firstPassage(m_game, {position, move, radius}, share, m_exit,
                                                   m_game.time() + seconds)
                             : std::nullopt;
    if (passage) {
        share = passage->fraction;
        met = Meets::Nothing;
        m_exit = objects.exitOf(passage->portal);
    }
    position = passage ? passage->arrival : position + move * share;
    velocity += change * share;
    seconds += span * share;
    m_zone = seesObjects ? objects.zoneAt(position, m_zone, m_game.zoneGrip()) : -1;
    return met;
}

bool PicturedBall::bounce(Meets met)
{
    const auto& rules = m_game.settings().bounce;
    const BounceRule rule = met == Meets::Brick
                                ? m_game.bricks().kindAt(brick).bounce.value_or(rules.bricks)
                            : met == Meets::Object   ? rules.objects
                            : met == Meets::SideWall ? rules.sideWalls
                                                     : rules.ceiling;
    if (rule.mode == BounceMode::Clamp) {
        Random anySide(0);
        velocity = leavingVelocity(rule, velocity, m_normal, anySide);
    } else if (const double outward = dot(velocity, m_normal); outward < 0) {
        velocity -= m_normal * (2 * outward);
    }
    return rule.mode != BounceMode::Random;
}

void PicturedBall::breakBrick()
{
    if (m_brokenCount < m_broken.size())
        m_broken[m_brokenCount++] = brick;
}

double PicturedBall::shareToPaddleLine(Vec2 move) const
{
    constexpr double never = 2;
    constexpr int mostLooks = 40;
    const double radius = m_game.settings().ball.radius;
    const double thickness = m_game.paddle().size.y / 2 + radius;
    const double top = m_game.track().sweptHeights(m_game.paddle().size).high + radius;
    if (std::min(position.y, position.y + move.y) > top)
        return never;
    double share = position.y > top ? (top - position.y) / move.y : 0;
    if (m_game.track().flat())
        return move.y < 0 && position.y > top - thickness ? share : never;

    // In steps no longer than the height, so that it skips no rise of the track.
    const double way = std::max(length(move), 1e-9);
    double height = heightOverPaddle(m_game, position + move * share);
    for (int look = 0; look < mostLooks && share < 1 && height > -thickness; ++look) {
        const double step = std::max(1.2 * height, 2 * radius) / way;
        const double next = heightOverPaddle(m_game, position + move * (share + step));
        if (next < 0 && next < height)
            return share + step * std::max(height, 0.0) / (height - next);
        share += step;
        height = next;
        if (move.y > 0 && position.y + move.y * share > top)
            break;
    }
    return never;
}

std::optional<CellImpact> PicturedBall::firstBrick(const Sweep& sweep, double span) const
{
    if (std::min(sweep.from.y, sweep.from.y + sweep.move.y) > seesBricksBelow ||
        m_game.has(Effect::Darkness))
        return std::nullopt;
    const BrickWall& bricks = m_game.bricks();
    const Lattice& lattice = bricks.lattice();
    const int firstRow = lattice.cellAt({0, std::min(seesBricksBelow, ceiling)}).row;
    const int firstSeen = std::clamp(firstRow, 0, lattice.rows()) * lattice.columns();
    const bool pierces = m_game.has(Effect::Pierce);
    const auto isSeen = [&](int index) {
        return !bricks.hidden(index) && !(pierces && bricks.kindAt(index).yieldsToPierce()) &&
               std::ranges::count(std::span(m_broken).first(m_brokenCount), index) == 0;
    };
    const auto still = bricks.firstImpactWhere(sweep, [&](int index) {
        return bricks.tiles()[index] != noTile && index >= firstSeen && isSeen(index);
    });
    if (m_game.groups().empty())
        return still;
    const GroupField::Precision byEye{.stray = sweep.radius, .mostChords = 16};
    const auto moving = m_game.groups().firstImpactWhere(
        bricks, {sweep, m_game.time() + seconds, span}, {}, byEye, isSeen);
    if (!moving || moving->centre.y > seesBricksBelow ||
        (still && still->impact.rank() <= moving->impact.rank()))
        return still;
    return CellImpact{moving->impact, moving->index};
}

} // namespace carom
