#include "editor/play/PlayController.h"

#include "core/game/Games.h"
#include "editor/audio/AudioOutput.h"
#include "editor/document/Document.h"
#include "editor/play/EventSounds.h"
#include "editor/play/Hud.h"
#include "editor/scene/FieldView.h"

#include <QGuiApplication>
#include <QRandomGenerator>
#include <QScreen>

namespace carom {
namespace {

/// Whether a game of `before` can become one of `after` by retuning alone.
bool differsOnlyLive(const Pack& before, const Pack& after, int level)
{
    const Level& was = before.levels[level];
    const Level& is = after.levels[level];
    const auto sameSetting = [&](const Setting& row) {
        return row.live || before.value(was, row) == after.value(is, row);
    };
    const auto sameKind = [](BrickKind a, const BrickKind& b) {
        a.name = b.name;
        a.bounce = b.bounce;
        return a == b;
    };
    return was.layout == is.layout && was.drops == is.drops && was.randomDrops == is.randomDrops &&
           was.objects == is.objects && before.paddlePathOf(was) == after.paddlePathOf(is) &&
           before.powerUps == after.powerUps && std::ranges::all_of(settingsTable(), sameSetting) &&
           std::ranges::equal(before.bricks, after.bricks, sameKind);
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
        show(m_session->advance(seconds, player()));
    });
    connect(&document, &Document::levelSwitched, this, &PlayController::stop);
    connect(&document, &Document::changed, this, &PlayController::followDocument);
}

void PlayController::start(From from)
{
    m_from = from;
    m_round.reset();
    begin();
}

void PlayController::start(const Round& round)
{
    m_round = round;
    begin();
}

std::unique_ptr<Game> PlayController::newGame() const
{
    if (!m_round) {
        auto game = m_stage.level().clone();
        if (m_from == From::Preview)
            game->placeBall(m_stage.previewStart());
        return game;
    }
    const Pack& pack = m_document.pack();
    auto game =
        makeGame(pack, atDifficulty(pack, m_document.level(), m_round->difficulty), comingSeed());
    game->carryOver(m_round->carried.score, m_round->carried.lives);
    return game;
}

void PlayController::begin()
{
    const auto game = newGame();
    if (m_unlimitedLives || isDemo())
        game->makeLivesUnlimited();
    m_session.emplace(*game);
    m_ended = false;
    m_startedWith = m_document.pack();
    m_needsRestart = false;
    m_paused = false;

    // The preview always shows the game that would be played next.
    m_lastSeed = comingSeed();
    m_freshSeed = randomSeed();
    m_stage.setSeed(comingSeed());

    choosePlayer();
    m_stage.setPerformer(this);
    giveKeysTo(m_view);
    updateClock();
}

void PlayController::stop()
{
    if (!m_session)
        return;
    m_session.reset();
    m_paused = false;
    choosePlayer();
    m_stage.setPerformer(nullptr);
    updateClock();
}

void PlayController::setPaused(bool paused)
{
    if (!m_session || std::exchange(m_paused, paused) == paused)
        return;
    m_stage.invalidate();
    updateClock();
}

void PlayController::stepOnce()
{
    if (!m_session)
        return;
    setPaused(true);
    show(m_session->stepOnce(player()));
}

void PlayController::trigger()
{
    if (!m_session)
        return;
    if (game()->outcome() != Outcome::Running) {
        if (!m_round)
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
    m_session->grant(powerUp);
    // It acts at the next tick, which a paused game would keep waiting.
    if (m_paused)
        stepOnce();
}

void PlayController::setAutoplay(bool autoplay)
{
    m_autoplay = autoplay;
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
    if (m_session && unlimited)
        m_session->makeLivesUnlimited();
}

void PlayController::perform(Scene& scene, bool first)
{
    m_session->draw(scene, first);
    scene.cards =
        Hud{m_paused, m_autoplay, m_needsRestart, !m_round}.cards(*game(), m_session->presenter());
    if (m_overlay)
        m_overlay(scene.cards);
}

void PlayController::show(std::span<const Event> events)
{
    if (!isDemo()) {
        for (const Cue& cue : cuesFor(events, *game(), m_session->presenter()))
            m_audio.play(cue.sound, cue.pitch);
    }
    m_stage.invalidate();
    if (!m_session->isMoving())
        m_frames.stop();
    if (game()->outcome() != Outcome::Running && !std::exchange(m_ended, true))
        emit ended();
}

void PlayController::followDocument()
{
    if (!m_session || m_round)
        return;
    m_session->retune(m_document.pack(), m_document.level());
    m_needsRestart = !differsOnlyLive(m_startedWith, m_document.pack(), m_document.levelIndex());
    m_stage.invalidate();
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
    if (!m_session || automatic) {
        m_controls.reset();
    } else if (m_controls) {
        m_controls->setPresenter(m_session->presenter());
    } else {
        m_controls = std::make_unique<Controls>(m_view, m_session->presenter());
        connect(m_controls.get(), &Controls::triggered, this, &PlayController::trigger);
    }
}

Player& PlayController::player()
{
    return m_autoplayer ? *m_autoplayer : *m_controls;
}

} // namespace carom
