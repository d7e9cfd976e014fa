#include "core/lab/suggest/helix/HelixTweaks.h"

namespace carom {
namespace {

using Maybe = std::optional<Tile>;

bool isSafe(const Draft& draft, Tile tile)
{
    return tile != noTile && !draft.pack.kind(tile).deadly && !draft.pack.kind(tile).goal;
}

/// What the floor is made of.
Maybe platformOf(const Draft& draft, int row)
{
    for (int column = 0; column < draft.level.layout.columns(); ++column) {
        if (isSafe(draft, draft.at({column, row})))
            return draft.at({column, row});
    }
    return {};
}

bool bordersAGap(const Draft& draft, Cell cell)
{
    return draft.beside(cell)[0] == noTile || draft.beside(cell)[1] == noTile;
}

bool takeHazard(Draft& draft)
{
    return draft.edit(Layer::Bricks, [&](Cell cell) {
        return isAmong(draft.kinds.hazards, draft.at(cell)) ? platformOf(draft, cell.row) : Maybe();
    });
}

bool widenGap(Draft& draft)
{
    return draft.edit(Layer::Bricks, [&](Cell cell) {
        const auto row =
            draft.level.layout.tiles().subspan(size_t(draft.level.layout.indexOf({0, cell.row})),
                                               size_t(draft.level.layout.columns()));
        const bool narrow = 3 * std::ranges::count(row, noTile) < std::ssize(row);
        return draft.at(cell) != noTile && !draft.pack.kind(draft.at(cell)).goal && narrow &&
                       bordersAGap(draft, cell)
                   ? noTile
                   : Maybe();
    });
}

/// Not where the ball starts, or comes down through the gap above.
bool addHazardIf(Draft& draft, bool besideAGap)
{
    return draft.edit(Layer::Bricks, [&](Cell cell) {
        const auto around = draft.beside(cell);
        const bool alone =
            !isAmong(draft.kinds.hazards, around[0]) && !isAmong(draft.kinds.hazards, around[1]);
        return isSafe(draft, draft.at(cell)) && around[2] != noTile && alone &&
                       bordersAGap(draft, cell) == besideAGap && !draft.kinds.hazards.empty()
                   ? draft.kinds.hazards.front()
                   : Maybe();
    });
}

bool guardGap(Draft& draft)
{
    return addHazardIf(draft, true);
}

bool addHurdle(Draft& draft)
{
    return addHazardIf(draft, false);
}

/// Starts a floor that has no locked cell, or stops one.
bool changeSpin(Draft& draft, bool starting)
{
    Spin spin = draft.pack.spinOf(draft.level);
    std::vector<int> rows;
    for (int row = 1; row + 1 < draft.level.layout.rows(); ++row) {
        const auto locked = draft.level.locked.cellsHolding(1);
        if (spin.contains(row) != starting && std::ranges::count(locked, row, &Cell::row) == 0)
            rows.push_back(row);
    }
    if (rows.empty() || (starting && 2 * std::ssize(spin) >= draft.level.layout.rows()))
        return false;
    const int row = anyOf(rows, draft.random);
    if (starting)
        spin[row] = draft.random.sign() * 10 * (4 + draft.random.below(4));
    else
        spin.erase(row);
    draft.level.spin = spin;
    return true;
}

bool startFloor(Draft& draft)
{
    return changeSpin(draft, true);
}

bool stopFloor(Draft& draft)
{
    return changeSpin(draft, false);
}

} // namespace

const Tweaks& helixTweaks()
{
    const auto byTurns = [](const std::vector<Tweak>& all) { return Way{all, {all}, {all}}; };
    static const Tweaks tweaks{.easier = byTurns({takeHazard, widenGap, stopFloor}),
                               .harder = byTurns({guardGap, addHurdle, startFloor}),
                               .quicker = byTurns({widenGap, takeHazard})};
    return tweaks;
}

} // namespace carom
