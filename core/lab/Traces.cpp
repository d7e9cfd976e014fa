#include "core/lab/Traces.h"

#include "core/level/GameProfile.h"

namespace carom {
namespace {

constexpr int lastFew = 3;
constexpr double spotsAcross = 42;
constexpr int mostSpotRows = 2048;

void addAt(std::vector<int64_t>& sums, size_t index, int64_t amount)
{
    sums.resize(std::max(sums.size(), index + 1));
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
    : m_game(game), m_traces(traces), m_byFloors(profileOf(game.settings().mode).countsFloors)
{
    m_fewLeft = left() <= lastFew;
    if (traces)
        addAt(traces->m_sums[LeftAt], 0, left());
}

void Traces::Follower::finish()
{
    if (!m_traces)
        return;
    ++m_traces->m_games;
    addAt(m_traces->m_sums[EndedWith], m_game.tick() / ticksPerSecond + 1, left());
    std::vector<int64_t>& last = m_traces->m_sums[LeftLast];
    const BrickWall& wall = m_game.bricks();
    if (m_byFloors) {
        // The floor that the game did not get past.
        for (int column = 0;
             m_game.outcome() != Outcome::Won && m_floorsPassed < wall.lattice().rows() &&
             column < wall.lattice().columns();
             ++column)
            ++last[wall.lattice().indexOf({column, m_floorsPassed})];
    } else if (wall.breakableLeft() == 0) {
        for (size_t back = 1; back <= std::min<size_t>(lastFew, m_fallen.size()); ++back)
            ++last[m_fallen[m_fallen.size() - back]];
    } else {
        for (int index = 0; index < std::ssize(wall.tiles()); ++index)
            last[index] += wall.tiles()[index] != noTile && wall.kindAt(index).breakable() ? 1 : 0;
    }
}

void Traces::Follower::takeEvents()
{
    const Lattice& lattice = m_game.bricks().lattice();
    for (const Event& event : m_game.events()) {
        if (event.type == EventType::Break && event.tile != noTile && !m_byFloors) {
            fell(lattice.indexOf(event.cell));
        } else if (event.type == EventType::Pass && event.cell.row >= m_floorsPassed) {
            m_floorsPassed = event.cell.row + 1;
            for (int column = 0; column < lattice.columns(); ++column)
                fell(lattice.indexOf({column, event.cell.row}));
        } else if (event.type == EventType::Lost) {
            m_lastLost = event.position;
        } else if (event.type == EventType::LifeLost) {
            ++m_livesLost;
            if (m_traces)
                ++m_traces->m_sums[Lost][m_traces->spotOf(m_lastLost)];
        }
    }
    if (!m_fewLeft)
        m_lastThree = m_game.time();
    m_fewLeft = left() <= lastFew;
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
    m_traces->m_sums[FallTicks][index] += m_game.tick();
    ++m_traces->m_sums[Falls][index];
}

int Traces::Follower::left() const
{
    return m_byFloors ? std::max(m_game.bricks().lattice().rows() - 1 - m_floorsPassed, 0)
                      : m_game.bricks().breakableLeft();
}

Traces::Traces(const Game& level) : m_lattice(level.bricks().lattice()), m_area(level.bounds())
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
    for (const Sum sum : {FallTicks, Falls, LeftLast})
        m_sums[sum].resize(level.bricks().tiles().size());
}

void Traces::add(const Traces& other)
{
    m_games += other.m_games;
    for (size_t sum = 0; sum < m_sums.size(); ++sum) {
        for (size_t index = 0; index < other.m_sums[sum].size(); ++index)
            addAt(m_sums[sum], index, other.m_sums[sum][index]);
    }
}

HeatMap Traces::heatMap(HeatKind kind) const
{
    const bool byCell = kind == HeatKind::FallTime || kind == HeatKind::LeftLast;
    HeatMap map = byCell ? HeatMap{m_lattice.bounds(), m_lattice.columns(), m_lattice.rows()}
                         : HeatMap{m_area, m_spots.column, m_spots.row};
    const auto games = double(std::max<int64_t>(m_games, 1));
    constexpr std::array sumOfKind{Travel, FallTicks, LeftLast, Lost};
    const std::vector<int64_t>& sums = m_sums[sumOfKind[size_t(kind)]];
    std::vector<double> sorted;
    for (size_t index = 0; index < sums.size(); ++index) {
        auto& value = map.values.emplace_back();
        if (sums[index] == 0)
            continue;
        if (kind == HeatKind::FallTime)
            value = double(sums[index]) / double(m_sums[Falls][index]) * tickSeconds;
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
    return map;
}

std::vector<double> Traces::leftOverTime() const
{
    const auto at = [&](Sum sum, size_t second) {
        return second < m_sums[sum].size() ? m_sums[sum][second] : 0;
    };
    std::vector<double> means;
    int64_t ended = 0;
    for (size_t second = 0; second < m_sums[EndedWith].size(); ++second) {
        ended += at(EndedWith, second);
        means.push_back(double(ended + at(LeftAt, second)) / double(m_games));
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
