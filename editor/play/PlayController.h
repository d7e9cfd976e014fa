#pragma once

#include "core/game/PackRun.h"
#include "core/game/replay/TesterGame.h"
#include "editor/play/Controls.h"
#include "editor/play/PlaySession.h"
#include "editor/stage/Stage.h"

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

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
    /// Plays the run's level, which is the document's. The pause and the end are left to the
    /// caller.
    void start(const PackRun& run);
    /// Likewise, but the level plays itself in silence, and is never lost.
    void startDemo();
    /// Shows the game that this player plays of the level with that seed.
    void watch(const Contestant& player, uint64_t seed);
    /// Shows a game that need not be of the document. Returns the tick by which it diverges, if it
    /// does.
    std::optional<int64_t> open(const Replay& replay);
    /// From where it last started, with the level as it is now.
    void restart() { begin(); }
    void stop();
    void setPaused(bool paused);
    /// Pauses, and plays one tick.
    void stepOnce();
    /// What Space and a click do: go on, launch the ball, or play again.
    void trigger();

    /// Live, or through what has been recorded.
    enum class Run { Live, Forward, Backward };
    /// Goes on from this moment. Going on live drops what was recorded after it.
    void run(Run how);
    Run running() const { return m_run; }
    /// Pauses at that tick. After Stop it brings the last game back.
    void seek(int64_t tick);
    /// 1 is real time.
    void setSpeed(double speed) { m_speed = speed; }
    /// That of the game, or else of the last one; null before the first.
    const Recording* recording() const;

    /// As if the paddle had caught it. The tile is one of the running game's.
    void give(Tile powerUp);
    /// `overlay` may change the HUD's panels and add its own.
    void setOverlay(std::function<void(std::vector<OverlayPanel>&)> overlay)
    {
        m_overlay = std::move(overlay);
    }

    /// Hands the game to the `perfect` player.
    void setAutoplay(bool autoplay);
    /// Makes each game take the same chances as the last one.
    void setSameSeed(bool same);
    void setUnlimitedLives(bool unlimited);

    /// Null unless playing.
    const Game* game() const { return m_session ? &m_session->game() : nullptr; }
    /// Only while playing.
    Standing standing() const { return Standing::of(*game()); }
    bool isPaused() const { return m_paused; }

signals:
    /// It has started, stopped, paused or gone on.
    void stateChanged();
    /// The game is at another tick.
    void moved();
    /// The level has been won or lost.
    void ended();
    /// A game that was played by hand from its start, with no change and no rewind, is over or has
    /// been left.
    void playedByHand(const carom::TesterGame& game, bool finished);

private:
    enum class Purpose { Testing, PackRun, Demo };

    void begin();
    Recording newRecording() const;
    void present(Recording recording, Run how, bool ofDocument);
    void advance(double seconds);
    /// The pack with just the current level.
    Pack levelAlone() const;
    bool tuningDiffers() const;
    void takeTuning();
    void handIn();
    bool isDemo() const { return m_purpose == Purpose::Demo; }
    bool isTesting() const { return m_purpose == Purpose::Testing; }
    void perform(ViewScene& scene, bool first) override;
    void show(std::span<const Event> events);
    void followDocument();
    void updateClock();
    void choosePlayer();
    /// Null while the recording plays.
    Player* player();
    uint64_t comingSeed() const { return m_sameSeed ? m_lastSeed : m_freshSeed; }

    Document& m_document;
    Stage& m_stage;
    FieldView& m_view;
    AudioOutput& m_audio;

    std::optional<PlaySession> m_session;
    std::optional<PlaySession> m_lastSession;
    std::unique_ptr<Controls> m_controls;
    std::unique_ptr<Player> m_autoplayer;
    Pack m_startedWith; ///< The part that retuning cannot change.
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;

    std::function<void(std::vector<OverlayPanel>&)> m_overlay;

    Run m_run = Run::Live;
    double m_speed = 1;
    bool m_ofDocument = true; ///< Whether the game is one of the current level.
    From m_from = From::Start;
    Purpose m_purpose = Purpose::Testing;
    std::optional<PackRun> m_packRun; ///< For that purpose.
    uint64_t m_freshSeed;
    uint64_t m_lastSeed;
    bool m_paused = false;
    bool m_ended = false;
    bool m_autoplay = false;
    bool m_sameSeed = false;
    bool m_unlimitedLives = false;
    bool m_needsRestart = false;
    std::optional<TesterGame> m_byHand; ///< Without its inputs, for as long as the game is one.
};

} // namespace carom
