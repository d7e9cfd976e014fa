#pragma once

#include "core/game/FrameClock.h"
#include "core/game/replay/Recording.h"
#include "core/players/Player.h"
#include "core/scene/Show.h"
#include "editor/games/GameUi.h"

namespace carom {

/// One game as it is watched: runs it in step with the frames, and draws it between ticks.
class PlaySession {
public:
    explicit PlaySession(Recording recording);
    explicit PlaySession(const Game& game) : PlaySession(Recording(game)) {}

    /// Good until the next rewind.
    const Game& game() const { return m_recording.game(); }
    const Recording& recording() const { return m_recording; }
    /// Likewise.
    Presenter& presenter() const { return m_show.presenter(); }
    GameUi& ui() const { return *m_ui; }
    void change(Replay::Change change) { m_recording.change(std::move(change)); }
    void grant(Tile powerUp) { change({.grant = powerUp}); }

    /// Plays the ticks that are due after a frame of that length, and returns what happened.
    std::span<const Event> advance(double seconds, Player& player)
    {
        return advance(seconds, &player);
    }
    /// Without a player, as they were recorded.
    std::span<const Event> advance(double seconds, Player* player);
    std::span<const Event> stepOnce(Player* player);
    void rewind(double seconds) { seek(game().tick() - m_clock.ticksFor(seconds)); }
    void seek(int64_t tick);

    /// Whether anything still moves, which particles do for a while after the game is over.
    bool isMoving() const
    {
        return game().outcome() == Outcome::Running || m_show.particleCount() > 0;
    }
    size_t particleCount() const { return m_show.particleCount(); }

    /// The scene's fixtures are replaced if bricks have been hit, or if `afresh` is set.
    void draw(Scene& scene, bool afresh);

private:
    std::span<const Event> play(int ticks, Player* player);

    Recording m_recording;
    Show m_show;
    std::unique_ptr<GameUi> m_ui;
    FrameClock m_clock;
    double m_share = 1;
    std::vector<Event> m_events;
    std::vector<Event> m_recentBounces; ///< For the debug overlay.
};

} // namespace carom
