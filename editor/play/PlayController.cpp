#include "editor/play/PlayController.h"

#include "core/game/GameList.h"
#include "core/game/replay/GameStart.h"
#include "core/lab/Trial.h"
#include "core/players/PlayerList.h"
#include "core/scene/EventSounds.h"
#include "core/scene/RetuningPreview.h"
#include "editor/audio/AudioOutput.h"
#include "editor/document/Document.h"
#include "editor/handles/FieldView.h"
#include "editor/play/Hud.h"

#include <QGuiApplication>
#include <QRandomGenerator>
#include <QScreen>

namespace carom {
namespace {

/// What a game of the level is made from, less what retuning can change while it runs.
Pack fixedPartOf(const Pack& pack, const Level& level)
{
    Pack fixed = Trial::of(pack, level).pack;
    Level& own = fixed.levels[0];
    for (const Setting& row : settingsTable())
        own.overrides[&row] = row.live ? 0 : pack.value(level, row);
    fixed.defaults.clear();
    own.paddlePath = pack.paddlePathOf(level);
    fixed.paddlePath.clear();
    own.spin.reset();
    fixed.spin.clear();
    own.unknownKeys.clear();
    for (BrickKind& kind : fixed.bricks) {
        kind.name.clear();
        kind.bounce.reset();
    }
    return fixed;
}

uint64_t randomSeed()
{
    return QRandomGenerator::global()->bounded(1'000'000);
}

} // namespace

PlayController::PlayController(Document& document, Stage& stage, FieldView& view,
                               AudioOutput& audio)
    : m_document(document), m_stage(stage), m_view(view), m_audio(audio), m_freshSeed(randomSeed()),
      m_lastSeed(m_freshSeed)
{
    m_stage.setSeed(comingSeed());
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        const double seconds = double(m_sinceFrame.nsecsElapsed()) / 1e9;
        m_sinceFrame.start();
        advance(seconds * m_speed);
    });
    connect(&document, &Document::levelSwitched, this, [this] {
        stop();
        m_ofDocument = false;
    });
    connect(&document, &Document::changed, this, &PlayController::followDocument);
}

void PlayController::start(From from)
{
    m_from = from;
    m_purpose = Purpose::Testing;
    begin();
}

void PlayController::start(const PackRun& run)
{
    m_purpose = Purpose::PackRun;
    m_packRun = run;
    begin();
}

void PlayController::startDemo()
{
    m_purpose = Purpose::Demo;
    begin();
}

void PlayController::watch(const Contestant& player, uint64_t seed)
{
    Recording recording(Replay{levelAlone(), seed});
    const auto playing = player.make(recording.game().settings().mode, seed);
    while (hasTimeLeft(recording.game(), Trial().seconds))
        recording.step(playing->decide(recording.game()));
    recording.seek(0);
    m_purpose = Purpose::Testing;
    present(std::move(recording), Run::Forward, true);
}

std::optional<int64_t> PlayController::open(const Replay& replay)
{
    Recording recording(replay);
    recording.seek(recording.length());
    const auto divergence = recording.divergence();
    recording.seek(0);
    m_purpose = Purpose::Testing;
    present(std::move(recording), Run::Forward, replay.pack == levelAlone());
    return divergence;
}

Recording PlayController::newRecording() const
{
    if (m_purpose == Purpose::PackRun)
        return Recording(startOf(m_document.pack(), *m_packRun, comingSeed()));
    Replay start{levelAlone(), comingSeed()};
    if (m_unlimitedLives || isDemo())
        start.changes.push_back({.unlimitedLives = true});

    if (isTesting() && m_from == From::Preview)
        start.ball = m_stage.previewStart();
    return Recording(start);
}

void PlayController::begin()
{
    Recording recording = newRecording();
    // The preview always shows the game that would be played next.
    m_lastSeed = comingSeed();
    m_freshSeed = randomSeed();
    m_stage.setSeed(comingSeed());
    present(std::move(recording), Run::Live, isTesting());
    if (!isDemo() && !m_autoplay)
        m_byHand = {Shared(levelAlone()), m_document.levelIndex() + 1,
                    isTesting() ? Difficulty::Normal : m_packRun->difficulty()};
    giveKeysTo(m_view);
}

void PlayController::present(Recording recording, Run how, bool ofDocument)
{
    handIn();
    m_session.emplace(std::move(recording));
    m_lastSession.reset();
    m_run = how;
    m_ofDocument = ofDocument;
    m_ended = false;
    m_startedWith = fixedPartOf(m_document.pack(), m_document.level());
    m_needsRestart = false;
    m_paused = false;
    choosePlayer();
    m_stage.setPerformer(this);
    updateClock();
}

void PlayController::stop()
{
    if (!m_session)
        return;
    handIn();
    m_lastSession = std::exchange(m_session, std::nullopt);
    m_paused = false;
    choosePlayer();
    m_stage.setPerformer(nullptr);
    updateClock();
}

void PlayController::run(Run how)
{
    if (!recording())
        return;
    const Recording& past = *recording();
    seek(how == Run::Forward && past.atEnd() ? 0 : past.game().tick());
    m_run = how;
    choosePlayer();
    setPaused(false);
    if (how == Run::Live)
        giveKeysTo(m_view);
}

void PlayController::seek(int64_t tick)
{
    if (!recording())
        return;
    if (!m_session) {
        m_session = std::exchange(m_lastSession, std::nullopt);
        m_stage.setPerformer(this);
    }
    setPaused(true);
    m_byHand.reset();
    m_session->seek(tick);
    m_ended = false;
    choosePlayer();
    followDocument();
    show({});
}

