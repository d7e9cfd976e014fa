#include "core/scene/qt/LevelPictures.h"
#include "editor/arcade/Arcade.h"
#include "editor/audio/Volumes.h"
#include "editor/common/ShippedNames.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/stage/Stage.h"

#include <QFileInfo>
#include <QLocale>
#include <QWidget>

namespace carom {
namespace {

using Kind = OverlayRow::Kind;

constexpr int volumeStep = 5;
constexpr int longestTitle = 60;
constexpr int scoresAtTheEnd = 5;
constexpr QRgb goldColor = 0xffffd166;
constexpr QRgb emptyColor = 0xff59648a;

QString number(int64_t value)
{
    return QLocale().toString(qlonglong(value));
}

QString nameOf(Difficulty difficulty)
{
    return difficulty == Difficulty::Hard ? Arcade::tr("Hard") : Arcade::tr("Normal");
}

QString numberedName(const Pack& pack, int level)
{
    const QString title = levelTitle(pack, level).simplified();
    return pack.levels[level].name.empty() ? title
                                           : Arcade::tr("%1. %2").arg(number(level + 1), title);
}

/// Beside the level that plays itself, not over it.
OverlayPanel sideCard(const QString& caption, const QString& title)
{
    return {.place = Qt::AlignLeft | Qt::AlignVCenter,
            .caption = caption,
            .title = title,
            .inset = {18, 0}};
}

void addSwitch(Menu& menu, const QString& label, bool on, const std::function<void()>& toggle)
{
    menu.add({.kind = Kind::Switch, .label = label, .share = on ? 1.0 : 0.0},
             {.choose = toggle, .step = [on, toggle](int direction) {
                  if (on != (direction > 0))
                      toggle();
              }});
}

} // namespace

Menu Arcade::menuOf(Screen screen)
{
    switch (screen) {
    case Screen::Start: return startMenu();
    case Screen::Levels: return levelsMenu();
    case Screen::Scores: return scoresMenu();
    case Screen::Options: return optionsMenu();
    case Screen::Paused: return pauseMenu();
    case Screen::Cleared: return clearedMenu();
    case Screen::Over: return overMenu();
    case Screen::Playing: break;
    }
    return {};
}

Menu Arcade::startMenu()
{
    Menu menu{sideCard("CAROM", packTitle())};
    if (m_levels.empty()) {
        menu.panel.text =
            tr("None of this pack's levels can be won: each needs a breakable brick or a goal.");
    } else {
        if (const auto table = m_scores.table(m_difficulty); !table.empty())
            menu.panel.text = tr("High score %1").arg(number(table.front().score));
        menu.addButton(tr("Play"), [this] { startRun(); });
        menu.addButton(
            tr("Level"),
            [this] {
                m_page = m_chosen / levelsPerPage;
                show(Screen::Levels);
            },
            numberedName(m_document.pack(), m_levels[m_chosen]));
        addDifficulty(menu);
        menu.addButton(tr("High scores"), [this] { show(Screen::Scores); });
    }
    addTesting(menu, false);
    menu.addButton(tr("Options"), [this] { show(Screen::Options); });
    // Later, since closing takes away the view whose event this is.
    menu.addButton(tr("Quit"), [this] { QTimer::singleShot(0, &m_window, &QWidget::close); });
    menu.panel.footer = tr("Steer with the mouse, a finger or the arrow keys.\n"
                           "Space or a click launches. Esc pauses.");
    return menu;
}

Menu Arcade::levelsMenu()
{
    Menu menu = subMenu(tr("Start at level"));
    menu.panel.place = Qt::AlignCenter;
    const int count = int(m_levels.size());
    // The last page is as high as the others, so the buttons stay under the pointer.
    const int places = count > levelsAcross ? levelsPerPage : levelsAcross;
    std::erase_if(m_pictures,
                  [this](const auto& kept) { return kept.first / levelsPerPage != m_page; });
    for (int place = 0; place < places; ++place) {
        const int index = m_page * levelsPerPage + place;
        if (index < count)
            menu.add(cardOf(index), {.choose = [this, index] { chooseLevel(m_levels[index]); }});
        else
            menu.add({.kind = Kind::Card, .across = levelsAcross});
        if (index == m_chosen)
            menu.panel.current = place;
    }
    if (count > levelsPerPage)
        addPageButtons(menu);
    menu.addButton(tr("Back"), menu.back);
    return menu;
}

OverlayRow Arcade::cardOf(int index)
{
    constexpr double sharpness = 2; // Panels grow with the window.
    const Pack& pack = m_document.pack();
    const int level = m_levels[index];
    QImage& picture = m_pictures[index];
    if (picture.isNull())
        picture = levelThumbnail(pack, pack.levels[level],
                                 cardPictureSize * sharpness * m_window.devicePixelRatio(),
                                 m_stage.scene().textures.pictures(), Behind::Sky);
    const auto best = m_scores.best(m_difficulty, level);
    return {.kind = Kind::Card,
            .label = numberedName(pack, level),
            .value = best ? tr("Best %1 · %2 s")
                                .arg(number(best->score), QLocale().toString(best->seconds, 'f', 1))
                          : tr("Not won yet"),
            .share = best ? 1.0 : 0.0,
            .color = index == m_chosen ? goldColor : 0,
            .across = levelsAcross,
            .picture = picture};
}

void Arcade::addPageButtons(Menu& menu)
{
    const int pages = (int(m_levels.size()) - 1) / levelsPerPage + 1;
    menu.turnPage = [this, pages](int by) {
        m_page = std::clamp(m_page + by, 0, pages - 1);
        refresh();
    };
    const auto add = [&](const QString& label, int by) {
        const bool possible = m_page + by >= 0 && m_page + by < pages;
        menu.add({.label = label, .color = possible ? 0 : emptyColor, .across = 3},
                 {.choose = [turn = menu.turnPage, by] { turn(by); }});
    };
    add(tr("‹ Previous"), -1);
    menu.add({.value = tr("Page %L1 of %L2").arg(m_page + 1).arg(pages), .across = 3});
    add(tr("Next ›"), 1);
}

Menu Arcade::scoresMenu()
{
    Menu menu = subMenu(tr("High scores"));
    addScores(menu, HighScores::kept, std::nullopt);
    addDifficulty(menu);
    menu.addButton(tr("Back"), menu.back);
    return menu;
}

Menu Arcade::optionsMenu()
{
    Menu menu = subMenu(tr("Options"));
    addOptions(menu);
    menu.addButton(tr("Back"), menu.back);
    return menu;
}

Menu Arcade::pauseMenu()
{
    Menu menu{{.caption = levelCaption(), .title = tr("Paused")}};
    menu.back = [this] { show(Screen::Playing); };
    menu.addButton(tr("Resume"), menu.back);
    menu.addButton(
        tr("Restart"), [this] { restartLevel(); }, tr("this level, as a new game"));
    addOptions(menu);
    menu.addButton(tr("End game"), [this] { showStart(); });
    return menu;
}

Menu Arcade::clearedMenu()
{
    Menu menu{{.caption = levelCaption(),
               .title = tr("Level cleared"),
               .text = tr("Score %1").arg(number(m_play.standing().score)),
               .titleColor = wonColor}};
    menu.addButton(
        tr("Next level"),
        [this] {
            m_run->advance();
            playLevel();
        },
        levelTitle(m_document.pack(), *m_run->nextLevel()).simplified());
    addTesting(menu, true);
    menu.addButton(tr("End game"), [this] { showStart(); });
    return menu;
}

Menu Arcade::overMenu()
{
    const Standing standing = m_play.standing();
    const bool won = standing.outcome == Outcome::Won;
    Menu menu{
        {.caption = levelCaption(),
         .title = won ? tr("Victory") : tr("Game over"),
         .text =
             (m_place == 0 ? tr("New high score: %1") : tr("Score %1")).arg(number(standing.score)),
         .titleColor = won ? goldColor : lostColor}};
    menu.back = [this] { showStart(); };
    if (!m_log)
        addScores(menu, m_place >= scoresAtTheEnd ? HighScores::kept : scoresAtTheEnd, m_place);
    menu.addButton(tr("Play again"), [this] { startRun(); });
    addTesting(menu, true);
    menu.addButton(tr("Main menu"), menu.back);
    return menu;
}

Menu Arcade::subMenu(const QString& title)
{
    return {.panel = sideCard(packTitle().toUpper(), title),
            .back = [this] { show(Screen::Start, m_startItem); }};
}

void Arcade::addDifficulty(Menu& menu)
{
    const auto change = [this] {
        m_difficulty = m_difficulty == Difficulty::Hard ? Difficulty::Normal : Difficulty::Hard;
        refresh();
    };
    menu.add({Kind::Choice, tr("Difficulty"), nameOf(m_difficulty)},
             {.choose = change, .step = [change](int /*direction*/) { change(); }});
}

void Arcade::addOptions(Menu& menu)
{
    for (const Channel channel : {Channel::Sounds, Channel::Music}) {
        const int percent = rememberedVolume(channel);
        const auto set = [this, channel, percent](int wanted) {
            if (wanted == percent)
                return;
            chooseVolume(m_audio, channel, wanted);
            if (channel == Channel::Sounds)
                m_audio.play(Sound::Paddle);
            refresh();
            emit volumeChanged();
        };
        menu.add(
            {Kind::Slider, channel == Channel::Music ? tr("Music") : tr("Sounds"), number(percent),
             percent / 100.0},
            {.step = [set, percent](int direction) { set(percent + direction * volumeStep); },
             .slide = [set](double share) { set(qRound(share * 100 / volumeStep) * volumeStep); }});
    }
    addSwitch(menu, tr("Mute"), option(muteOption), [this] { toggleMute(); });
    addSwitch(menu, tr("Reduced motion"), option(reducedMotionOption),
              [this] { setOption(reducedMotionOption, !option(reducedMotionOption)); });
    const auto stepQuality = [this](int direction) {
        const auto count = std::ssize(qualityChoices);
        const auto now =
            std::ranges::find(qualityChoices, storedQuality()) - qualityChoices.begin();
        const QualityChoice choice = qualityChoices[(now + direction + count) % count];
        storeQuality(choice);
        applyOptions();
        refresh();
        emit optionChanged(qPrintable("view.quality." + keyOf(choice)), true);
    };
    menu.add({Kind::Choice, tr("Quality"), nameOf(storedQuality())},
             {.choose = [stepQuality] { stepQuality(1); }, .step = stepQuality});
    addSwitch(menu, tr("Full screen"), m_window.isFullScreen(), [this] { toggleFullScreen(); });
}

void Arcade::addTesting(Menu& menu, bool withQuestions)
{
    if (m_log && withQuestions)
        m_log->addQuestions(menu, [this] { refresh(); });
    if (m_log)
        m_log->addSaveButton(menu, [this] { refresh(); });
}

void Arcade::addScores(Menu& menu, int places, std::optional<int> marked) const
{
    const std::vector<HighScore> table = m_scores.table(m_difficulty);
    for (int place = 0; place < places; ++place) {
        // A figure space keeps the places in a column.
        OverlayRow row{Kind::Row, number(place + 1).rightJustified(2, u'\u2007'), "–", 0,
                       emptyColor};
        if (place < std::ssize(table)) {
            const HighScore& entry = table[place];
            const QString levels =
                entry.firstLevel == entry.lastLevel
                    ? tr("level %1").arg(entry.firstLevel)
                    : tr("levels %1–%2").arg(entry.firstLevel).arg(entry.lastLevel);
            row.note = QLocale().toString(entry.date, QLocale::ShortFormat) + " · " + levels;
            row.value = number(entry.score);
            row.color = place == marked ? goldColor : 0;
        }
        menu.add(row);
    }
}

QString Arcade::packTitle() const
{
    QString title = displayName(m_document.pack(), m_document.pack().title).simplified();
    if (title.isEmpty())
        title = QFileInfo(m_document.path()).completeBaseName();
    if (title.size() > longestTitle)
        return title.left(longestTitle) + u'…';
    return title.isEmpty() ? tr("Untitled") : title;
}

QString Arcade::levelCaption() const
{
    return tr("LEVEL %1 OF %2 · %3")
        .arg(number(m_document.levelIndex() + 1), number(std::ssize(m_document.pack().levels)),
             nameOf(m_difficulty).toUpper());
}

} // namespace carom
