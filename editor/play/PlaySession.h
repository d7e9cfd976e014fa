#pragma once

#include "core/playtest/Player.h"
#include "editor/play/FrameClock.h"
#include "editor/scene/Particles.h"
#include "editor/scene/Presenter.h"

namespace carom {

/// One game as it is watched: runs it in step with the frames, and draws it between ticks.
class PlaySession {
public:
    explicit PlaySession(const Game& game);

    const Game& game() const { return *m_game; }
    Presenter& presenter() const { return *m_presenter; }
    void retune(const Pack& pack, const Level& level) { m_game->retune(pack, level); }
    void grant(Tile powerUp) { m_game->grant(powerUp); }
    void makeLivesUnlimited() { m_game->makeLivesUnlimited(); }

    /// Plays the ticks that are due after a frame of that length, and returns what happened.
    std::span<const Event> advance(double seconds, Player& player);
    std::span<const Event> stepOnce(Player& player);

    /// Whether anything still moves, which particles do for a while after the game is over.
    bool isMoving() const
    {
        return m_game->outcome() == Outcome::Running || m_particles.count() > 0;
    }
    size_t particleCount() const { return m_particles.count(); }

    /// The scene's fixtures are replaced if bricks have been hit, or if `afresh` is set.
    void draw(Scene& scene, bool afresh);

private:
    std::span<const Event> play(int ticks, Player& player);

    std::unique_ptr<Game> m_game;
    std::unique_ptr<Presenter> m_presenter;
    FrameClock m_clock;
    double m_share = 1;
    std::vector<Event> m_events;
    std::vector<Event> m_recentBounces; ///< For the debug overlay.
    Particles m_particles;
    std::optional<uint64_t> m_drawnBricks; ///< Their version.
};

} // namespace carom
