#include "core/players/helix/TowerAims.h"

namespace carom {
namespace {

/// Neighbouring sectors that are all the same to the ball, in degrees round their floor.
struct Stretch {
    double from;
    double to;
    int index;             ///< Of its first cell.
    const BrickKind* kind; ///< Null for a gap.

    double middle() const { return (from + to) / 2; }
};

/// Those that the ball can land on or fall through. One may reach across the seam.
std::vector<Stretch> stretchesOf(const Helix& game, int row)
{
    const Tower& tower = game.tower();
    std::vector<Stretch> stretches;
    if (row >= tower.rows())
        return stretches;
    for (int column = 0; column < tower.columns(); ++column) {
        const int index = row * tower.columns() + column;
        const BrickKind* kind =
            game.bricks().tiles()[index] == noTile ? nullptr : &game.bricks().kindAt(index);
        // Each crumbling sector is a way down of its own.
        if (column == 0 || stretches.back().kind != kind || (kind != nullptr && kind->breakable()))
            stretches.push_back({column * tower.sectorDegrees(), 0, index, kind});
        stretches.back().to = (column + 1) * tower.sectorDegrees();
    }
    if (stretches.size() > 1 && stretches.front().kind == nullptr &&
        stretches.back().kind == nullptr) {
        stretches.front().from = stretches.back().from - 360;
        stretches.pop_back();
    }
    std::erase_if(stretches, [&](const Stretch& stretch) {
        return stretch.kind == nullptr ? stretch.to - stretch.from < tower.ballDegrees()
                                       : stretch.kind->deadly;
    });
    return stretches;
}

/// How far from the stretch's middle the ball's can be, with a little to spare.
double leewayOf(const Stretch& stretch, const Tower& tower)
{
    if (stretch.kind != nullptr && stretch.kind->breakable())
        return 0;
    const double needed = stretch.kind == nullptr ? tower.ballDegrees() : 0;
    return std::max((stretch.to - stretch.from - needed) / 2 - tower.sectorDegrees() / 10, 0.0);
}

} // namespace

std::vector<double> aimsAt(const Helix& game, int row, int64_t ticks)
{
    const Tower& tower = game.tower();
    const double reach =
        std::min(game.settings().helix.turnSpeed * double(ticks) * tickSeconds, 180.0);
    const double place =
        game.turn() - (row < tower.rows() ? tower.spun(row, game.tick() + ticks) : 0);
    std::vector<double> moves{0, -reach, reach};
    for (const Stretch& stretch : stretchesOf(game, row)) {
        const double leeway = leewayOf(stretch, tower);
        for (const double aside : {0.0, -leeway, leeway}) {
            if (const double move = shortWayRound(stretch.middle() + aside - place);
                std::abs(move) < reach)
                moves.push_back(move);
        }
    }
    std::ranges::sort(moves, {}, [](double move) { return std::pair(std::abs(move), move); });
    moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
    for (double& move : moves)
        move += game.turn();
    return moves;
}

double secondsToGetThrough(const Helix& game, int row)
{
    constexpr double never = 1e6;
    constexpr double secondsABounce = 1;
    const Tower& tower = game.tower();
    double least = never;
    for (const Stretch& stretch : stretchesOf(game, row)) {
        int bounces = 0;
        if (stretch.kind != nullptr && stretch.kind->breakable())
            bounces = stretch.kind->hits - game.bricks().damage()[stretch.index];
        else if (stretch.kind != nullptr && !stretch.kind->goal)
            continue;
        const double place = game.turn() - tower.spun(row, game.tick());
        const double away =
            std::abs(shortWayRound(stretch.middle() - place)) - leewayOf(stretch, tower);
        least =
            std::min(least, std::max(away, 0.0) / std::max(game.settings().helix.turnSpeed, 1.0) +
                                bounces * secondsABounce);
    }
    return least;
}

} // namespace carom
