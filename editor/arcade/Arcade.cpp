#include "editor/arcade/Arcade.h"

#include "editor/audio/Volumes.h"
#include "editor/common/ShippedNames.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/handles/FieldView.h"

#include <QMouseEvent>
#include <QSettings>
#include <QWidget>

namespace carom {
namespace {

/// Between a level's end and its menu, so that a late click does not choose from it.
constexpr int breathMilliseconds = 900;
constexpr int mostWarnings = 3;
/// Around the pause button, for a finger.
constexpr QMarginsF fingerRoom(10, 8, 10, 12);

OverlayPanel pauseButton()
{
    return {.place = Qt::AlignTop | Qt::AlignRight, .text = Arcade::tr("Pause"), .inset = {0, 52}};
}

/// The game's camera stands still, and the player's stray gestures should not move it.
bool movesTheCamera(const QEvent& event)
{
    switch (event.type()) {
    case QEvent::Wheel:
    case QEvent::Gesture:
    case QEvent::NativeGesture: return true;
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate: return static_cast<const QTouchEvent&>(event).pointCount() > 1;
    case QEvent::MouseButtonPress:
        return static_cast<const QMouseEvent&>(event).button() != Qt::LeftButton;
    case QEvent::MouseMove:
        return static_cast<const QMouseEvent&>(event).buttons().testFlag(Qt::MiddleButton);
    default: return false;
    }
}

} // namespace

Arcade::Arcade(Document& document, Stage& stage, FieldView& view, QWidget& window)
    : m_document(document), m_stage(stage), m_view(view), m_window(window),
      m_play(document, stage, view, m_audio), m_scores(document.pack())
{
    const Pack& pack = document.pack();
    m_levels = winnableLevels(pack);
    m_play.setOverlay([this](std::vector<OverlayPanel>& panels) { addPanels(panels); });
    connect(&m_play, &PlayController::ended, this, &Arcade::finishLevel);
    m_afterLevel.setSingleShot(true);
    m_afterLevel.setInterval(breathMilliseconds);
    connect(&m_afterLevel, &QTimer::timeout, this, &Arcade::showResult);
    connect(&m_input, &MenuInput::chosen, this, [this] { m_audio.play(Sound::MenuChoose); });
    connect(&m_input, &MenuInput::currentChanged, this, [this] {
        m_audio.play(Sound::MenuMove);
        m_stage.invalidate();
    });
    connect(&m_soundtrack, &Soundtrack::warned, this, &Arcade::warn);

    restoreVolumes(m_audio);
    applyOptions();
    m_audio.setActive(true);
    m_soundtrack.choose(pack.music, document.path());
    showStart();
}

void Arcade::chooseLevel(int level)
{
    if (m_levels.empty())
        return;
    const auto next = std::ranges::lower_bound(m_levels, level);
    m_chosen = next == m_levels.end() ? 0 : int(next - m_levels.begin());
    if (const size_t count = m_document.pack().levels.size(); size_t(level) >= count)
        m_notices << tr("There is no level %1: the pack has %2.").arg(level + 1).arg(count);
    else if (next == m_levels.end())
        m_notices << tr("No level from %1 on can be won.").arg(level + 1);
    showStart();
}

void Arcade::startTesting()
{
    m_log.emplace(m_window);
    connect(&m_play, &PlayController::playedByHand, this,
            [this](const TesterGame& game) { m_log->add(game); });
    m_notices << TesterLog::notice();
    refresh();
}

bool Arcade::mayLeave()
{
    if (!m_log)
        return true;
    showStart();
    return m_log->mayLeave();
}

void Arcade::warn(const Problem& problem)
{
    if (m_notices.size() < mostWarnings)
        m_notices << translated(problem);
    m_stage.invalidate();
}

void Arcade::endRun()
{
    if (const auto run = std::exchange(m_run, std::nullopt)) {
        m_place = m_scores.add(run->difficulty(), {m_play.standing().score, run->firstLevel() + 1,
                                                   run->level() + 1, QDate::currentDate()});
    }
}

void Arcade::setWindowActive(bool active)
{
    m_windowActive = active;
    m_audio.setMusicPaused(!active);
    if (!active)
        pause();
    updateDemo();
}

void Arcade::toggleFullScreen()
{
    m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen);
}

void Arcade::toggleMute()
{
    setOption(muteOption, !option(muteOption));
}

void Arcade::refresh()
{
    if (m_input.menu())
        m_input.update(menuOf(m_screen));
    m_stage.invalidate();
}

bool Arcade::eventFilter(QObject* /*watched*/, QEvent* event)
{
    return m_input.handle(*event, m_window.size()) ||
           (m_screen == Screen::Playing && useInPlay(*event)) || movesTheCamera(*event);
}

