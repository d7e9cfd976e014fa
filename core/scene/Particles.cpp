#include "core/scene/Particles.h"

#include "core/base/Trig.h"

#include <cmath>
#include <numbers>

namespace carom {

void Particles::add(Particle particle)
{
    // Steps of the golden ratio thin any run of particles evenly.
    particle.rank = m_lastRank = std::fmod(m_lastRank + std::numbers::phi, 1);
    if (m_pool.size() < capacity)
        m_pool.push_back(particle);
    else
        m_pool[m_nextReplaced++ % capacity] = particle;
}

void Particles::burst(const Particle& model, int count, double speed)
{
    for (; count > 0; --count) {
        Particle particle = model;
        const Vec2 direction = turned(up, m_random.between(-180, 180));
        particle.velocity += direction * speed * m_random.between(0.25, 1);
        particle.radius *= m_random.between(0.6, 1.3);
        particle.lifetime *= m_random.between(0.6, 1.2);
        add(particle);
    }
}

void Particles::advance(double seconds)
{
    const double drag = std::exp(-2.5 * seconds);
    for (Particle& particle : m_pool) {
        particle.age += seconds;
        particle.position += particle.velocity * seconds;
        particle.velocity = particle.velocity * drag - up * (particle.weight * seconds);
    }
    std::erase_if(m_pool,
                  [](const Particle& particle) { return particle.age >= particle.lifetime; });
}

void Particles::addTo(Scene& scene) const
{
    for (const Particle& particle : m_pool) {
        if (particle.rank >= scene.options.particleShare)
            continue;
        const double spent = particle.age / particle.lifetime;
        const double alpha = alphaOf(particle.color) * (1 - spent * spent);
        scene.strokes.push_back(spot(particle.style, particle.position,
                                     withAlpha(particle.color, alpha),
                                     particle.radius * std::lerp(1, particle.growth, spent), 0.3));
        scene.strokes.back().tag.role = Role::Particle;
    }
}

} // namespace carom
