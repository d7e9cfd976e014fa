#include "core/formats/grid/model/Snapping.h"

#include <cmath>
#include <set>

namespace carom::grid {
namespace {

/// A brick so near its cell, in cells, counts as lying on it.
constexpr double slack = 0.06;

int nearest(double value)
{
    return int(std::floor(std::clamp(value, -1e8, 1e8) + 0.5));
}

/// The smallest of the values that most others are within `tolerance` of.
double commonest(std::vector<double> values, double tolerance)
{
    std::ranges::sort(values);
    double best = values.front();
    ptrdiff_t most = 0;
    for (auto value = values.begin(); value != values.end(); ++value) {
        const ptrdiff_t count = std::upper_bound(value, values.end(), *value + tolerance) - value;
        if (count > most) {
            most = count;
            best = value[count / 2];
        }
    }
    return best;
}

/// From one cell to the next along an axis. `places` are distinct, and rise.
double pitchOf(const std::vector<double>& places, double size)
{
    std::vector<double> steps;
    for (size_t index = 1; index < places.size(); ++index)
        steps.push_back(places[index] - places[index - 1]);
    std::ranges::sort(steps);
    if (size > 0) {
        // Bricks may have gaps between them, or be placed by hand with others in between.
        std::vector<double> pitches;
        for (const double place : places) {
            const auto next = std::ranges::lower_bound(places, place + size * 0.9);
            if (next != places.end() && *next < place + size * 1.49)
                pitches.push_back(*next - place);
        }
        const double pitch = pitches.empty() ? size : commonest(pitches, size / 1000);
        const auto fitting = [&](double step) {
            return std::ranges::count_if(places, [&](double place) {
                const double cells = (place - places.front()) / step;
                return std::abs(cells - nearest(cells)) < slack;
            });
        };
        return fitting(pitch) > fitting(size) && pitches.size() * 3 >= places.size() ? pitch : size;
    }
    if (steps.empty())
        return 0;
    const double least = *std::ranges::lower_bound(steps, steps[steps.size() * 3 / 4] / 6);
    const auto isMultiple = [](double step, double unit) {
        return std::abs(step / unit - nearest(step / unit)) < slack;
    };
    for (const int parts : {1, 2}) {
        if (std::ranges::all_of(steps,
                                [&](double step) { return isMultiple(step, least / parts); }))
            return least / parts;
    }
    return least;
}

/// Whether they are numbers of cells already, and no pixels.
bool countsCells(const std::vector<double>& places)
{
    return std::ranges::all_of(
        places, [](double place) { return place == nearest(place) && place >= 0 && place < 64; });
}

struct Axis {
    double start;
    double pitch;
};

Axis axisOf(const std::vector<double>& all, const std::vector<double>& places, double pitch)
{
    std::vector<double> phases;
    phases.reserve(all.size());
    for (const double place : all)
        phases.push_back(place - nearest((place - places.front()) / pitch) * pitch);
    return {commonest(phases, pitch / 1000), pitch};
}

} // namespace

bool Spot::isSizedLike(const Spot& other) const
{
    return std::abs(width - other.width) <= other.width / 8 &&
           std::abs(height - other.height) <= other.height / 8;
}

const Spot& usualAmong(std::span<const Spot> spots)
{
    std::map<std::pair<double, double>, size_t> counts;
    for (const Spot& spot : spots)
        ++counts[{spot.width, spot.height}];
    return *std::ranges::max_element(spots, {}, [&](const Spot& spot) {
        return std::pair(counts[{spot.width, spot.height}], -spot.width * spot.height);
    });
}

CellFrame frameOf(std::span<const Spot> spots)
{
    const Spot& usual = usualAmong(spots);
    std::vector<double> xs;
    std::vector<double> ys;
    for (const Spot& spot : spots) {
        if (spot.isSizedLike(usual)) {
            xs.push_back(spot.x);
            ys.push_back(spot.y);
        }
    }
    const auto distinct = [](std::vector<double> places) {
        std::ranges::sort(places);
        places.erase(std::unique(places.begin(), places.end(),
                                 [](double a, double b) { return b - a < 1e-4; }),
                     places.end());
        return places;
    };
    const std::vector<double> columns = distinct(xs);
    const std::vector<double> rows = distinct(ys);
    const double step = pitchOf(columns, 0);
    if (countsCells(columns) && countsCells(rows) && step < 8 &&
        (usual.width <= 1 || (step == 1 && usual.width >= 8))) {
        // A few bricks may well have gaps between them; that all of many do is a unit.
        const auto unit = [](const std::vector<double>& places) {
            return places.size() >= 8 ? std::max(nearest(pitchOf(places, 0)), 1) : 1;
        };
        const int across = unit(columns);
        const int down = unit(rows);
        return {double(nearest(columns[0]) % across), double(nearest(rows[0]) % down),
                double(across), double(down)};
    }
    double width = pitchOf(columns, usual.width);
    double height = pitchOf(rows, usual.height);
    width = std::clamp(width > 0 ? width : height > 0 ? 2 * height : 1, 1e-4, 1e10);
    height = std::clamp(height > 0 ? height : width / 2, 1e-4, 1e10);
    const Axis across = axisOf(xs, columns, width);
    const Axis down = axisOf(ys, rows, height);
    return {across.start, down.start, across.pitch, down.pitch};
}

Snapped snap(std::span<const Spot> spots, const CellFrame& frame, std::vector<Problem>& warnings)
{
    Snapped snapped;
    if (spots.empty())
        return snapped;
    const Spot& usual = usualAmong(spots);
    std::vector<size_t> off;
    std::vector<double> leanings;
    std::vector<size_t> hidden;
    std::set<std::pair<int, int>> taken;
    for (size_t index = 0; index < spots.size(); ++index) {
        const Spot& spot = spots[index];
        const bool sized = spot.width > 0 && usual.width > 0;
        const double column =
            (spot.x + (sized ? (spot.width - usual.width) / 2 : 0) - frame.left) / frame.width;
        const double row =
            (spot.y + (sized ? (spot.height - usual.height) / 2 : 0) - frame.top) / frame.height;
        // Halves all go one way, whatever the rounding of their positions.
        const Cell cell =
            snapped.cells.emplace_back(Cell{nearest(column - slack), nearest(row - slack)});
        if (std::max(std::abs(column - cell.column), std::abs(row - cell.row)) > slack ||
            (sized && !spot.isSizedLike(usual))) {
            off.push_back(index);
            leanings.push_back(column - cell.column);
        } else if (!taken.emplace(cell.column, cell.row).second) {
            hidden.push_back(index);
        }
    }
    for (size_t at = 0; at < off.size(); ++at) {
        Cell& cell = snapped.cells[off[at]];
        const int side = leanings[at] < 0 ? -1 : 1;
        const std::initializer_list<Cell> ways{{0, 0}, {side, 0}, {-side, 0}, {0, 1}, {0, -1}};
        const auto way = std::ranges::find_if(ways, [&](Cell step) {
            return taken.emplace(cell.column + step.column, cell.row + step.row).second;
        });
        if (way == ways.end())
            hidden.push_back(off[at]);
        else
            cell = cell + *way;
    }
    snapped.least = snapped.most = snapped.cells.front();
    for (const Cell cell : snapped.cells) {
        snapped.least = {std::min(snapped.least.column, cell.column),
                         std::min(snapped.least.row, cell.row)};
        snapped.most = {std::max(snapped.most.column, cell.column),
                        std::max(snapped.most.row, cell.row)};
    }
    if (!off.empty())
        warnings.push_back(warningAt(
            spots[off.front()].line, "import-snap",
            {CAROM_TR("bricks that lie off the grid or differ in size, and were snapped to it: %1"),
             {std::to_string(off.size())}}));
    if (!hidden.empty())
        warnings.push_back(
            warningAt(spots[hidden.front()].line, "import-overlap",
                      {CAROM_TR("bricks left out, since another lies in the same cell: %1"),
                       {std::to_string(hidden.size())}}));
    return snapped;
}

} // namespace carom::grid
