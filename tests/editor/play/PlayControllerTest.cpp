#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QMenu>

#include <set>

using namespace carom;
using test::Editor;

namespace {

void step(Editor& editor, int ticks)
{
    while (ticks-- > 0)
        editor.play().stepOnce();
}

QString hudOf(Editor& editor)
{
    QStringList texts;
    for (const OverlayPanel& panel : editor.workspace().stage().scene().panels)
        texts << panel.caption << panel.title << panel.text;
    return texts.join(' ');
}

} // namespace

class PlayControllerTest : public QObject {
    Q_OBJECT

private slots:
    void playLeavesTheLevelAlone()
    {
        Editor editor;
        for (const int row : {2, 3, 4})
            editor.stroke({0, row}, {13, row});
        const std::string drawn = editor.bytes();
        editor.run("selection.all");
        const CellMask selected = editor.document().selectedCells();
        QVERIFY(!selected.empty());
        editor.run("play.autoplay");
        editor.run("play.toggle");
        while (editor.game().score() < 50 && editor.game().time() < 100)
            step(editor, 1);
        // Two bricks may go in one tick.
        QVERIFY(editor.game().score() >= 50);
        QVERIFY(hudOf(editor).contains(QString("SCORE %1").arg(editor.game().score())));
        editor.stroke({0, 8}, {13, 8});
        QTest::keyClick(&editor.grid(), Qt::Key_Escape);

        QVERIFY(!editor.play().game());
        QCOMPARE(editor.bytes(), drawn);
        QCOMPARE(editor.document().undoStack().index(), 3);
        QVERIFY(editor.document().selectedCells() == selected);
        QVERIFY(editor.workspace().stage().scene().panels.empty());
    }

    void tuningActsAtOnceAndStays()
    {
        Editor editor;
        editor.run("play.fromPreview");
        step(editor, 10);
        const double rising = editor.game().balls().front().velocity.y;
        editor.set("gravity.y", -12);
        step(editor, 10);
        QCOMPARE(editor.game().balls().front().velocity.y, rising - 1);
        QVERIFY(!hudOf(editor).contains("Restart"));

        editor.run("play.stop");
        QCOMPARE(editor.document().pack().packValue(setting("gravity.y")), -12.0);
        editor.run("edit.undo");
        QVERIFY(!editor.document().isModified());
    }

    void geometryWaitsForARestart()
    {
        Editor editor;
        editor.run("play.toggle");
        editor.set("paddle.width", 9);
        QCOMPARE(editor.game().paddle().size.x, 4.0);
        QVERIFY(hudOf(editor).contains("Restart"));
        editor.run("play.restart");
        QCOMPARE(editor.game().paddle().size.x, 9.0);
        QVERIFY(!hudOf(editor).contains("Restart"));
    }

    void dropsObjectsAndPathsWaitForARestart()
    {
        Editor editor;
        editor.run("play.toggle");
        const std::function<void(Pack&)> edits[]{
            [](Pack& pack) { pack.levels[0].randomDrops[1] = 2; },
            [](Pack& pack) {
                pack.levels[0].setGrid(
                    Layer::Drops, pack.levels[0].grid(Layer::Drops).painted(cellsAlong({}, {}), 1));
            },
            [](Pack& pack) { pack.levels[0].objects.push_back({.x = 9, .y = 9}); },
            [](Pack& pack) {
                pack.paddlePath = {{.at = {0, 3}}, {.at = {28, 1}}};
            },
            [](Pack& pack) { pack.powerUps[0].amount += 1; }};
        for (const auto& edit : edits) {
            editor.document().edit("Edit", edit);
            QVERIFY(hudOf(editor).contains("Restart"));
            editor.run("play.restart");
            QVERIFY(!hudOf(editor).contains("Restart"));
        }
    }