bool Arcade::useInPlay(const QEvent& event)
{
    if (event.type() == QEvent::KeyPress) {
        const auto& key = static_cast<const QKeyEvent&>(event);
        const bool pauses =
            key.key() == Qt::Key_Escape || key.key() == Qt::Key_P || key.key() == Qt::Key_Pause;
        if (!pauses && key.key() != Qt::Key_Space)
            return false;
        if (!key.isAutoRepeat())
            pauses ? pause() : m_play.trigger();
        return true;
    }
    if (event.type() != QEvent::MouseButtonPress)
        return false;
    const QRectF button = panelAreas(pauseButton(), m_window.size()).whole + fingerRoom;
    if (!button.contains(static_cast<const QMouseEvent&>(event).position()))
        return false;
    pause();
    return true;
}

void Arcade::show(Screen screen, int lit)
{
    if (m_screen == Screen::Start && m_input.menu())
        m_startItem = m_input.menu()->panel.current;
    m_screen = screen;
    if (screen == Screen::Playing)
        m_input.close();
    else
        m_input.open(menuOf(screen), lit);
    if (m_run)
        m_play.setPaused(screen == Screen::Paused);
    m_stage.invalidate();
}

void Arcade::showStart()
{
    endRun();
    show(Screen::Start);
    startDemo();
}

void Arcade::startLevel()
{
    m_afterLevel.stop();
    if (m_run) {
        m_document.setLevelIndex(m_run->level());
        m_play.start(*m_run);
    } else {
        m_document.setLevelIndex(m_levels.empty() ? 0 : m_levels[m_chosen]);
        m_play.startDemo();
    }
    // Again, to come before the controls that have just been made.
    m_view.addInputFilter(this);
}

void Arcade::startDemo()
{
    startLevel();
    updateDemo();
}

void Arcade::updateDemo()
{
    if (m_screen < Screen::Playing)
        m_play.setPaused(!m_windowActive || option(reducedMotionOption));
}

void Arcade::startRun()
{
    m_run = PackRun::start(m_document.pack(), m_difficulty, m_levels[m_chosen]);
    playLevel();
}

/// As a new game, or lives could be won back on the way to a high score.
void Arcade::restartLevel()
{
    const int level = m_run->level();
    endRun();
    m_run = PackRun::start(m_document.pack(), m_difficulty, level);
    playLevel();
}

void Arcade::playLevel()
{
    // With fresh lives, as the lab plays it.
    if (m_log) {
        m_run = PackRun::start(m_document.pack(), m_difficulty, m_run->level());
        m_chosen = int(std::ranges::find(m_levels, m_run->level()) - m_levels.begin());
    }
    startLevel();
    show(Screen::Playing);
}

void Arcade::pause()
{
    if (m_screen == Screen::Playing && m_play.standing().outcome == Outcome::Running)
        show(Screen::Paused);
}

void Arcade::finishLevel()
{
    m_afterLevel.start();
    if (!m_run)
        return;
    if (const Standing end = m_play.standing(); end.outcome == Outcome::Won)
        m_scores.addWin(m_run->difficulty(), m_run->level(),
                        {end.score - m_run->standing().score, m_play.game()->time()});
    m_run->finishLevel(m_play.standing());
    if (m_run->standing().outcome != Outcome::Running)
        endRun();
}

void Arcade::showResult()
{
    if (m_screen == Screen::Playing)
        show(m_run ? Screen::Cleared : Screen::Over);
    else
        startDemo();
}

bool Arcade::option(const char* name)
{
    return QSettings().value(QString("options/") + name).toBool();
}

void Arcade::setOption(const char* name, bool on)
{
    QSettings().setValue(QString("options/") + name, on);
    applyOptions();
    refresh();
    emit optionChanged(name, on);
}

void Arcade::applyOptions()
{
    m_audio.setMuted(option(muteOption));
    m_stage.setReducedMotion(option(reducedMotionOption));
    m_stage.chooseQuality(storedQuality());
    updateDemo();
}

void Arcade::addPanels(std::vector<OverlayPanel>& panels) const
{
    if (m_screen < Screen::Playing)
        panels.clear();
    if (m_screen == Screen::Start && !m_notices.isEmpty())
        panels.push_back({.place = Qt::AlignBottom | Qt::AlignRight, .text = m_notices.join('\n')});
    if (const Menu* menu = m_input.menu()) {
        panels.push_back(menu->panel);
        return;
    }
    panels.push_back(
        {.place = Qt::AlignBottom | Qt::AlignLeft,
         .caption = levelCaption(),
         .text = displayName(m_document.pack(), m_document.level().name).simplified().left(40)});
    panels.push_back(pauseButton());
}

} // namespace carom