const Recording* PlayController::recording() const
{
    const auto& session = m_session ? m_session : m_lastSession;
    return session ? &session->recording() : nullptr;
}

void PlayController::advance(double seconds)
{
    if (m_speed != 1)
        m_byHand.reset();
    if (m_run == Run::Backward) {
        m_session->rewind(seconds);
        show({});
    } else {
        show(m_session->advance(seconds, player()));
    }
    // A listener may have stopped it.
    if (m_session && m_run != Run::Live &&
        (m_run == Run::Forward ? recording()->atEnd() : game()->tick() == 0)) {
        m_run = Run::Forward;
        if (game()->outcome() == Outcome::Running)
            setPaused(true);
    }
}

void PlayController::setPaused(bool paused)
{
    if (!m_session || std::exchange(m_paused, paused) == paused)
        return;
    if (!paused)
        takeTuning();
    m_stage.invalidate();
    updateClock();
}

void PlayController::stepOnce()
{
    if (!m_session)
        return;
    setPaused(true);
    takeTuning();
    m_byHand.reset();
    show(m_session->stepOnce(player()));
}

void PlayController::trigger()
{
    if (!m_session)
        return;
    if (m_run != Run::Live) {
        m_paused || recording()->atEnd() ? run(m_run) : setPaused(true);
    } else if (game()->outcome() != Outcome::Running) {
        if (isTesting())
            restart();
    } else if (m_paused) {
        setPaused(false);
    } else if (m_controls) {
        m_controls->launch();
    }
}

void PlayController::give(Tile powerUp)
{
    if (!m_session)
        return;
    m_run = Run::Live;
    choosePlayer();
    m_session->grant(powerUp);
    // It acts at the next tick, which a paused game would keep waiting.
    if (m_paused)
        stepOnce();
}

void PlayController::setAutoplay(bool autoplay)
{
    m_autoplay = autoplay;
    if (autoplay)
        m_byHand.reset();
    choosePlayer();
    m_stage.invalidate();
}

void PlayController::setSameSeed(bool same)
{
    m_sameSeed = same;
    m_stage.setSeed(comingSeed());
}

void PlayController::setUnlimitedLives(bool unlimited)
{
    m_unlimitedLives = unlimited;
    if (m_session && unlimited && m_run == Run::Live)
        m_session->change({.unlimitedLives = true});
}

void PlayController::perform(ViewScene& scene, bool first)
{
    m_session->draw(scene, first);
    const bool compared = m_paused && tuningDiffers();
    if (compared)
        addRetuningPreview(scene, *recording(), levelAlone());
    scene.panels =
        Hud{m_paused, m_autoplay, m_needsRestart, isTesting(), m_run != Run::Live, compared}.panels(
            *game(), m_session->ui());
    if (m_overlay)
        m_overlay(scene.panels);
}

void PlayController::show(std::span<const Event> events)
{
    if (!isDemo()) {
        for (const Cue& cue : cuesFor(events, *game(), m_session->presenter()))
            m_audio.play(cue.sound, cue.pitch);
    }
    m_stage.invalidate();
    emit moved();
    if (!m_session->isMoving() && m_run != Run::Backward)
        m_frames.stop();
    if (game()->outcome() != Outcome::Running && !std::exchange(m_ended, true)) {
        handIn();
        emit ended();
    }
}

void PlayController::followDocument()
{
    if (!m_session || !m_ofDocument)
        return;
    // While it is paused, the old settings stay to be compared with.
    if (!m_paused)
        takeTuning();
    m_needsRestart = m_startedWith != fixedPartOf(m_document.pack(), m_document.level());
    m_stage.invalidate();
}

Pack PlayController::levelAlone() const
{
    return startOf(m_document.pack(), m_document.level(), 0).pack;
}

bool PlayController::tuningDiffers() const
{
    return m_ofDocument && game()->outcome() == Outcome::Running &&
           recording()->tuning() != levelAlone();
}

void PlayController::takeTuning()
{
    if (m_run == Run::Live && tuningDiffers())
        m_session->change({.tuning = levelAlone()});
}

void PlayController::handIn()
{
    constexpr int shortest = 3 * ticksPerSecond;
    std::optional<TesterGame> played = std::exchange(m_byHand, std::nullopt);
    if (!played)
        return;
    const bool finished = game()->outcome() != Outcome::Running;
    played->play = TesterGame::of(recording()->replay()).play;
    const Replay& play = played->play;
    if (play.changes.empty() && !play.ball && play.carriedLives == 0 && play.carriedScore == 0 &&
        (finished || play.ticks() >= shortest))
        emit playedByHand(*played, finished);
}

void PlayController::updateClock()
{
    m_sinceFrame.start();
    if (m_session && !m_paused)
        m_frames.start(int(1000 / std::max(QGuiApplication::primaryScreen()->refreshRate(), 60.0)));
    else
        m_frames.stop();
    emit stateChanged();
}

void PlayController::choosePlayer()
{
    const bool automatic = m_autoplay || isDemo();
    m_autoplayer =
        m_session && automatic ? makePerfectPlayer(game()->settings().mode, m_lastSeed) : nullptr;
    if (!m_session || automatic || m_run != Run::Live) {
        m_controls.reset();
    } else if (m_controls) {
        m_controls->setUi(m_session->ui());
    } else {
        m_controls = std::make_unique<Controls>(m_view, m_session->ui());
        connect(m_controls.get(), &Controls::triggered, this, &PlayController::trigger);
    }
}

Player* PlayController::player()
{
    if (m_run != Run::Live)
        return nullptr;
    return m_autoplayer ? m_autoplayer.get() : m_controls.get();
}

} // namespace carom
