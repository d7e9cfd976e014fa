#pragma once

#include "editor/play/Controls.h"
#include "editor/play/PlaySession.h"
#include "editor/scene/Stage.h"

#include <QElapsedTimer>
#include <QTimer>

namespace carom {

class AudioOutput;

/// Play, in place: runs a copy of the document's level on the stage, with input and sound.
class PlayController : public QObject, private Performer {
    Q_OBJECT

public:
    enum class From { Start, Preview };

    /// `view` is where the player steers.
    PlayController(Document& document, Stage& stage, FieldView& view, AudioOutput& audio);

    void start(From from);
    /// From where it last started, with the level as it is now.
    void restart() { start(m_from); }
    void stop();
    void setPaused(bool paused);
    /// Pauses, and plays one tick.
    void stepOnce();
    /// What Space and a click do: go on, launch the ball, or play again.
    void trigger();

    /// Hands the paddle to the `perfect` player.
    void setAutoplay(bool autoplay);
    /// Makes each game take the same chances as the last one.
    void setSameSeed(bool same);
    void setUnlimitedLives(bool unlimited);

    /// Null unless playing.
    const Breakout* game() const { return m_session ? &m_session->game() : nullptr; }
    bool isPaused() const { return m_paused; }

signals:
    /// It has started, stopped, paused or gone on.
    void stateChanged();

private:
    void perform(Scene& scene, bool first) override;
    void show(std::span<const Event> events);
    void followDocument();
    void updateClock();
    void choosePlayer();
    Player& player();
    uint64_t comingSeed() const { return m_sameSeed ? m_lastSeed : m_freshSeed; }

    Document& m_document;
    Stage& m_stage;
    FieldView& m_view;
    AudioOutput& m_audio;

    std::optional<PlaySession> m_session;
    std::unique_ptr<Controls> m_controls;
    std::unique_ptr<Player> m_autoplayer;
    Pack m_startedWith;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;

    From m_from = From::Start;
    uint64_t m_freshSeed;
    uint64_t m_lastSeed;
    bool m_paused = false;
    bool m_autoplay = false;
    bool m_sameSeed = false;
    bool m_unlimitedLives = false;
    bool m_needsRestart = false;
};

} // namespace carom
