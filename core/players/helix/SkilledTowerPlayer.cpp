#include "core/players/helix/SkilledTowerPlayer.h"

#include "core/players/Scatter.h"

#include <array>

namespace carom {
namespace {

constexpr double longestWait = 5;
constexpr int floorsInView = 4;
/// After so many hops on one floor it tries the other way round.
constexpr int patience = 8;

/// Null where none is to be seen.
const BrickKind* seenAt(const Helix& game, int row, int column)
{
    const int index = row * game.tower().columns() + column;
    const BrickWall& bricks = game.bricks();
    return bricks.tiles()[index] == noTile || bricks.hidden(index) ? nullptr
                                                                   : &bricks.kindAt(index);
}

const BrickKind* seenUnder(const Helix& game, int row, double place)
{
    const Tower& tower = game.tower();
    const auto column = tower.platformAt(tower.floorOf(game.bricks().tiles(), row), place);
    return column ? seenAt(game, row, *column) : nullptr;
}

/// Until a ball at `y` that climbs at `speed` is down at `level`.
double secondsToFall(const Settings& settings, double y, double speed, double level)
{
    const double gravity = std::max(settings.helix.gravity, 1e-6);
    const double top = settings.helix.maxFallSpeed;
    const double depth = std::max(y - level, 0.0) + speed * speed / (2 * gravity);
    const double last = std::min(std::sqrt(2 * gravity * depth), top);
    const double seconds = (speed + last) / gravity + (depth - last * last / (2 * gravity)) / top;
    return std::clamp(seconds, 0.0, longestWait);
}

/// Until a ball that climbs at `speed` has risen by `room`; nothing if it never does.
std::optional<double> secondsToRise(const Settings& settings, double room, double speed)
{
    room = std::max(room, 0.0);
    const double square = speed * speed - 2 * settings.helix.gravity * room;
    if (speed <= 0 || square <= 0)
        return std::nullopt;
    return std::min(2 * room / (speed + std::sqrt(square)), longestWait);
}

/// Until the game's ball is down on a floor, allowing for a knock on the floor above.
double secondsToLand(const Helix& game, int row, std::optional<double> knock)
{
    const Tower& tower = game.tower();
    const Ball& ball = game.balls().front();
    if (!knock)
        return secondsToFall(game.settings(), ball.position.y, ball.velocity.y,
                             tower.heightOn(row));
    const double speed = std::max(ball.velocity.y - game.settings().helix.gravity * *knock, 0.0);
    return *knock +
           secondsToFall(game.settings(), tower.heightUnder(row - 1), -speed, tower.heightOn(row));
}

bool isHazard(const BrickKind* kind)
{
    return kind != nullptr && kind->deadly;
}

bool showsHazard(const Helix& game, int row)
{
    for (int column = 0; column < game.tower().columns(); ++column) {
        if (isHazard(seenAt(game, row, column)))
            return true;
    }
    return false;
}

double spunAfter(const Helix& game, int row, double seconds)
{
    return game.tower().spun(row, game.tick()) + game.tower().spin(row) * seconds;
}

} // namespace

Input SkilledTowerPlayer::decide(const Game& game)
{
    std::optional<bool> expected;
    if (m_ticks >= m_nextLook)
        expected = false;
    for (const Event& event : game.events()) {
        if (event.type == EventType::LifeLost)
            expected = false;
        else if (event.type == EventType::Pass)
            expected = m_expectsGap;
        else if (event.type == EventType::Bounce && event.normal == up)
            expected = !m_expectsGap && (m_hops > 0 || m_mindsItsHead);
        else if (event.type == EventType::Bounce && m_mindsItsHead)
            expected = true;
    }
    if (expected)
        makeMove(dynamic_cast<const Helix&>(game), *expected);
    if (m_ticks++ < m_startTick)
        return {};
    m_hand = std::clamp(m_goal, m_hand - m_stride, m_hand + m_stride);
    return {.target = m_hand};
}

void SkilledTowerPlayer::makeMove(const Helix& game, bool expected)
{
    const Tower& tower = game.tower();
    const Ball& ball = game.balls().front();
    m_hand = m_goal = game.turn();
    m_nextLook = m_ticks + int64_t(longestWait * ticksPerSecond);
    m_expectsGap = false;
    const int row = game.floorBelow();
    if (row >= tower.rows())
        return;
    const bool knocked = m_mindsItsHead && ball.velocity.y < 0;
    m_hops = row != m_row ? 0 : m_hops + (knocked ? 0 : 1);
    m_row = row;

    const auto& helix = game.settings().helix;
    const auto knock =
        row == 0 ? std::nullopt
                 : secondsToRise(game.settings(), tower.heightUnder(row - 1) - ball.position.y,
                                 ball.velocity.y);
    const double bounce = helix.bounce == TowerBounce::Fixed
                              ? std::sqrt(2 * helix.gravity * helix.bounceHeight)
                              : helix.maxFallSpeed;
    Outlook outlook{.row = row,
                    .seconds = secondsToLand(game, row, knock),
                    .spinFactor = 1 + 2 * m_skill.misjudgement * scatter(m_random),
                    .speed = std::min(helix.turnSpeed, 180 * m_skill.handSpeed),
                    .knock = knock,
                    .rebound = secondsToRise(game.settings(),
                                             tower.heightUnder(0) - tower.heightOn(1), bounce)};
    m_mindsItsHead = row > 0 && (knock || outlook.rebound) && showsHazard(game, row - 1);
    findExit(game, outlook);

    // In a gap the ball has no room to go sideways.
    double wait = expected ? 0 : m_skill.reaction;
    if (row > 0 && ball.position.y > tower.heightUnder(row - 1)) {
        wait = std::max(wait, 0.5 * secondsToFall(game.settings(), ball.position.y, ball.velocity.y,
                                                  tower.heightUnder(row - 1)));
    }
    outlook.wait = wait;
    const double spare = std::max(outlook.seconds - wait - m_skill.timingError, 0.0);
    const double move =
        chooseTurn(game, outlook, std::min(outlook.speed * spare, 180.0)) - game.turn();

    // It starts a little off the beat, and holds a long turn for too long or too short a time.
    const double late = m_skill.timingError * scatter(m_random);
    const double held =
        m_skill.timingError * scatter(m_random) * std::min(outlook.speed, 4 * std::abs(move));
    const double misjudged =
        m_skill.misjudgement * scatter(m_random) * std::min(2 * std::abs(move), 40.0);
    m_goal += move * (1 + slipOf(m_skill.handError, m_random)) + held + misjudged;
    m_stride = outlook.speed * tickSeconds;
    m_startTick = m_ticks + int64_t(std::max(wait + late, 0.0) * ticksPerSecond);
}

void SkilledTowerPlayer::findExit(const Helix& game, Outlook& outlook)
{
    const Tower& tower = game.tower();
    const int columns = tower.columns();
    const double spun = spunAfter(game, outlook.row, outlook.seconds * outlook.spinFactor);
    const double place = 180 + shortWayRound(game.turn() - spun - 180);
    const int here = std::clamp(int(place / tower.sectorDegrees()), 0, columns - 1);

    // Sectors to the first way down, and the same with hazards on the way counting for more.
    const auto search = [&](int way) {
        int steps = 0;
        int hazards = 0;
        for (; steps < columns; ++steps) {
            const BrickKind* kind =
                seenAt(game, outlook.row, (here + way * steps + columns) % columns);
            if (kind == nullptr || kind->goal || kind->breakable())
                break;
            hazards += kind->deadly ? 1 : 0;
        }
        return std::pair(steps, steps + 2 * hazards);
    };
    if (m_hops <= 1)
        m_way = search(1).second <= search(-1).second ? 1 : -1;
    else if (m_hops % patience == 0)
        m_way = -m_way;
    outlook.exit = game.turn() - place + tower.middleOf(here + m_way * search(m_way).first);
}

double SkilledTowerPlayer::chooseTurn(const Helix& game, const Outlook& outlook, double reach)
{
    constexpr int mostSteps = 12;
    constexpr std::array blur{1.0, 3.0, 4.0, 3.0, 1.0};
    constexpr int rim = blur.size() / 2;
    const double finest = std::min(game.tower().sectorDegrees() / 4, 8.0);
    const int steps = std::min(int(std::floor(reach / finest + 0.5)), mostSteps);
    const double step = steps > 0 ? reach / steps : finest;
    // The places that it considers differ each time, so that it finds a narrow gap in the end.
    const double shift = m_hops > patience ? step * m_random.between(-0.5, 0.5) : 0;
    const auto turnAt = [&](int index) {
        return game.turn() + shift + (index - steps - rim) * step;
    };

    std::array<double, 2 * mostSteps + blur.size()> worths{};
    for (int index = 0; index <= 2 * (steps + rim); ++index)
        worths[index] = worthOf(game, outlook, turnAt(index));
    int best = steps + rim;
    double bestWorth = -1e9;
    for (int index = rim; index <= 2 * steps + rim; ++index) {
        double worth = -1e-3 * std::abs(index - steps - rim);
        for (int near = 0; near < std::ssize(blur); ++near)
            worth += blur[near] * worths[index + near - rim];
        if (worth > bestWorth) {
            bestWorth = worth;
            best = index;
        }
    }
    const double spun = spunAfter(game, outlook.row, outlook.seconds * outlook.spinFactor);
    m_expectsGap = seenUnder(game, outlook.row, turnAt(best) - spun) == nullptr;
    return turnAt(best);
}

bool SkilledTowerPlayer::knocksOnHazard(const Helix& game, const Outlook& outlook, double turn)
{
    if (!outlook.knock)
        return false;
    const int above = outlook.row - 1;
    const double reach = outlook.speed * std::max(*outlook.knock - outlook.wait, 0.0);
    const double place = game.turn() + std::clamp(turn - game.turn(), -reach, reach) -
                         spunAfter(game, above, *outlook.knock * outlook.spinFactor);
    // The turn begins and the knock comes only at a whole tick.
    const double give = outlook.speed * tickSeconds;
    return isHazard(seenUnder(game, above, place - give)) ||
           isHazard(seenUnder(game, above, place + give));
}

double SkilledTowerPlayer::worthOf(const Helix& game, const Outlook& outlook, double turn) const
{
    const auto& helix = game.settings().helix;
    // The longer it is stuck on a floor, the more it risks.
    const double death = -12.0 * patience / (patience + double(m_hops) * m_hops);
    if (m_mindsItsHead && knocksOnHazard(game, outlook, turn))
        return std::min(death, -3.0);
    const double secondsAFloor = helix.floorGap / helix.maxFallSpeed;
    int streak = game.streak();
    for (int fallen = 0; fallen < floorsInView; ++fallen, ++streak) {
        const int row = outlook.row + fallen;
        if (row >= game.tower().rows())
            return death;
        const double seconds = (outlook.seconds + fallen * secondsAFloor) * outlook.spinFactor;
        const double place = turn - spunAfter(game, row, seconds);
        const BrickKind* kind = seenUnder(game, row, place);
        if (kind == nullptr)
            continue;
        const double progress = fallen > 0 ? 1 + 0.2 * fallen : 0;
        if (kind->goal || (helix.smashAfter > 0 && streak >= helix.smashAfter))
            return progress + 1;
        if (!kind->deadly) {
            // From under a hazard it has to get away while the ball rises.
            const bool underHazard =
                outlook.rebound && row > 0 &&
                isHazard(seenUnder(game, row - 1,
                                   turn - spunAfter(game, row - 1, seconds + *outlook.rebound)));
            return (fallen > 0 ? progress : -std::abs(turn - outlook.exit) / 180) +
                   (underHazard ? death / 6 : 0);
        }
        if (fallen == 0)
            return std::min(death, -3.0);
        // It may still swerve off a hazard under the gap.
        const auto isClear = [&](double aside) {
            return !isHazard(seenUnder(game, row, place + aside));
        };
        const double swerve = outlook.speed * secondsAFloor / 3;
        return progress + (isClear(swerve) || isClear(-swerve) ? death / 8 : death);
    }
    return 1 + 0.2 * floorsInView;
}

} // namespace carom
