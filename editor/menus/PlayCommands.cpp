#include "editor/menus/PlayCommands.h"

#include "editor/arcade/ArcadeWindow.h"
#include "editor/audio/AudioDevice.h"
#include "editor/audio/Volumes.h"
#include "editor/common/Actions.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/grid/GridView.h"
#include "editor/play/PlayController.h"
#include "editor/theme/Icons.h"
#include "editor/widgets/NoticeBar.h"
#include "editor/workspace/Workspace.h"

#include <QFormLayout>
#include <QMenu>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>
#include <QWidgetAction>

namespace carom {

PlayCommands::PlayCommands(Document& document, PlayController& play, AudioOutput& audio,
                           Workspace& workspace, QObject* parent)
    : QObject(parent), m_document(document), m_play(play), m_audio(audio), m_workspace(workspace)
{
    connect(&play, &PlayController::stateChanged, this, &PlayCommands::updateLayout);
    connect(&play, &PlayController::stateChanged, this, &PlayCommands::updateSound);
    connect(&document, &Document::changed, this, &PlayCommands::updateSound);
    connect(&m_soundtrack, &Soundtrack::warned, this,
            [this](const Problem& problem) { m_workspace.notices().tell(translated(problem)); });
}

PlayCommands::~PlayCommands() = default;

void PlayCommands::addTo(QMenu* menu, QToolBar* toolBar)
{
    addTransport(menu, toolBar);
    addPowerUps(menu);
    menu->addSeparator();
    menu->addAction(makeAction(this,
                               {"play.pack", tr("Play Pac&k"),
                                tr("Play the whole pack as a game, in a window of its own"),
                                nullptr, Qt::CTRL | Qt::Key_F5},
                               [this] { playPack(); }));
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

void PlayCommands::addPowerUps(QMenu* menu)
{
    QMenu* powerUps = menu->addMenu(tr("G&ive Power-Up"));
    powerUps->setObjectName("play.give");
    powerUps->menuAction()->setStatusTip(tr("Take any of the pack's power-ups during Play"));
    powerUps->setEnabled(false);
    connect(&m_play, &PlayController::stateChanged, powerUps, [this, powerUps] {
        // Later, since the action that has just run may be among them.
        for (QAction* old : powerUps->actions()) {
            powerUps->removeAction(old);
            old->deleteLater();
        }
        powerUps->setEnabled(m_play.game() && !m_play.game()->powerUps().empty());
        if (!powerUps->isEnabled())
            return;
        for (const PowerUp& powerUp : m_play.game()->powerUps()) {
            const int number = int(powerUps->actions().size()) + 1;
            QAction* give =
                makeAction(powerUps,
                           {"play.give.one", nameOf(powerUp).simplified().replace('&', "&&"),
                            translated(effectInfo(powerUp.effect).help), nullptr,
                            number <= 9 ? QKeySequence(Qt::ALT | Qt::Key(Qt::Key_0 + number))
                                        : QKeySequence()},
                           [this, number] { m_play.give(Tile(number)); });
            QPixmap swatch(12, 12);
            swatch.fill(QColor(powerUp.color.rgb));
            give->setIcon(swatch);
            powerUps->addAction(give);
        }
    });
}

void PlayCommands::playPack()
{
    commitTyping();
    m_play.stop();
    // It has no parent, so that the editor's shortcuts and dialogs leave it alone.
    m_arcade.reset();
    m_arcade = std::make_unique<ArcadeWindow>(m_document.pack(), m_document.path(),
                                              m_workspace.viewport() ? probeGl() : GlSupport::None);
    m_arcade->setAttribute(Qt::WA_QuitOnClose, false);
    connect(m_arcade.get(), &ArcadeWindow::closed, this,
            [this] { m_arcade.release()->deleteLater(); });
    connect(&m_arcade->arcade(), &Arcade::optionChanged, this,
            [this](const QString& name, bool on) {
                if (auto* action = parent()->findChild<QAction*>(name))
                    action->setChecked(on);
            });
    connect(&m_arcade->arcade(), &Arcade::volumeChanged, this, &PlayCommands::volumeChanged);
    m_arcade->show();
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
    if (!hasAudioDevices()) {
        menu->addAction(tr("No Sound: Built Without Qt Multimedia"))->setEnabled(false);
        return;
    }
    QAction* mute = makeOption(
        this, {"sound.mute", tr("&Mute"), tr("Turn the sound off"), nullptr, Qt::CTRL | Qt::Key_M},
        false, [this](bool on) { m_audio.setMuted(on); });
    const auto showState = [mute] { mute->setIcon(icon(mute->isChecked() ? "mute" : "volume")); };
    connect(mute, &QAction::toggled, this, showState);
    showState();

    restoreVolumes(m_audio);
    menu->addAction(mute);
    toolBar->addAction(mute);

    // The tool bar has no room for two sliders, so they drop down from its button.
    QMenu* volumes = menu->addMenu(tr("&Volume"));
    auto* sliders = new QWidget;
    auto* form = new QFormLayout(sliders);
    for (const auto& [channel, name] :
         {std::pair(Channel::Sounds, tr("Sounds")), std::pair(Channel::Music, tr("Music"))})
        form->addRow(name, makeVolume(channel, name));
    auto* holder = new QWidgetAction(volumes);
    holder->setDefaultWidget(sliders);
    volumes->addAction(holder);
    auto* button = static_cast<QToolButton*>(toolBar->widgetForAction(mute));
    button->setMenu(volumes);
    button->setPopupMode(QToolButton::MenuButtonPopup);
}

QWidget* PlayCommands::makeVolume(Channel channel, const QString& name)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(channel == Channel::Music ? "music.volume" : "sound.volume");
    slider->setRange(0, 100);
    slider->setMinimumWidth(140);
    slider->setToolTip(name);
    slider->setAccessibleName(name);
    const auto follow = [slider, channel] { slider->setValue(rememberedVolume(channel)); };
    follow();
    connect(this, &PlayCommands::volumeChanged, slider, follow);
    connect(slider, &QSlider::valueChanged, this,
            [this, channel](int percent) { chooseVolume(m_audio, channel, percent); });
    return slider;
}

void PlayCommands::updateSound()
{
    m_audio.setMusicPaused(m_play.isPaused());
    m_audio.setActive(m_play.game() != nullptr);
    if (m_play.game())
        m_soundtrack.choose(m_document.pack().music, m_document.path());
}

void PlayCommands::updateLayout()
{
    m_workspace.showPlay(m_play.game() != nullptr, m_hideGrid);
}

} // namespace carom
