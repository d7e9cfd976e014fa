#pragma once

#include "core/scene/Particles.h"
#include "core/scene/Presenter.h"

namespace carom {

/// All that is only for show in one game that is being watched.
class Show {
public:
    /// From the game's present tick on.
    explicit Show(const Game& game);

    /// Calls `step`, which advances the game by a tick.
    template <typename Step>
    void follow(const Game& game, Step step)
    {
        m_presenter->beforeTick(game);
        step();
        m_presenter->afterTick(game, m_particles);
    }
    /// Particles have a clock of their own, which goes on when the game is over.
    void age(double seconds) { m_particles.advance(seconds); }

    /// `share` of the way from the last tick to this one. The scene's fixtures are replaced if
    /// bricks have been hit, or if `afresh` is set.
    void draw(Scene& scene, const Game& game, double share, bool afresh);

    Presenter& presenter() const { return *m_presenter; }
    size_t particleCount() const { return m_particles.count(); }

private:
    std::unique_ptr<Presenter> m_presenter;
    Particles m_particles;
    std::optional<uint64_t> m_drawnBricks; ///< Their version.
};

/// For a game that is to be played: without its actors, but with every decal that it can show, in
/// an order that follows from the level alone.
Scene sceneAhead(const Game& game, const PartTextures& textures);

} // namespace carom
