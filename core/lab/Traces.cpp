#include "core/lab/Traces.h"

#include "core/level/GameProfile.h"

namespace carom {
namespace {

constexpr int lastFew = 3;
constexpr double spotsAcross = 42;
constexpr int mostSpotRows = 2048;
/// About the time that it takes to see a ball turn, and to get there.
constexpr double quickReturn = 0.5;

void addAt(std::vector<int64_t>& sums, size_t index, int64_t amount)
{
    if (index >= sums.size())
        sums.resize(index + 1);
    sums[index] += amount;
}

} // namespace

Box HeatMap::boxOf(int index) const
{
    const Vec2 size = area.size() / Vec2(columns, rows);
    const int row = index / columns;
    const Vec2 low = area.low + Vec2(index % columns, rows - 1 - row) * size;
    return {low, low + size};
}

double HeatMap::shareOf(double value) const
{
    return range.high > range.low
               ? std::clamp((value - range.low) / (range.high - range.low), 0.0, 1.0)
               : 1;
}

Traces::Follower::Follower(const Game& game, Traces* traces)
    : m_game(game), m_traces(traces), m_byFloors(profileOf(game.settings().mode).countsFloors),
      m_sampling(traces != nullptr && traces->m_detail == Detail::WithSamples)
{
    m_leastLeft = left();
    m_fewLeft = left() <= lastFew;
    if (traces)
        addAt(traces->m_sums[LeftAt], 0, left());
}

void Traces::Follower::finish()
{
    if (!m_traces)
        return;
    ++m_traces->m_games;
    if (m_sampling)
        addAt(m_traces->m_sums[EndedWith], m_game.tick() / ticksPerSecond + 1, left());

    std::vector<int64_t>& last = m_traces->m_sums[LeftLast];
    const Lattice& lattice = m_game.bricks().lattice();
    if (m_byFloors) {
        // The floor that the game did not get past.
        const bool stuck = m_game.outcome() != Outcome::Won && m_floorsPassed < lattice.rows();
        for (int column = 0; stuck && column < lattice.columns(); ++column) {
            const int index = lattice.indexOf({column, m_floorsPassed});
            addAt(last, index, 1);
            if (m_game.outcome() == Outcome::Running)
                count(Tally::LeftAtTimeOut, index);
        }
    } else if (left() == 0) {
        for (size_t back = 1; back <= std::min<size_t>(lastFew, m_fallen.size()); ++back)
            addAt(last, m_fallen[m_fallen.size() - back], 1);
    } else {
        countLeft();
    }
}

void Traces::Follower::countLeft()
{
    const BrickWall& wall = m_game.bricks();
    const bool timedOut = m_game.outcome() == Outcome::Running;
    addAt(m_traces->m_sums[Unfinished], 0, 1);
    addAt(m_traces->m_sums[Unfinished], 1, timedOut ? 1 : 0);
    std::vector<int>& changed = m_grown;
    changed.insert(changed.end(), m_fallen.begin(), m_fallen.end());
    std::ranges::sort(changed);
    changed.erase(std::ranges::unique(changed).begin(), changed.end());
    for (const int index : changed) {
        const int more = int(wall.allTiles()[index] != noTile && wall.kindAt(index).breakable()) -
                         int(m_traces->m_toBreak[index]);
        addAt(m_traces->m_sums[LeftLast], index, more);
        addAt(m_traces->sumsOf(Tally::LeftAtTimeOut), index, timedOut ? more : 0);
    }
}

void Traces::Follower::takeEvents()
{
    using enum EventType;
    const BrickWall& wall = m_game.bricks();
    const Lattice& lattice = wall.lattice();
    for (const Event& event : m_game.events()) {
        const int brick = cellOf(event);
        switch (event.type) {
        case Bounce:
            m_lastBrick = brick;
            m_lastBounce = event.time;
            [[fallthrough]];
        case MissileHit:
            if (brick >= 0 && wall.kind(event.tile).breakable())
                count(Tally::Hits, brick);
            break;
        case Break:
            if (brick >= 0 && !m_byFloors)
                fell(brick);
            break;
        case Heal: count(Tally::Heals, brick); break;
        case Grow:
            count(Tally::Growths, brick);
            if (m_traces)
                m_grown.push_back(brick);
            break;
        case Pass:
            if (event.cell.row < m_floorsPassed)
                break;
            m_floorsPassed = event.cell.row + 1;
            for (int column = 0; column < lattice.columns(); ++column)
                fell(lattice.indexOf({column, event.cell.row}));
            break;
        case Catch:
            if (m_game.powerUps()[event.powerUp - 1].effect == Effect::LoseLife)
                m_lastLoss = event;
            break;
        case EventType::Lost: m_lastLoss = event; break;
        case LifeLost: loseLife(event.time); break;
        case Nudge:
        case Rescue: ++m_nudges; break;
        default: break;
        }
    }
    if (!m_fewLeft)
        m_lastThree = m_game.time();
    m_fewLeft = left() <= lastFew;
    if (left() < m_leastLeft) {
        m_leastLeft = left();
        m_lastProgress = m_game.time();
    }
}

void Traces::Follower::loseLife(double time)
{
    const LossCause cause = m_lastLoss.type == EventType::Catch ? LossCause::Drop
                            : m_lastLoss.tile != noTile         ? LossCause::Deadly
                                                                : LossCause::Void;
    ++m_lostTo[size_t(cause)];
    if (!m_traces)
        return;
    ++m_traces->m_sums[Lost][m_traces->spotOf(m_lastLoss.position)];
    if (cause == LossCause::Deadly)
        count(Tally::Kills, cellOf(m_lastLoss));
    else if (cause == LossCause::Void && !m_byFloors && m_lastBrick >= 0 &&
             time - m_lastBounce < quickReturn)
        count(Tally::QuickReturns, m_lastBrick);
}

int Traces::Follower::cellOf(const Event& event) const
{
    return event.tile == noTile ? -1 : m_game.bricks().indexOf(event.group, event.cell);
}

void Traces::Follower::count(Tally tally, int index)
{
    if (m_traces)
        addAt(m_traces->sumsOf(tally), index, 1);
}

void Traces::Follower::sample()
{
    for (const Ball& ball : m_game.balls())
        m_traces->m_sums[Travel][m_traces->spotOf(ball.position)] += ball.held ? 0 : 1;
    if (m_game.tick() % ticksPerSecond == 0)
        addAt(m_traces->m_sums[LeftAt], m_game.tick() / ticksPerSecond, left());
}

void Traces::Follower::fell(int index)
{
    if (!m_traces)
        return;
    m_fallen.push_back(index);
    addAt(m_traces->m_sums[FallTicks], index, m_game.tick());
    count(Tally::Breaks, index);
}

int Traces::Follower::left() const
{
    return m_byFloors ? std::max(m_game.bricks().lattice().rows() - 1 - m_floorsPassed, 0)
                      : m_game.bricks().breakableLeft();
}

Traces::Traces(const Game& level, Detail detail)
    : m_lattice(level.bricks().lattice()), m_area(level.bounds()), m_detail(detail)
{
    // A tower's bounds reach far over its top.
    if (!profileOf(level.settings().mode).hasField)
        m_area = {{m_area.low.x, std::min(m_lattice.bounds().low.y, 0.0)},
                  {m_area.high.x, m_lattice.pitch().y}};
    const double spot = m_area.size().x / spotsAcross;
    m_spots = {int(spotsAcross),
               int(std::clamp(m_area.size().y / spot, 1.0, double(mostSpotRows)))};
    for (const Sum sum : {Travel, Lost})
        m_sums[sum].resize(size_t(m_spots.column) * size_t(m_spots.row));
    const BrickWall& wall = level.bricks();
    m_toBreak.reserve(wall.allTiles().size());
    for (const Tile tile : wall.allTiles())
        m_toBreak.push_back(tile != noTile && wall.kind(tile).breakable());
}

void Traces::add(const Traces& other)
{
    m_games += other.m_games;
    for (size_t sum = 0; sum < m_sums.size(); ++sum) {
        for (size_t index = other.m_sums[sum].size(); index-- > 0;)
            addAt(m_sums[sum], index, other.m_sums[sum][index]);
    }
}

std::vector<int64_t> Traces::byCell(Tally tally) const
{
    return wholeGrid(Tallies + size_t(tally),
                     tally == Tally::LeftAtTimeOut ? sumAt(Unfinished, 1) : 0);
}

std::vector<int64_t> Traces::wholeGrid(size_t sum, int64_t ofStart) const
{
    std::vector<int64_t> sums = m_sums[sum];
    sums.resize(m_toBreak.size());
    for (size_t index = 0; index < sums.size(); ++index)
        sums[index] += m_toBreak[index] ? ofStart : 0;
    return sums;
}

HeatMap Traces::heatMap(HeatKind kind) const
{
    const bool ofCells = kind == HeatKind::FallTime || kind == HeatKind::LeftLast;
    HeatMap map = ofCells ? HeatMap{m_lattice.bounds(), m_lattice.columns(), m_lattice.rows()}
                          : HeatMap{m_area, m_spots.column, m_spots.row};
    const auto games = double(std::max<int64_t>(m_games, 1));
    constexpr std::array sumOfKind{Travel, FallTicks, LeftLast, Lost};
    const Sum sum = sumOfKind[size_t(kind)];
    const std::vector<int64_t> sums =
        ofCells ? wholeGrid(sum, sum == LeftLast ? sumAt(Unfinished, 0) : 0) : m_sums[sum];
    std::vector<double> sorted;
    for (size_t index = 0; index < sums.size(); ++index) {
        auto& value = map.values.emplace_back();
        if (sums[index] == 0)
            continue;
        if (kind == HeatKind::FallTime)
            value = double(sums[index]) / double(m_sums[Tallies + size_t(Tally::Breaks)][index]) *
                    tickSeconds;
        else
            value = double(sums[index]) / games *
                    (kind == HeatKind::Travel ? ticksPerSample * tickSeconds : 1);
        sorted.push_back(*value);
    }
    std::ranges::sort(sorted);
    // A few spots where the ball rattles would otherwise leave all else in one colour.
    if (!sorted.empty())
        map.range = {kind == HeatKind::FallTime ? sorted.front() : 0,
                     sorted[(sorted.size() - 1) * (kind == HeatKind::Travel ? 98 : 100) / 100]};
    const auto own = size_t(map.columns) * size_t(map.rows);
    for (size_t index = own; index < map.values.size(); ++index) {
        if (map.values[index])
            map.ofGroups.push_back({int(index), *map.values[index]});
    }
    map.values.resize(own);
    return map;
}

std::vector<double> Traces::leftOverTime() const
{
    std::vector<double> means;
    int64_t ended = 0;
    for (size_t second = 0; second < m_sums[EndedWith].size(); ++second) {
        ended += sumAt(EndedWith, second);
        means.push_back(double(ended + sumAt(LeftAt, second)) / double(m_games));
    }
    return means;
}

int Traces::spotOf(Vec2 point) const
{
    const Vec2 place = (point - m_area.low) / m_area.size() * Vec2(m_spots.column, m_spots.row);
    const int row = m_spots.row - 1 - int(std::clamp(place.y, 0.0, m_spots.row - 1.0));
    return row * m_spots.column + int(std::clamp(place.x, 0.0, m_spots.column - 1.0));
}

} // namespace carom
