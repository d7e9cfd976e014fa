#include "core/scene/breakout/BreakoutPresenter.h"

#include "core/scene/breakout/BreakoutParticles.h"
#include "core/scene/breakout/BreakoutSounds.h"
#include "core/scene/breakout/DebugOverlay.h"

namespace carom {

void BreakoutPresenter::setFixtures(Scene& scene, const Game& game)
{
    carom::setFixtures(scene, asBreakout(game));
}

void BreakoutPresenter::addActors(Scene& scene, const Game& game, double share)
{
    carom::addActors(scene, asBreakout(game), m_before, share);
}

void BreakoutPresenter::addAllDecals(Scene& scene, const Game& game) const
{
    carom::addAllDecals(scene, asBreakout(game));
}

void BreakoutPresenter::addDebugOverlay(Scene& scene, const Game& game,
                                        std::span<const Event> bounces) const
{
    carom::addDebugOverlay(scene, asBreakout(game), bounces);
}

void BreakoutPresenter::beforeTick(const Game& game)
{
    m_before.take(asBreakout(game));
}

void BreakoutPresenter::afterTick(const Game& game, Particles& particles)
{
    emitParticles(particles, asBreakout(game));
    for (const Event& event : game.events()) {
        if (event.type == EventType::Bounce && event.surface == Surface::Paddle)
            m_before.paddleHit = game.tick();
    }
}

std::optional<Cue> BreakoutPresenter::cueFor(const Event& event, const Game& game) const
{
    return breakoutCue(event, asBreakout(game));
}

} // namespace carom
