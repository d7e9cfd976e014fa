#include "core/game/breakout/EffectRules.h"

#include "core/game/breakout/Breakout.h"

#include <array>
#include <utility>

namespace carom {

template <typename IsOver>
void EffectRules::end(Breakout& game, IsOver isOver, double time)
{
    const double speedBefore = game.m_ballRules.paddleSpeed(game);
    const size_t countBefore = game.activeEffects().size();
    game.m_effects.end(isOver, [&](Tile tile) {
        game.m_events.add({.type = EventType::Expire,
                           .time = time,
                           .position = game.m_paddle.centre,
                           .powerUp = tile});
    });
    if (game.activeEffects().size() != countBefore)
        follow(game, speedBefore);
}

void EffectRules::takeGrants(Breakout& game)
{
    for (const Tile tile : m_granted)
        take(game, {game.m_paddle.pointOver(0, 0), tile});
    m_granted.clear();
}

void EffectRules::moveDrops(Breakout& game, double paddleFrom)
{
    if (game.has(Effect::GoodMagnet))
        game.m_drops.attract(true, game.m_paddle.centre.x);
    if (game.has(Effect::BadMagnet))
        game.m_drops.attract(false, game.m_paddle.centre.x);
    game.m_drops.fall(game.paddleIsSolid() ? &game.m_paddle : nullptr, game.m_track, paddleFrom);
    while (const auto drop = game.m_drops.takeCaught())
        take(game, *drop);
}

void EffectRules::take(Breakout& game, const FallingDrop& drop)
{
    if (!game.running())
        return;
    game.m_events.add({.type = EventType::Catch,
                       .time = game.tickTime(),
                       .position = drop.position,
                       .powerUp = drop.powerUp});
    game.m_triggers.note(TriggerEvent::Catch, {.powerUp = drop.powerUp});
    apply(game, drop.powerUp, drop.position);
}

void EffectRules::apply(Breakout& game, Tile tile, Vec2 position)
{
    constexpr int mostLives = 1'000'000;
    const PowerUp& taken = game.powerUp(tile);
    const int amount = int(taken.amount);
    switch (taken.effect) {
    case Effect::Points: game.m_score += amount; break;
    case Effect::Life:
        if (game.m_settings.rules.lives > 0)
            game.m_lives = std::clamp(game.m_lives + amount, 1, mostLives);
        break;
    case Effect::ExtraBall:
        for (int added = 0; added < amount && !game.m_balls.full(); ++added)
            game.m_ballRules.launch(game, BallRules::add(game, {BallRules::heldPosition(game, 0)}));
        break;
    case Effect::Split: BallRules::split(game, amount); break;
    case Effect::PaddleGrowth: game.m_drive.grow(game, taken.amount, taken.limit); break;
    case Effect::Random: takeAtRandom(game, position); break;
    case Effect::Joker: playJoker(game, amount); break;
    case Effect::EndAll:
        end(
            game, [](const ActiveEffect& effect) { return std::isfinite(effect.secondsLeft); },
            game.tickTime());
        break;
    case Effect::AddTime: game.m_effects.prolong(taken.amount); break;
    case Effect::LoseLife: game.loseLife(); break;
    case Effect::Win: game.end(Outcome::Won, game.tickTime()); break;
    case Effect::Reveal:
        for (int index = 0; index < std::ssize(game.m_bricks.allTiles()); ++index)
            game.m_bricks.reveal(index);
        break;
    case Effect::Soften: game.m_bricks.soften(game.tickTime()); break;
    case Effect::SpreadBombs: game.m_damage.spreadBombs(game); break;
    default:
        if (taken.stacks && taken.multiplies())
            stack(game, taken);
        else
            start(game, tile);
    }
}

void EffectRules::start(Breakout& game, Tile tile)
{
    if (const int group = game.powerUp(tile).group; group != 0) {
        const auto isRival = [&](const ActiveEffect& effect) {
            return effect.powerUp != tile && game.powerUp(effect.powerUp).group == group;
        };
        end(game, isRival, game.tickTime());
    }
    const double speedBefore = game.m_ballRules.paddleSpeed(game);
    if (!game.has(Effect::Missile))
        game.m_gun.loadAtOnce();
    if (!game.has(Effect::Ghost))
        game.m_drive.forgetRest();
    game.m_effects.start(tile);
    follow(game, speedBefore);
}

void EffectRules::takeAtRandom(Breakout& game, Vec2 position)
{
    // By key, so that the order of the palette makes no difference.
    std::array<Tile, 256> tiles{};
    size_t count = 0;
    for (size_t tile = 1; tile <= game.powerUps().size(); ++tile) {
        if (game.powerUp(Tile(tile)).effect != Effect::Random)
            tiles[count++] = Tile(tile);
    }
    if (count == 0)
        return;
    std::ranges::sort(std::span(tiles).first(count), {},
                      [&](Tile tile) { return game.powerUp(tile).key; });
    take(game, {position, tiles[game.m_random.below(int(count))]});
}

void EffectRules::playJoker(Breakout& game, int times)
{
    while (const auto drop = game.m_drops.takeOldest()) {
        const PowerUp& falling = game.powerUp(drop->powerUp);
        if (!drop->helps || falling.effect == Effect::Joker || falling.drop.ignoresJoker)
            continue;
        for (int time = 0; time < times; ++time)
            take(game, *drop);
    }
}

void EffectRules::stack(Breakout& game, const PowerUp& factor)
{
    if (factor.effect == Effect::PaddleWidth) {
        game.m_drive.grow(
            game, (game.m_settings.paddle.width + game.m_drive.extraWidth()) * (factor.amount - 1),
            factor.limit);
        return;
    }
    // What the top speed holds back is not kept, or the next slowing would not be felt.
    const double before = game.m_ballRules.paddleSpeed(game);
    const double room = before > 0 ? game.m_settings.ball.maxSpeed / before : factor.amount;
    game.m_effects.setStackedSpeed(game.m_effects.stackedSpeed() * std::min(factor.amount, room));
    follow(game, before);
}

/// What a gold shower lets fall. If the pack has nothing for that, it pays at once.
Tile EffectRules::showerDrop(Breakout& game)
{
    const double amount = game.m_effects.amountOf(Effect::Shower);
    const auto nearest = std::ranges::min_element(game.powerUps(), {}, [&](const PowerUp& entry) {
        return std::tuple(entry.effect != Effect::Points, std::abs(entry.amount - amount),
                          entry.key);
    });
    if (nearest->effect == Effect::Points)
        return Tile(nearest - game.powerUps().begin() + 1);
    game.m_score += int(amount);
    return noTile;
}

void EffectRules::age(Breakout& game)
{
    end(
        game, [](ActiveEffect& effect) { return (effect.secondsLeft -= tickSeconds) < 1e-6; },
        game.tickTime());
}

void EffectRules::endAll(Breakout& game, double time)
{
    end(
        game, [](const ActiveEffect&) { return true; }, time);
    game.m_drive.undoGrowth();
    game.m_effects.setStackedSpeed(1);
}

void EffectRules::follow(Breakout& game, double speedBefore)
{
    // By what the speed off the paddle did, so that a ball which the top speed held back does not
    // end up slower than it was.
    const double change = speedBefore > 0 ? game.m_ballRules.paddleSpeed(game) / speedBefore : 1;
    for (Ball& ball : game.m_balls)
        ball.velocity = limited(ball.velocity * change, game.m_settings.ball.maxSpeed);
    game.m_drive.checkWidth();
    if (std::exchange(m_dark, game.has(Effect::Darkness)) != game.has(Effect::Darkness))
        game.m_bricks.touch();
}

} // namespace carom
