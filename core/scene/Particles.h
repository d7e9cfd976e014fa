#pragma once

#include "core/base/Random.h"
#include "core/scene/Scene.h"

namespace carom {

/// A pool of sparks, debris and smoke. It has chances of its own, so it never changes a game.
class Particles {
public:
    /// When the pool is full, new particles take the places of old ones.
    static constexpr size_t capacity = 8192;

    struct Particle {
        Vec2 position{};
        Vec2 velocity{};
        Rgba color = 0;
        Stroke::Style style = Stroke::Style::Disc;
        double radius = 0.1;
        double lifetime = 0.5;
        double growth = 0; ///< Its last radius, as a share of its first.
        double weight = 0; ///< How fast it gains speed downward.
        double age = 0;
        double rank = 0; ///< It is seen while the scene's share of particles is above this.
    };

    Particles() { m_pool.reserve(capacity); }

    void add(Particle particle);
    /// Copies of `model` that fly apart at up to `speed`, each of its own size and lifetime.
    void burst(const Particle& model, int count, double speed);

    void advance(double seconds);
    void addTo(Scene& scene) const;
    size_t count() const { return m_pool.size(); }

private:
    std::vector<Particle> m_pool;
    size_t m_nextReplaced = 0;
    double m_lastRank = 0;
    Random m_random{1, Random::Stream::Decoration};
};

} // namespace carom
