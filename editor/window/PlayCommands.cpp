#include "editor/window/PlayCommands.h"

#include "editor/audio/AudioOutput.h"
#include "editor/grid/GridView.h"
#include "editor/play/PlayController.h"
#include "editor/theme/Icons.h"
#include "editor/window/Actions.h"
#include "editor/window/Workspace.h"

#include <QMenu>
#include <QSettings>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>

namespace carom {
namespace {

constexpr auto volumeKey = "options/sound.volume";

} // namespace

PlayCommands::PlayCommands(PlayController& play, AudioOutput& audio, Workspace& workspace,
                           QObject* parent)
    : QObject(parent), m_play(play), m_audio(audio), m_workspace(workspace)
{
    connect(&play, &PlayController::stateChanged, this, &PlayCommands::updateLayout);
}

void PlayCommands::addTo(QMenu* menu, QToolBar* toolBar)
{
    addTransport(menu, toolBar);
    menu->addSeparator();
    addOptions(menu, toolBar);
    menu->addSeparator();
    toolBar->addSeparator();
    addSound(menu, toolBar);
}

void PlayCommands::addTransport(QMenu* menu, QToolBar* toolBar)
{
    const auto start = [this](PlayController::From from) {
        commitTyping();
        m_play.start(from);
    };
    QAction* play = makeAction(
        this, {"play.toggle", tr("&Play"), tr("Play the level, or stop"), "play", Qt::Key_F5},
        [this, start] { m_play.game() ? m_play.stop() : start(PlayController::From::Start); });
    QAction* fromHere =
        makeAction(this,
                   {"play.fromPreview", tr("Play from &Here"), tr("Play from the preview's ball"),
                    "play-here", Qt::SHIFT | Qt::Key_F5},
                   [start] { start(PlayController::From::Preview); });
    QAction* pause =
        makeAction(this, {"play.pause", tr("P&ause"), tr("Pause, or go on"), "pause", Qt::Key_F6},
                   [this](bool paused) { m_play.setPaused(paused); });
    pause->setCheckable(true);
    QAction* step =
        makeAction(this, {"play.step", tr("S&tep"), tr("Play one tick"), "step", Qt::Key_F7},
                   [this] { m_play.stepOnce(); });
    QAction* restart = makeAction(
        this, {"play.restart", tr("&Restart"), tr("Start the game again"), "restart", Qt::Key_F8},
        [this] {
            commitTyping();
            m_play.restart();
        });
    QAction* launch = makeAction(
        this, {"play.launch", tr("&Launch Ball"), tr("Launch the ball"), nullptr, Qt::Key_Space},
        [this] { m_play.trigger(); });
    launch->setAutoRepeat(false);
    play->setAutoRepeat(false);
    QAction* stop = makeAction(
        this, {"play.stop", tr("Back to &Editing"), tr("Stop the game"), nullptr, Qt::Key_Escape},
        [this] { m_play.stop(); });

    const auto follow = [=, this] {
        const bool playing = m_play.game() != nullptr;
        play->setText(playing ? tr("&Stop") : tr("&Play"));
        play->setIcon(icon(playing ? "stop" : "play"));
        pause->setChecked(m_play.isPaused());
        for (QAction* action : {pause, step, restart, launch, stop})
            action->setEnabled(playing);
    };
    connect(&m_play, &PlayController::stateChanged, this, follow);
    follow();

    menu->addActions({play, fromHere, launch, pause, step, restart, stop});
    toolBar->addActions({play, fromHere, pause, step, restart});
    auto* button = static_cast<QToolButton*>(toolBar->widgetForAction(play));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setMinimumWidth(76);
}

void PlayCommands::addOptions(QMenu* menu, QToolBar* toolBar)
{
    QAction* autoplay = makeAction(this,
                                   {"play.autoplay", tr("A&utoplay"),
                                    tr("Let the perfect player steer, to keep the mouse free"),
                                    "autoplay", Qt::Key_F9},
                                   [this](bool on) { m_play.setAutoplay(on); });
    autoplay->setCheckable(true);
    toolBar->addAction(autoplay);
    menu->addActions({autoplay,
                      makeOption(this,
                                 {"play.sameSeed", tr("Same See&d Again"),
                                  tr("Give each game the same chances as the last one")},
                                 false, [this](bool on) { m_play.setSameSeed(on); }),
                      makeOption(this,
                                 {"play.unlimitedLives", tr("U&nlimited Lives"),
                                  tr("Never lose the game, whatever the level says")},
                                 false, [this](bool on) { m_play.setUnlimitedLives(on); })});
    if (!m_workspace.viewport())
        return;
    menu->addAction(makeOption(this,
                               {"play.hideGrid", tr("Hide &Grid During Play"),
                                tr("Give the 3D view the grid's room while a game runs")},
                               true, [this](bool on) {
                                   m_hideGrid = on;
                                   updateLayout();
                               }));
}

void PlayCommands::addSound(QMenu* menu, QToolBar* toolBar)
{
    QAction* mute = makeOption(
        this, {"sound.mute", tr("&Mute"), tr("Turn the sound off"), nullptr, Qt::CTRL | Qt::Key_M},
        false, [this](bool on) { m_audio.setMuted(on); });
    const auto showState = [mute] { mute->setIcon(icon(mute->isChecked() ? "mute" : "volume")); };
    connect(mute, &QAction::toggled, this, showState);
    showState();

    auto* volume = new QSlider(Qt::Horizontal);
    volume->setRange(0, 100);
    volume->setFixedWidth(80);
    volume->setToolTip(tr("Volume"));
    volume->setAccessibleName(tr("Volume"));
    volume->setFocusPolicy(Qt::TabFocus);
    volume->setValue(QSettings().value(volumeKey, 70).toInt());
    m_audio.setVolume(volume->value() / 100.0);
    connect(volume, &QSlider::valueChanged, this, [this](int percent) {
        QSettings().setValue(volumeKey, percent);
        m_audio.setVolume(percent / 100.0);
    });

    menu->addAction(mute);
    toolBar->addAction(mute);
    toolBar->addWidget(volume);
}

void PlayCommands::updateLayout()
{
    m_workspace.grid().setHidden(m_hideGrid && m_play.game());
}

} // namespace carom
