#include "tests/editor/arcade/Cabinet.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class LevelSelectTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void cardsHavePicturesAndPagesHaveButtons()
    {
        Cabinet cabinet(packOf(QStringList(10, easyLevel)));
        cabinet.click("Level");
        QVERIFY(!cabinet.item("Level 8").picture.isNull());
        cabinet.press({Qt::Key_Right, Qt::Key_Down});
        QCOMPARE(cabinet.lit(), "Level 6");
        cabinet.press({Qt::Key_Left, Qt::Key_Up});
        QCOMPARE(cabinet.lit(), "Level 1");
        cabinet.click("Next ›");
        cabinet.click("Level 10");
        QCOMPARE(cabinet.item("Level").value, "Level 10");
    }

    void aCardShowsWhatItsOwnLevelGave()
    {
        const Pack pack = packOf({easyLevel, easyLevel, easyLevel});
        {
            Cabinet cabinet(pack);
            cabinet.click("Play");
            QVERIFY(cabinet.playOut());
            cabinet.click("Next level");
            QVERIFY(cabinet.playOut());
        }
        Cabinet later(pack);
        later.click("Level");
        QVERIFY(later.item("Level 2").value.startsWith("Best 10 · "));
        QCOMPARE(later.item("Level 3").value, "Not won yet");
    }

    void restartBeginsTheLevelAsANewGame()
    {
        const Pack pack = packOf({easyLevel, easyLevel});
        Cabinet cabinet(pack);
        cabinet.click("Play");
        QVERIFY(cabinet.playOut());
        cabinet.click("Next level");
        cabinet.press({Qt::Key_Escape});
        cabinet.click("Restart");
        QVERIFY(cabinet.shown() == Arcade::Screen::Playing);
        QVERIFY(cabinet.texts().contains("LEVEL 2 OF 2"));
        QCOMPARE(cabinet.game().score(), 0);
        QCOMPARE(HighScores(pack).table(Difficulty::Normal).at(0).score, 10);
    }
};

CAROM_TEST(LevelSelectTest)

} // namespace carom::test

#include "LevelSelectTest.moc"
