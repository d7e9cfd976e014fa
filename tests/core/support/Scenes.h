#pragma once

#include "core/game/breakout/Breakout.h"
#include "core/game/helix/Helix.h"

/// Small levels for tests and benchmarks, and ways to watch a game of one.
namespace carom::test {

using Layout = std::vector<std::string>;

/// A pack of one level. In `layout`, `r` breaks at one hit for 10 points, `d` at two for 25, and
/// `#` never. `settings` is `KEY=VALUE KEY=VALUE…`, over the defaults with mirrors for walls.
Pack scene(const std::string& settings, const Layout& layout = {});

/// The settings for a box with a floor and no paddle, in which nothing nudges the ball.
inline const std::string closedBox = " field.floor=wall paddle.enabled=false rules.stallSeconds=0 ";

Pack samplePack();

/// A `scene` with the standard power-ups, and more brick kinds: `x` explodes, `h` takes three hits
/// and heals one in 2 s, `g` grows `r`, `i` is invisible and takes two, `!` is deadly, `*` a goal.
Pack arcadeScene(const std::string& settings, const Layout& layout = {},
                 const std::vector<FieldObject>& objects = {});
/// Adds a short-lived power-up for each effect that the standard ones lack, keyed from `a` on, and
/// makes `#` pierceable, `x` slow to explode and `h` damaged at the start.
void addRareMechanics(Pack& pack);
/// A closed box with bricks and 200 moving floaters. Power-up tile 1 gives 63 extra balls.
Pack crowdedScene();

/// An `arcadeScene` as a tower.
Pack helixScene(const std::string& settings, const Layout& layout);
Helix towerGame(const std::string& settings, const Layout& layout, const Spin& spin = {});
/// A tower of twelve columns with a goal at the bottom. Each gap lies three columns on from the one
/// above, every floor has a hazard, and every fourth spins.
Pack towerScene(int floors);

Path pathThrough(const std::vector<Vec2>& points);
/// Gives the game the power-up with that key, to act in its next step.
void grantKey(Breakout& game, char32_t key);
/// Grants each, and plays that step.
void give(Breakout& game, std::u32string_view keys);

Breakout gameOf(const Pack& pack, uint64_t seed = 1);
/// A game with its ball in flight.
Breakout shot(const Pack& pack, Vec2 position, Vec2 velocity, uint64_t seed = 1);

inline const Ball& ballOf(const Game& game)
{
    return game.balls().front();
}

/// Steps `ticks` times, and returns the events of one type.
std::vector<Event> collect(Game& game, EventType type, int ticks, const Input& input = {});
/// Steps through the tick of the next such event; throws if none comes within a minute of play.
Event next(Game& game, EventType type, const Input& input = {});
/// Shoots, and returns the first bounce.
Event firstBounce(const Pack& pack, Vec2 position, Vec2 velocity, uint64_t seed = 1);

// The rest uses none of the simulation's own geometry, so that it can judge that.

/// Clockwise from `normal` to `velocity`.
double degreesFrom(Vec2 normal, Vec2 velocity);
/// A vector of length `size`, so many degrees clockwise from `normal`.
Vec2 atDegrees(Vec2 normal, double degrees, double size);
/// How far a ball at `centre` is inside a wall, a brick, the paddle, a floater or a two-sided
/// barrier; negative if it is clear.
double deepestOverlap(const Breakout& game, Vec2 centre);

} // namespace carom::test