    void aGivenPowerUpActsAndCountsDown()
    {
        Editor editor;
        editor.set("field.height", 200);
        editor.document().edit("Power-ups", [](Pack& pack) {
            pack.powerUps = {{U'w', "Big & wide", {0x00ff00}, Effect::PaddleWidth, 2, 4}};
        });
        const auto* menu = editor.findChild<QMenu*>("play.give");
        QVERIFY(!menu->isEnabled());
        editor.run("play.fromPreview");
        QCOMPARE(menu->actions().front()->text(), "Big && wide");
        menu->actions().front()->trigger();

        QStringList shown;
        for (int tick = 0; tick < 5 * ticksPerSecond; ++tick) {
            for (const OverlayPanel& panel : editor.workspace().stage().scene().panels) {
                for (const OverlayRow& item : panel.items)
                    shown << QString("%1 %2 %3")
                                 .arg(item.label, item.value, QColor(item.color).name());
            }
            step(editor, 1);
            if (tick == ticksPerSecond)
                QCOMPARE(editor.game().paddle().size.x, 8.0);
        }
        shown.removeDuplicates();
        QCOMPARE(shown.join(','), "Big & wide 4 s #00ff00,Big & wide 3 s #00ff00,"
                                  "Big & wide 2 s #00ff00,Big & wide 1 s #00ff00");
    }

    void mouseAndKeysSteerBetweenTheWalls()
    {
        Editor editor;
        GridView& grid = editor.grid();
        editor.run("play.toggle");
        QTest::mouseMove(editor.windowHandle(),
                         grid.mapTo(&editor, grid.pixelOf({0.5, 9}).toPoint()));
        step(editor, 1);
        QCOMPARE(editor.game().paddle().centre.x, 2.0);

        QTest::keyPress(&grid, Qt::Key_Right);
        step(editor, 30);
        QTest::keyRelease(&grid, Qt::Key_Right);
        const double stopped = editor.game().paddle().centre.x;
        QVERIFY(stopped > 6);
        step(editor, 30);
        QCOMPARE(editor.game().paddle().centre.x, stopped);
        QTest::keyPress(&grid, Qt::Key_Right);
        step(editor, 200);
        QCOMPARE(editor.game().paddle().centre.x, 26.0);
    }

    void aClickLaunchesAndPauseHolds()
    {
        Editor editor;
        editor.run("play.toggle");
        QTest::mouseClick(&editor.grid(), Qt::LeftButton);
        QTRY_VERIFY(!editor.game().balls().front().held);
        editor.run("play.pause");
        const int64_t tick = editor.game().tick();
        QTest::qWait(60);
        editor.run("play.step");
        QCOMPARE(editor.game().tick(), tick + 1);
        QTest::keyClick(&editor.grid(), Qt::Key_Space);
        QTRY_VERIFY(editor.game().tick() > tick + 1);
    }

    void theSameSeedPlaysTheSameGame()
    {
        Editor editor;
        const auto hashOfNextGame = [&] {
            editor.run("play.fromPreview");
            step(editor, 400);
            return editor.game().hash();
        };
        const std::set<uint64_t> fresh{hashOfNextGame(), hashOfNextGame(), hashOfNextGame()};
        QVERIFY(fresh.size() > 1);
        const uint64_t last = hashOfNextGame();
        editor.run("play.sameSeed");
        QCOMPARE(hashOfNextGame(), last);
        QCOMPARE(hashOfNextGame(), last);
    }

    void theLastLifeEndsTheGameUnlessUnlimited()
    {
        Editor editor;
        editor.load(R"({"format": "carom", "version": 1, "levels": [{"layout": ["x"],
            "gravity": {"y": -50}, "paddle": {"enabled": false}, "rules": {"lives": 1}}]})");
        editor.run("play.fromPreview");
        step(editor, 240);
        QVERIFY(hudOf(editor).contains("Game over"));
        editor.run("play.unlimitedLives");
        editor.run("play.launch");
        step(editor, 240);
        QCOMPARE(editor.game().outcome(), Outcome::Running);
        QVERIFY(hudOf(editor).contains("∞"));
    }

    void anotherPackStopsTheGame()
    {
        Editor editor;
        editor.run("play.toggle");
        editor.run("file.samples");
        QVERIFY(!editor.play().game());
    }
};

CAROM_TEST(PlayControllerTest)
#include "PlayControllerTest.moc"
