#include "editor/panels/levels/LevelsPanel.h"
#include "core/edits/PackEdits.h"
#include "tests/editor/support/ListBench.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <QSignalSpy>

using namespace carom;

namespace {

using Rows = std::vector<int>;

struct Bench : test::ListBench<LevelsPanel> {
    Bench()
    {
        Pack pack = newPack();
        pack.levels = {newLevel("A"), newLevel("B"), newLevel("C")};
        document.reset(pack);
    }

    void fill(const QString& letters)
    {
        Pack pack = newPack();
        pack.levels.clear();
        for (const QChar letter : letters)
            pack.levels.push_back(newLevel(QString(letter).toStdString()));
        document.reset(pack);
    }

    bool dropBefore(int before) const
    {
        const std::unique_ptr<QMimeData> dragged(
            list->model()->mimeData(list->selectionModel()->selectedIndexes()));
        return list->model()->dropMimeData(dragged.get(), Qt::MoveAction, before, 0, {});
    }

    QImage thumbnail(int level) const
    {
        return row(level).data(Qt::DecorationRole).value<QImage>();
    }

    QAbstractItemModelTester tester{list->model()};
};

} // namespace

class LevelsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void followsAndSetsTheCurrentLevel()
    {
        Bench bench;
        bench.click(2);
        QCOMPARE(bench.document.levelIndex(), 2);
        bench.document.setLevelIndex(1);
        QCOMPARE(bench.list->currentIndex().row(), 1);
        bench.click(1, Qt::ControlModifier);
        QVERIFY(bench.list->selectionModel()->isSelected(bench.row(1)));
        QCOMPARE(bench.document.undoStack().count(), 0);
    }

    void addsAndDuplicatesAfterTheCurrentLevel()
    {
        Bench bench;
        bench.paint(0, {{1, 1}}, 1);
        bench.action("Duplicate Level")->trigger();
        QVERIFY(bench.document.level().layout == bench.document.pack().levels[0].layout);
        bench.click(0);
        bench.action("Duplicate Level")->trigger();
        bench.action("Add Level")->trigger();
        QCOMPARE(bench.titles(), QStringList({"A", "A copy 2", "Level 6", "A copy", "B", "C"}));
        QCOMPARE(bench.list->currentIndex().row(), 2);
        QCOMPARE(bench.document.undoStack().undoText(), "Add Level");
    }

    void aNameShowsAsTyped()
    {
        const QString name = "<b>x</b> & %1";
        Bench bench;
        bench.press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), name);
        bench.press(Qt::Key_Return);
        QCOMPARE(bench.document.level().name, name.toStdString());
        QVERIFY(bench.toolTipAsShown(0).startsWith(name));
        bench.action("Duplicate Level")->trigger();
        QCOMPARE(bench.titles(), QStringList({name, name + " copy", "B", "C"}));
    }

    void aButtonFinishesTheNameBeingTyped()
    {
        Bench bench;
        bench.press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "First");
        bench.action("Move Level Down")->trigger();
        QCOMPARE(bench.titles(), QStringList({"B", "First", "C"}));
    }

    void movesStopAtTheEnds()
    {
        Bench bench;
        QVERIFY(!bench.action("Move Level Up")->isEnabled());
        bench.press(Qt::Key_Down, Qt::ControlModifier);
        bench.press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(bench.titles(), QStringList({"B", "C", "A"}));
        QVERIFY(!bench.action("Move Level Down")->isEnabled());
        bench.press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(bench.titles(), QStringList({"B", "A", "C"}));
        QCOMPARE(bench.document.levelIndex(), 1);
    }

    void aDropMovesALevelOrDoesNothing()
    {
        Bench bench;
        QVERIFY(!bench.dropBefore(1));
        QCOMPARE(bench.document.undoStack().count(), 0);
        QVERIFY(bench.dropBefore(3));
        QCOMPARE(bench.titles(), QStringList({"B", "C", "A"}));
    }

    void shiftAndCtrlSelectSeveral()
    {
        Bench bench;
        bench.click(2, Qt::ControlModifier);
        QCOMPARE(bench.document.selectedLevels(), Rows({0, 2}));
        QCOMPARE(bench.document.levelIndex(), 2);
        bench.click(2, Qt::ControlModifier);
        QCOMPARE(bench.document.selectedLevels(), Rows({0}));
        bench.click(0);
        bench.press(Qt::Key_Down, Qt::ShiftModifier);
        bench.press(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(bench.document.selectedLevels(), Rows({0, 1, 2}));
        bench.click(1);
        QCOMPARE(bench.document.selectedLevels(), Rows({1}));
        bench.click(2, Qt::ShiftModifier);
        QCOMPARE(bench.document.selectedLevels(), Rows({1, 2}));
        bench.press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(bench.document.selectedLevels(), Rows({0, 1, 2}));
        QVERIFY(!bench.action("Delete Level")->isEnabled());
    }

    void severalMoveTogether()
    {
        Bench bench;
        bench.fill("ABCDEF");
        bench.document.selectLevels({1, 4}, 4);
        bench.action("Move Level Up")->trigger();
        bench.action("Move Level Up")->trigger();
        QCOMPARE(bench.titles().join(""), "BAECDF");
        QVERIFY(bench.dropBefore(5));
        QCOMPARE(bench.titles().join(""), "ACDBEF");
        QCOMPARE(bench.document.selectedLevels(), Rows({3, 4}));
        QCOMPARE(bench.document.level().name, "E");
        QCOMPARE(bench.document.undoStack().undoText(), "Move 2 Levels");
        QCOMPARE(bench.document.undoStack().count(), 3);
    }

    void severalAreDuplicatedAndDeletedInOneStep()
    {
        Bench bench;
        bench.document.selectLevels({0, 2}, 0);
        bench.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(bench.titles(), QStringList({"A", "B", "C", "A copy", "C copy"}));
        QCOMPARE(bench.document.selectedLevels(), Rows({3, 4}));
        bench.document.selectLevels({1, 3}, 3);
        bench.press(Qt::Key_Delete);
        QCOMPARE(bench.titles(), QStringList({"A", "C", "C copy"}));
        bench.document.undoStack().undo();
        QCOMPARE(bench.document.selectedLevels(), Rows({1, 3}));
        QCOMPARE(bench.list->selectionModel()->selectedIndexes().size(), 2);
    }

    void anEditAnnouncesOnlyItsOwnRow()
    {
        Bench bench;
        const QSignalSpy redrawn(bench.list->model(), &QAbstractItemModel::dataChanged);
        bench.paint(1, {{1, 1}}, 1);
        QCOMPARE(redrawn.count(), 1);
        QCOMPARE(redrawn[0][0].toModelIndex(), bench.row(1));
        QCOMPARE(redrawn[0][1].toModelIndex(), bench.row(1));
    }

    void deletesAllButTheLastAndUndoes()
    {
        Bench bench;
        bench.click(2);
        for (int i = 0; i < 3; ++i)
            bench.press(Qt::Key_Delete);
        QCOMPARE(bench.titles(), QStringList({"A"}));
        bench.document.undoStack().setIndex(0);
        QCOMPARE(bench.titles(), QStringList({"A", "B", "C"}));
        QCOMPARE(bench.list->currentIndex().row(), 2);
    }

    void keysActOnlyWhileTheListHasTheFocus()
    {
        Bench bench;
        bench.press(Qt::Key_F2);
        bench.press(Qt::Key_Delete);
        bench.press(Qt::Key_Escape);
        bench.field->setFocus();
        for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_Insert, Qt::Key_F2})
            bench.press(key);
        QVERIFY(bench.field->hasFocus());
        QCOMPARE(bench.document.undoStack().count(), 0);
    }

    void aStrokeRedrawsTheListOnceItPauses()
    {
        Bench bench;
        QSignalSpy redrawn(bench.list->model(), &QAbstractItemModel::dataChanged);
        bench.document.beginGesture();
        for (int column = 0; column < 10; ++column)
            bench.paint(0, {{column, 0}}, 1);
        QCOMPARE(redrawn.count(), 0);
        QVERIFY(redrawn.wait());
    }

    void onlyThumbnailsThatChangeAreMadeAgain()
    {
        Bench bench;
        const QImage first = bench.thumbnail(0);
        const QImage second = bench.thumbnail(1);
        bench.paint(0, {{1, 1}, {2, 1}}, 1);
        const QImage painted = bench.thumbnail(0);
        QVERIFY(painted != first);
        QCOMPARE(bench.thumbnail(1).cacheKey(), second.cacheKey());
        QVERIFY(bench.toolTipAsShown(0).endsWith("2 bricks"));

        bench.document.edit("Recolour", [](Pack& pack) { pack.bricks[0].color = {0x00ffff}; });
        QVERIFY(bench.thumbnail(0) != painted);
    }
};

CAROM_TEST(LevelsPanelTest)
#include "LevelsPanelTest.moc"
