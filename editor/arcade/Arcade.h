#pragma once

#include "editor/arcade/HighScores.h"
#include "editor/arcade/MenuInput.h"
#include "editor/arcade/TesterLog.h"
#include "editor/audio/AudioOutput.h"
#include "editor/audio/Soundtrack.h"
#include "editor/play/PlayController.h"

namespace carom {

/// A whole pack as a game: its menus, and one level after the other. Of the game that a level is,
/// it knows only the `Standing`.
class Arcade : public QObject {
    Q_OBJECT

public:
    /// Those before `Playing` stand over a level that plays itself.
    enum class Screen { Start, Levels, Scores, Options, Playing, Paused, Cleared, Over };

    /// `view` shows the stage and fills `window`. The document is not edited.
    Arcade(Document& document, Stage& stage, FieldView& view, QWidget& window);

    /// Makes games start at that level, counted from 0, or at the next one that can be won.
    void chooseLevel(int level);
    /// From now on each level is a game of its own, which is recorded and can be rated.
    void startTesting();
    /// False if a tester would rather stay.
    bool mayLeave();
    /// Shows it beside the start menu.
    void warn(const Problem& problem);
    /// Ends the game, if one is under way, and enters its score.
    void endRun();
    void setWindowActive(bool active);
    void toggleFullScreen();
    void toggleMute();
    /// Brings what the menu shows up to date.
    void refresh();

    Screen screen() const { return m_screen; }
    PlayController& play() { return m_play; }
    QString packTitle() const;

signals:
    /// `name` is that of the editor's action for the same option.
    void optionChanged(const QString& name, bool on);
    void volumeChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // The course of a game, in Arcade.cpp.
    void show(Screen screen, int lit = -1);
    void showStart();
    /// Plays the run's level, or else shows the chosen one as a demo.
    void startLevel();
    void startDemo();
    void updateDemo();
    void startRun();
    void restartLevel();
    void playLevel();
    void pause();
    void finishLevel();
    void showResult();
    void setOption(const char* name, bool on);
    void applyOptions();
    bool useInPlay(const QEvent& event);
    void addPanels(std::vector<OverlayPanel>& panels) const;

    // The menus, in ArcadeMenus.cpp.
    Menu menuOf(Screen screen);
    Menu startMenu();
    Menu levelsMenu();
    OverlayRow cardOf(int index);
    void addPageButtons(Menu& menu);
    Menu scoresMenu();
    Menu optionsMenu();
    Menu pauseMenu();
    Menu clearedMenu();
    Menu overMenu();
    Menu subMenu(const QString& title);
    void addDifficulty(Menu& menu);
    void addOptions(Menu& menu);
    void addTesting(Menu& menu, bool withQuestions);
    void addScores(Menu& menu, int places, std::optional<int> marked) const;
    QString levelCaption() const;

    static constexpr int levelsAcross = 4;
    static constexpr int levelsPerPage = 2 * levelsAcross;
    static constexpr auto muteOption = "sound.mute";
    static constexpr auto reducedMotionOption = "view.reducedMotion";
    static bool option(const char* name);

    Document& m_document;
    Stage& m_stage;
    FieldView& m_view;
    QWidget& m_window;
    AudioOutput m_audio;
    Soundtrack m_soundtrack{m_audio};
    PlayController m_play;
    MenuInput m_input;
    HighScores m_scores;
    std::optional<TesterLog> m_log;
    QTimer m_afterLevel;

    std::vector<int> m_levels; ///< Those of the pack that can be won.
    int m_chosen = 0;          ///< An index into them.
    int m_page = 0;
    std::map<int, QImage> m_pictures; ///< Of the page's levels.
    int m_startItem = 0;              ///< By which the start menu was left.
    Difficulty m_difficulty = Difficulty::Normal;
    Screen m_screen = Screen::Start;
    std::optional<PackRun> m_run;
    std::optional<int> m_place; ///< Of the last game in the high scores.
    QStringList m_notices;
    bool m_windowActive = true;
};

} // namespace carom
