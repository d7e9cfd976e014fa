#include "core/lab/generate/breakout/Motifs.h"

#include "core/base/Problem.h"
#include "core/base/Trig.h"
#include "core/lab/KindRoles.h"

#include <cmath>

namespace carom {
namespace {

using Inks = std::string_view;

/// A cell as the motifs see it.
struct Spot {
    int column, row;
    int out;  ///< Columns from the middle one, or from the middle two.
    int in;   ///< Columns from the nearer side.
    int down; ///< Rows from the middle likewise.
    int up;   ///< Rows from the bottom.
};

template <typename InkAt>
Sketch sketchOf(Cell size, InkAt inkAt)
{
    return CellGrid::made(size.column, size.row, [&](Cell cell) {
        const char ink =
            inkAt(Spot{cell.column, cell.row, std::abs(2 * cell.column + 1 - size.column) / 2,
                       std::min(cell.column, size.column - 1 - cell.column),
                       std::abs(2 * cell.row + 1 - size.row) / 2, size.row - 1 - cell.row});
        return ink == '.' ? noTile : Tile(ink);
    });
}

char inkAt(Inks inks, double place)
{
    return place >= 0 && place < double(inks.size()) ? inks[size_t(place)] : '.';
}

char repeated(Inks inks, int place)
{
    return inks[size_t(place + 60 * int(inks.size())) % inks.size()];
}

Inks anyInks(std::initializer_list<Inks> choices, Random& random)
{
    return anyOf(std::span(choices), random);
}

Cell withOddRows(Cell size)
{
    return {size.column, size.row - 1 + size.row % 2};
}

Sketch frames(Cell size, Random& random)
{
    const Inks inks = anyInks({"0.12*", "01.T*", "T.01*", "0.1.*", "01..2"}, random);
    const int margin = random.below(size.column > 12 ? 3 : 1);
    const int gate = random.below(3);
    const bool capped = random.below(2) == 0;
    return sketchOf(withOddRows(size), [&](Spot spot) {
        const int rim = std::min(spot.row, spot.up);
        const int depth = std::min(spot.in - margin, rim);
        if (depth == 0 && spot.in - margin == rim && capped)
            return '3';
        const char ink =
            spot.up == depth && depth < 2 && spot.out < gate ? '.' : inkAt(inks, depth);
        return ink == '*' && spot.out > 0 ? '2' : ink;
    });
}

Sketch bands(Cell size, Random& random)
{
    const Inks inks = anyInks({"00.11.22", "T0.11.22", "001122", "01.23.01", "00.1T1.22"}, random);
    const int slot = anyOf(std::array{0, 4, 5, 6}, random);
    const int indent = slot > 0 ? 0 : 1 + random.below(2);
    return sketchOf(size, [&](Spot spot) {
        const bool cut = slot > 0 ? spot.out % slot == slot / 2
                                  : spot.in < indent * (spot.row / 3) + size.column / 12;
        return cut ? '.' : inkAt(inks, spot.row);
    });
}

Sketch diamond(Cell size, Random& random)
{
    const Inks inks = anyInks({"*001122", "*TT0011", "*00..11", "22*0011", "*0011.."}, random);
    const bool cornered = inks.back() == '.' || random.below(3) == 0;
    const Cell box = withOddRows(size);
    const int reach = box.row / 2;
    return sketchOf(box, [&](Spot spot) {
        const int fromCorner = spot.in + std::min(spot.row, spot.up);
        if (cornered && fromCorner < 3)
            return fromCorner == 0 ? 'T' : '3';
        return inkAt(
            inks, (spot.down + spot.out * std::min(1.0, (reach + 0.5) / (size.column / 2.0 - 1))) *
                      6.9 / (reach + 0.5));
    });
}

Sketch pyramid(Cell size, Random& random)
{
    const bool hangs = random.below(2) == 0;
    const int stairs = 1 + random.below(2);
    const bool layered = random.below(2) == 0;
    const Inks inks = layered ? "*00112233T" : anyInks({"0011..T", "0011T*2", "00.1122"}, random);
    return sketchOf({size.column, std::min(size.row, size.column / 2 + 1)}, [&](Spot spot) {
        const int level = hangs ? spot.up : spot.row;
        const int depth = level / stairs * stairs + stairs - 1 - spot.out;
        return depth < 0 ? '.' : inkAt(inks, layered ? level : std::min(depth, 6));
    });
}

Sketch arch(Cell size, Random& random)
{
    const Inks inks = anyInks({"0011", "012", "T011", "00.1"}, random);
    const bool isBowl = random.below(3) == 0;
    const double hollow = random.between(0.35, 0.5);
    return sketchOf(size, [&](Spot spot) {
        const int height = isBowl ? spot.row : spot.up;
        const double radius =
            length(Vec2((spot.out + 0.3) / (size.column / 2.0), (height + 0.3) / size.row));
        const char ink = radius < 0.17
                             ? (spot.out + height == 0 ? '*' : '3')
                             : inkAt(inks, (1 - radius) / (1 - hollow) * double(inks.size()));
        return ink != '.' && height == 0 && radius > 0.3 ? 'T' : ink;
    });
}

Sketch viaduct(Cell size, Random& random)
{
    const int span = 4 + random.below(3);
    const int storey = size.row >= 8 && random.below(2) == 0 ? size.row / 2 : size.row;
    return sketchOf({size.column, storey * (size.row / storey)}, [&](Spot spot) {
        const int fromPier = (spot.out + span / 2) % span;
        const int away = std::min(fromPier, span - fromPier);
        const int row = spot.row % storey;
        if (row == 0)
            return spot.row == 0 ? '0' : '2';
        if (away == 0)
            return spot.up == 0 ? 'S' : row == 1 ? '*' : '1';
        return row <= (storey > 5 ? 3 : 2) - away ? '1' : '.';
    });
}

Sketch chevrons(Cell size, Random& random)
{
    const Inks inks = anyInks({"00..11..22", "0011..2233", "00T..11..2"}, random);
    const int run = 1 + random.below(2);
    const int period = anyOf(std::array{40, 40, 8, 6}, random);
    const bool pointsUp = random.below(2) == 0;
    return sketchOf(size, [&](Spot spot) {
        const int across = std::min(spot.out % period, period - spot.out % period);
        const int rise = across / (period > 8 ? run + 1 : 1);
        return inkAt(inks, (pointsUp ? spot.row : spot.up) - rise);
    });
}

Sketch maze(Cell size, Random& random)
{
    // Rooms lie on odd rows, and on every other column from the middle.
    const Cell rooms{(size.column - 1) / 2 / 2 + (size.column - 1) / 2 % 2, (size.row - 1) / 2};
    if (rooms.column < 2 || rooms.row < 2)
        return {};
    std::vector<Cell> open{{0, 2 * rooms.row}, {0, 2 * rooms.row - 1}};
    for (std::vector<Cell> trail{open.back()}; !trail.empty();) {
        std::vector<Cell> ways;
        for (const Cell way : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
            const Cell room = trail.back() + way + way;
            if (room.column >= 0 && room.column < 2 * rooms.column && room.row > 0 &&
                room.row < 2 * rooms.row && std::ranges::count(open, room) == 0)
                ways.push_back(way);
        }
        if (ways.empty()) {
            trail.pop_back();
            continue;
        }
        const Cell way = anyOf(ways, random);
        open.insert(open.end(), {trail.back() + way, trail.back() + way + way});
        trail.push_back(open.back());
    }
    return sketchOf({size.column, 2 * rooms.row + 1}, [&](Spot spot) {
        const int rim = 2 * rooms.column - 1;
        if (spot.out > rim || std::ranges::count(open, Cell{spot.out, spot.row}) > 0)
            return spot.out == rim - 1 && spot.row == 1 ? '*' : '.';
        return spot.out == rim || spot.row == 0 ? '0'
               : spot.up == 0                   ? 'T'
               : spot.row < rooms.row           ? '1'
                                                : '2';
    });
}

Sketch tiles(Cell size, Random& random)
{
    const Cell tile{2 + random.below(2), 2 + random.below(2)};
    const bool grouted = random.below(2) == 0;
    const bool byRows = random.below(2) == 0;
    const Cell pitch = grouted ? tile + Cell{1, 1} : tile;
    return sketchOf(
        {size.column, (size.row + (grouted ? 1 : 0)) / pitch.row * pitch.row}, [&](Spot spot) {
            const int shifted = spot.out + (tile.column - size.column % 2) / 2;
            const Cell place{shifted / pitch.column, spot.row / pitch.row};
            const Cell within{shifted % pitch.column, spot.row % pitch.row};
            if (grouted ? within.column == tile.column || within.row == tile.row
                        : (place.column + place.row) % 2 == 1)
                return '.';
            return tile == Cell{3, 3} && within == Cell{1, 1}
                       ? '*'
                       : repeated("012T", byRows ? place.row : place.column + place.row);
        });
}

Sketch hourglass(Cell size, Random& random)
{
    const bool lies = random.below(2) == 0;
    const Cell box = withOddRows(size);
    const double slope =
        std::min((size.column / 2.0 - 0.5) / std::max((box.row - 1) / 2.0, 1.0), 2.0);
    return sketchOf(box, [&](Spot spot) {
        const double depth =
            lies ? spot.out / slope + 0.3 - spot.down : spot.down + 0.3 - spot.out / slope;
        if (spot.out + spot.down == 0)
            return '*';
        return depth < 0                       ? '.'
               : lies                          ? repeated("0011T22", spot.out)
               : spot.row == 0 || spot.up == 0 ? 'T'
               : depth < 1                     ? '0'
               : spot.row < spot.up            ? '1'
                                               : '2';
    });
}

Sketch target(Cell size, Random& random)
{
    const Inks inks = anyInks({"*0.11", "*00.T", "*0011", "*T.01"}, random);
    const Cell box = withOddRows(size);
    const double wide = std::min(size.column / 2.0, box.row * random.between(0.6, 0.9));
    return sketchOf(box, [&](Spot spot) {
        return inkAt(inks, length(Vec2(spot.out / wide, 2.0 * spot.down / box.row)) * 4.4 + 0.6);
    });
}

Sketch pipes(Cell size, Random& random)
{
    const int width = 2 + random.below(2);
    const bool hang = random.below(2) == 0;
    const bool tallInside = random.below(2) == 0;
    return sketchOf(size, [&](Spot spot) {
        const int shifted = spot.out + (width - size.column % 2) / 2;
        const int pipe = shifted / (width + 1);
        const int height =
            std::max(size.row - 2 * (tallInside ? pipe : size.column / 2 / (width + 1) - pipe), 3);
        const int along = hang ? spot.row : spot.up;
        return shifted % (width + 1) == width || along >= height ? '.'
               : along == height - 1                             ? 'T'
                                                                 : repeated("0123", pipe);
    });
}

Sketch waves(Cell size, Random& random)
{
    const Inks inks = anyInks({"0011.22", "00.11.2", "001122"}, random);
    const double degrees = 360 * random.between(1, 1.6) / size.column * random.sign();
    const double swing = std::clamp((size.row - double(inks.size())) / 2, 0.8, 1.6);
    return sketchOf(size, [&](Spot spot) {
        return inkAt(
            inks,
            spot.row + 0.5 -
                swing * (1 + sineAndCosine(degrees * (spot.column - size.column / 2.0 + 0.5)).x));
    });
}

Sketch stairs(Cell size, Random& random)
{
    const Inks inks = anyInks({"000..111..222..", "00011T....", "0001111...22..."}, random);
    const int way = int(random.sign());
    return sketchOf({size.column, std::min(size.row, 8)}, [&](Spot spot) {
        return spot.in == 0 && size.column > 12 ? '.'
                                                : repeated(inks, spot.column + way * spot.row);
    });
}

} // namespace

std::span<const Motif> patternMotifs()
{
    static constexpr Motif motifs[]{
        {CAROM_TR("Frames"), frames},     {CAROM_TR("Bands"), bands},
        {CAROM_TR("Diamond"), diamond},   {CAROM_TR("Pyramid"), pyramid},
        {CAROM_TR("Arch"), arch},         {CAROM_TR("Viaduct"), viaduct},
        {CAROM_TR("Chevrons"), chevrons}, {CAROM_TR("Maze"), maze},
        {CAROM_TR("Tiles"), tiles},       {CAROM_TR("Hourglass"), hourglass},
        {CAROM_TR("Bullseye"), target},   {CAROM_TR("Organ"), pipes},
        {CAROM_TR("Swell"), waves},       {CAROM_TR("Stairs"), stairs}};
    return motifs;
}

} // namespace carom
