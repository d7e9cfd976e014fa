#include "core/formats/qt/runs/RunsFile.h"
#include "editor/audio/AudioDevice.h"
#include "editor/audio/Volumes.h"
#include "tests/editor/arcade/Cabinet.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QInputDialog>
#include <QSlider>

using namespace carom;
using namespace carom::test;
using Screen = Arcade::Screen;

namespace {

const QString sandbox = R"({"layout": ["."]})";

QString easyWithLives(int lives)
{
    return easyLevel.chopped(1) + QString(R"(, "rules": {"lives": %1}})").arg(lives);
}

} // namespace

class ArcadeFlowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void scoreAndLivesLastToTheVictory()
    {
        const Pack pack = packOf({easyWithLives(2), sandbox, easyWithLives(0), easyWithLives(9)});
        Cabinet cabinet(pack);
        cabinet.press({Qt::Key_Return});
        QVERIFY(cabinet.playOut());
        QCOMPARE(cabinet.shown(), Screen::Cleared);
        cabinet.click("Next level");
        QVERIFY(cabinet.texts().contains("LEVEL 3 OF 4"));
        QVERIFY(cabinet.texts().contains("∞"));
        QVERIFY(cabinet.playOut());
        cabinet.press({Qt::Key_Space});
        QCOMPARE(cabinet.game().score(), 20);
        QCOMPARE(cabinet.game().lives(), 2);
        QVERIFY(cabinet.playOut());
        QVERIFY(cabinet.texts().contains("Victory New high score: 30"));
        cabinet.click("Main menu");
        QCOMPARE(HighScores(pack).table(Difficulty::Normal),
                 std::vector<HighScore>({{30, 1, 4, QDate::currentDate()}}));
    }

    void hardIsHarderAndTheLastLifeEndsIt()
    {
        const Pack pack = packOf({easyLevel, hopelessLevel});
        Cabinet cabinet(pack);
        cabinet.click("Difficulty");
        cabinet.click("Play");
        QCOMPARE(cabinet.game().lives(), 2);
        QCOMPARE(cabinet.game().paddle().size.x, 3.0);
        QVERIFY(cabinet.playOut());
        cabinet.click("Next level");
        QVERIFY(cabinet.playOut());
        QCOMPARE(cabinet.menu().title, "Game over");
        QCOMPARE(HighScores(pack).table(Difficulty::Hard).size(), 1);
        QVERIFY(HighScores(pack).table(Difficulty::Normal).empty());
        cabinet.click("Play again");
        QVERIFY(cabinet.texts().contains("SCORE 0"));
        QVERIFY(cabinet.texts().contains("LEVEL 1 OF 2"));
    }

    void aTesterGetsFreshLivesAndSavesRatedGames()
    {
        Editor answers;
        const QTemporaryDir folder;
        Cabinet cabinet(packOf({easyWithLives(2), easyWithLives(9)}));
        // A game that is stepped tick by tick is no tester's game.
        const auto winsByHand = [&] {
            cabinet.arcade().play().trigger();
            return QTest::qWaitFor([&] { return cabinet.shown() != Screen::Playing; }, 30'000);
        };
        cabinet.arcade().startTesting();
        QVERIFY(cabinet.texts().contains("This is a test"));
        cabinet.click("Play");
        QVERIFY(winsByHand());
        cabinet.click("How hard?");
        cabinet.click("How hard?");
        cabinet.click("Next level");
        QCOMPARE(cabinet.game().lives(), 9);
        QVERIFY(winsByHand());
        answers.onNext<QInputDialog>([](QInputDialog* dialog) {
            dialog->setTextValue("A tester");
            dialog->accept();
            return true;
        });
        answers.chooseNextFile(folder.filePath("mine.runs"));
        cabinet.click("Save my games");

        const auto games = loadTesterGames(folder.filePath("mine.runs").toStdString()).value();
        QCOMPARE(games.size(), 2U);
        QCOMPARE(games[0].tester, "A tester");
        QCOMPARE(games[0].hardness, 2);
        QCOMPARE(games[1].number, 2);
        QCOMPARE(games[1].hardness, 0);
    }

    void closingKeepsTheScore()
    {
        const Pack pack = packOf({easyLevel, easyLevel});
        {
            Cabinet cabinet(pack);
            cabinet.click("Play");
            QVERIFY(cabinet.playOut());
        }
        QVERIFY(Cabinet(pack).texts().contains("High score 10"));
    }

    void anyOf300LevelsCanBeChosen()
    {
        Cabinet cabinet(packOf(QStringList(300, easyLevel)));
        cabinet.click("Level");
        cabinet.press({Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(cabinet.item("Level").value, "Level 14");

        cabinet.click("Level");
        QCOMPARE(cabinet.lit(), "Level 14");
        for (int page = 0; page < 40; ++page)
            cabinet.press({Qt::Key_PageDown});
        cabinet.click("Level 300");
        cabinet.click("Play");
        QVERIFY(cabinet.texts().contains("LEVEL 300 OF 300"));
    }

    void saysWhatCannotBePlayed()
    {
        Cabinet empty(packOf({sandbox}));
        QVERIFY(empty.texts().contains("can be won"));
        QCOMPARE(empty.lit(), "Options");

        Cabinet cabinet(packOf({easyLevel, sandbox, easyLevel}));
        cabinet.arcade().chooseLevel(1);
        QCOMPARE(cabinet.item("Level").value, "Level 3");
        cabinet.arcade().chooseLevel(7);
        QVERIFY(cabinet.texts().contains("There is no level 8: the pack has 3."));
    }

    void thePauseHoldsTheGameAndItsOptionsStay()
    {
        Cabinet cabinet(packOf({easyLevel}));
        cabinet.press({Qt::Key_Return, Qt::Key_Escape});
        QCOMPARE(cabinet.shown(), Screen::Paused);
        const int64_t tick = cabinet.game().tick();
        cabinet.press(
            {Qt::Key_Down, Qt::Key_Down, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right});
        cabinet.click("Reduced motion");
        QTest::qWait(50);
        QCOMPARE(cabinet.game().tick(), tick);
        QCOMPARE(rememberedVolume(Channel::Sounds), 65);
        QCOMPARE(rememberedVolume(Channel::Music), 60);
        QVERIFY(QSettings().value("options/view.reducedMotion").toBool());

        cabinet.click("Resume");
        QTRY_VERIFY(cabinet.game().tick() > tick + 2);
        QVERIFY(cabinet.game().balls().front().held);
    }

    void aPressThatSlidesOffChoosesNothing()
    {
        Cabinet cabinet(packOf({easyLevel}));
        QTest::mousePress(cabinet.surface(), Qt::LeftButton, {},
                          cabinet.rowOf("Play").center().toPoint());
        QTest::mouseRelease(cabinet.surface(), Qt::LeftButton, {},
                            cabinet.rowOf("Options").center().toPoint());
        QCOMPARE(cabinet.shown(), Screen::Start);
    }

    void menusFitTheSmallestWindow()
    {
        Cabinet cabinet(packOf(QStringList(20, easyLevel), QString(500, 'W')));
        cabinet.resize(cabinet.minimumSize());
        for (const char* label : {"Level", "High scores", "Options"}) {
            QVERIFY(
                QRectF(cabinet.rect()).contains(panelAreas(cabinet.menu(), cabinet.size()).whole));
            cabinet.click(label);
            QVERIFY(
                QRectF(cabinet.rect()).contains(panelAreas(cabinet.menu(), cabinet.size()).whole));
            cabinet.click("Back");
        }
    }

    void playPackLeavesTheDocumentAlone()
    {
        Editor editor;
        editor.document().reset(packOf({easyLevel, easyLevel}));
        editor.document().setLevelIndex(1);
        const std::string bytes = editor.bytes();
        editor.run("play.pack");
        QTRY_VERIFY(qobject_cast<ArcadeWindow*>(QApplication::activeWindow()));
        const QPointer window = static_cast<ArcadeWindow*>(QApplication::activeWindow());
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Escape, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right})
            QTest::keyClick(window->windowHandle(), key);
        QCOMPARE(window->arcade().screen(), Screen::Paused);
        if (hasAudioDevices())
            QCOMPARE(editor.findChild<QSlider*>("sound.volume")->value(), 75);
        window->close();
        QTRY_VERIFY(!window);
        QCOMPARE(editor.bytes(), bytes);
        QCOMPARE(editor.document().levelIndex(), 1);
    }
};

CAROM_TEST(ArcadeFlowTest)
#include "ArcadeFlowTest.moc"
