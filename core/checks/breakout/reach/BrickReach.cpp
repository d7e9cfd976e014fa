#include "core/checks/BrickReach.h"

#include "core/checks/breakout/reach/Climb.h"
#include "core/checks/breakout/reach/FreeSpace.h"
#include "core/game/breakout/Breakout.h"
#include "core/level/BrickTraits.h"

#include <bitset>

namespace carom {
namespace {

using TileSet = std::bitset<256>;
using EffectSet = std::bitset<64>;

TileSet tilesIn(const CellGrid& grid)
{
    TileSet found;
    for (const Tile tile : grid.tiles())
        found[tile] = true;
    return found.reset(noTile);
}

/// What breaking a brick leads to.
struct Chain {
    bool breaks = false;
    bool blasts = false;
    bool sows = false;
    bool goal = false;

    void add(const BrickKind& kind)
    {
        breaks = breaks || kind.breakable();
        blasts = blasts || hasReach(kind, TraitUse::Reach::Blasts);
        sows = sows || hasReach(kind, TraitUse::Reach::Sows);
        goal = goal || kind.goal;
    }
};

/// Of the kinds that can grow in a level, taken together.
Chain growthIn(const Pack& pack, const Level& level)
{
    Chain growth;
    TileSet seen = tilesIn(level.layout);
    std::vector<Tile> waiting;
    for (size_t tile = 1; tile <= pack.bricks.size(); ++tile) {
        if (seen[tile])
            waiting.push_back(Tile(tile));
    }
    while (!waiting.empty()) {
        const BrickKind& parent = pack.kind(waiting.back());
        waiting.pop_back();
        for (const char32_t key : parent.grows) {
            const Tile tile = tileWithKey(pack.bricks, key);
            if (tile == noTile)
                continue;
            growth.add(pack.kind(tile));
            if (!seen[tile])
                waiting.push_back(tile);
            seen[tile] = true;
        }
    }
    return growth;
}

/// From the cells that can be touched to those in which something happens, through every chain of
/// blasts and growth.
CellFlags withChains(const Pack& pack, const Level& level, const Chain& growth, CellFlags hit)
{
    const auto tiles = level.layout.tiles();
    const Lattice lattice(pack.settingsOf(level), level.layout.columns(), level.layout.rows());
    std::array<Chain, 256> chains;
    for (size_t tile = 1; tile <= pack.bricks.size(); ++tile)
        chains[tile].add(pack.kind(Tile(tile)));
    CellFlags reached = hit;
    CellFlags sown(hit.size());
    std::vector<int> waiting;
    const auto spread = [&](int index, CellFlags& flags) {
        lattice.visitNeighbours(index, [&](int neighbour) {
            if (flags[neighbour] == 0)
                waiting.push_back(neighbour);
            flags[neighbour] = 1;
        });
    };
    for (int first = 0; first < std::ssize(tiles); ++first) {
        for (waiting.push_back(first); !waiting.empty();) {
            const int index = waiting.back();
            waiting.pop_back();
            const BrickKind* kind = tiles[index] == noTile ? nullptr : &pack.kind(tiles[index]);
            if (hit[index] == 0 || (kind && !kind->breakable()))
                continue;
            const bool grown = growth.breaks && sown[index] != 0;
            reached[index] = kind || grown ? 1 : 0;
            if (chains[tiles[index]].blasts || (grown && growth.blasts))
                spread(index, hit);
            if (chains[tiles[index]].sows || (grown && growth.sows))
                spread(index, sown);
        }
    }
    return reached;
}

/// The effects of the drops that the paddle might catch, by their values.
EffectSet effectsIn(const Pack& pack, const Level& level)
{
    std::array<int, 256> drops = level.tileCounts(Layer::Drops);
    for (const FieldObject& object : level.objects)
        ++drops[tileWithKey(pack.powerUps, object.drop)];
    for (const Trigger& trigger : level.triggers) {
        for (const TriggerAction& action : trigger.actions)
            ++drops[tileWithKey(pack.powerUps, action.target.powerUp)];
    }
    EffectSet effects;
    for (size_t tile = 1; tile <= pack.powerUps.size(); ++tile) {
        if (drops[tile] > 0)
            effects.set(size_t(pack.powerUp(Tile(tile)).effect));
    }
    if (effects[size_t(Effect::Random)]) {
        for (const PowerUp& powerUp : pack.powerUps)
            effects.set(size_t(powerUp.effect));
    }
    return pack.settingsOf(level).paddle.enabled || anyActionIs(level.triggers, ActionType::Grant)
               ? effects
               : 0;
}

/// The kinds as weak and as destructive as those effects could make them.
std::vector<BrickKind> easedKinds(const Pack& pack, const EffectSet& effects)
{
    const bool spreads = effects[size_t(Effect::SpreadBombs)];
    std::u32string bombsGrow;
    for (const BrickKind& kind : pack.bricks)
        bombsGrow += spreads && kind.explodes ? kind.grows : U"";
    std::ranges::sort(bombsGrow);
    bombsGrow.erase(std::ranges::unique(bombsGrow).begin(), bombsGrow.end());

    std::vector<BrickKind> kinds = pack.bricks;
    for (BrickKind& kind : kinds) {
        if (kind.breakable()) {
            kind.explodes = kind.explodes || spreads || effects[size_t(Effect::ExplosiveBall)];
            kind.grows += bombsGrow;
        } else if (effects[size_t(Effect::Pierce)] && kind.yieldsToPierce()) {
            kind.indestructible = false;
        }
    }
    return kinds;
}

/// The highest that the ball gets at either difficulty, if nothing can lift it further.
std::optional<double> limitOfAnyDifficulty(const Pack& pack, const Level& level)
{
    std::optional<double> highest;
    for (const Difficulty difficulty : {Difficulty::Normal, Difficulty::Hard}) {
        const Level played = atDifficulty(pack, level, difficulty);
        const auto limit = climbLimit(pack, played);
        if (!limit || nudgeMayLift(pack, played, *limit))
            return std::nullopt;
        highest = std::max(highest, limit);
    }
    return highest;
}

/// Without what effects do to bricks. If `lifted`, the ball is taken to get to any height.
BrickReach reachAmongKinds(const Pack& pack, const Level& level, bool lifted, const StopToken& stop)
{
    const Settings settings = pack.settingsOf(level);
    const Path& path = pack.paddlePathOf(level);
    const Chain growth = growthIn(pack, level);
    const auto has = [effects = effectsIn(pack, level)](Effect effect) {
        return effects[size_t(effect)];
    };
    const double ceiling = settings.field.height;
    const bool widens = has(Effect::PaddleWidth) || has(Effect::PaddleGrowth);
    const double widest = std::max(settings.paddle.width * std::max(pack.hard.paddleWidth, 1.0),
                                   widens ? settings.field.width : 0);
    const double radius = settings.ball.radius;
    const Box served = overPaddle(settings, path, widest, radius);
    const auto touchedUnder = [&](double height) {
        return touchableCells(pack, level, {radius, served, height}, stop);
    };

    BrickReach reach;
    CellFlags touched = touchedUnder(ceiling);
    reach.ball = withChains(pack, level, growth, touched);
    const auto limit = climbLimit(pack, level);
    reach.climbing = limit ? withChains(pack, level, growth, touchedUnder(*limit)) : reach.ball;

    // Even a slowing gives the ball energy when it ends, and a floor lets it stall.
    const bool boosted = lifted || has(Effect::BallSpeed) || has(Effect::TopSpeed) ||
                         has(Effect::Floor) || (widens && !path.empty());
    const auto helpedLimit = boosted ? std::nullopt : limitOfAnyDifficulty(pack, level);
    if (helpedLimit)
        touched = touchedUnder(*helpedLimit);

    const auto tiles = level.layout.tiles();
    const auto mayWin = [&](const BrickGroup& group) {
        const Level alone{.layout = group.layout};
        return countBricks(pack, alone).goals > 0 || growthIn(pack, alone).goal;
    };
    reach.goal = growth.goal || has(Effect::Win) || anyActionIs(level.triggers, ActionType::Win) ||
                 std::ranges::any_of(level.groups, mayWin);
    CellFlags shot(tiles.size());
    if (has(Effect::Missile)) {
        const double size = Breakout(pack, level, 0).missileRadius();
        shot = touchableCells(pack, level, {size, overPaddle(settings, path, 0, 0), ceiling}, stop);
    }
    for (size_t index = 0; index < tiles.size(); ++index) {
        if (tiles[index] != noTile && pack.kind(tiles[index]).goal)
            reach.goal = reach.goal || touched[index] != 0;
        else
            touched[index] |= shot[index];
    }
    reach.helped = helpedLimit || has(Effect::Missile)
                       ? withChains(pack, level, growth, std::move(touched))
                       : reach.ball;
    return reach;
}

} // namespace

BrickReach brickReach(const Pack& pack, const Level& level, const StopToken& stop)
{
    BrickReach reach = reachAmongKinds(pack, level, false, stop);
    const EffectSet effects = effectsIn(pack, level);
    const Pack eased{.bricks = easedKinds(pack, effects),
                     .powerUps = pack.powerUps,
                     .hard = pack.hard,
                     .defaults = pack.defaults,
                     .paddlePath = pack.paddlePath};
    if (eased.bricks == pack.bricks)
        return reach;
    // The eased pack has lost the walls from which a nudge might lift the ball.
    BrickReach further = reachAmongKinds(eased, level, true, stop);
    reach.helped = std::move(further.helped);
    reach.goal = further.goal;
    reach.pierces = effects[size_t(Effect::Pierce)];
    return reach;
}

bool outsideField(const Box& box, const Settings& settings)
{
    return !box.overlaps({{}, {settings.field.width, settings.field.height}});
}

} // namespace carom
