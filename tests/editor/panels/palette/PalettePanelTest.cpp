#include "core/base/Limits.h"
#include "core/edits/PackEdits.h"
#include "core/edits/PaletteEdits.h"
#include "editor/panels/palette/BrickPalette.h"
#include "editor/theme/Theme.h"
#include "tests/editor/support/ListBench.h"
#include "tests/support/TestRegistry.h"

#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>

using namespace carom;

using Bench = test::ListBench<BrickPalette>;

class PalettePanelTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(Theme::Dark); }

    void followsAndSetsTheBrush()
    {
        Bench bench;
        bench.click(4);
        QCOMPARE(bench.document.brush(), 5);
        bench.document.setBrush(2);
        QCOMPARE(bench.list->currentIndex().row(), 1);
    }

    void aDoubleClickAsksToEdit()
    {
        Bench bench;
        const QSignalSpy asked(bench.panel, &PalettePanel::editRequested);
        bench.click(2);
        QCOMPARE(asked.count(), 0);
        QTest::mouseDClick(bench.list->viewport(), Qt::LeftButton, {}, bench.centreOf(2));
        QCOMPARE(asked.count(), 1);
    }

    void aNewKindIsFreshAndBecomesTheBrush()
    {
        Bench bench;
        const QSignalSpy asked(bench.panel, &PalettePanel::editRequested);
        for (int i = 0; i < 4; ++i)
            bench.action("Add Brick Kind")->trigger();
        QCOMPARE(asked.count(), 4);
        QCOMPARE(bench.document.brush(), 13);
        QSet<uint32_t> colors;
        for (const BrickKind& kind : bench.document.pack().bricks)
            colors << kind.color.rgb;
        QCOMPARE(colors.size(), 13);

        for (int number = 0; number < 13; ++number)
            QVERIFY(
                bench.list->viewport()->rect().contains(bench.list->visualRect(bench.row(number))));

        bench.document.undoStack().undo();
        QCOMPARE(bench.list->currentIndex().row(), 11);
    }

    void aCopyDiffersInKeyAndName()
    {
        Bench bench;
        bench.click(5);
        bench.action("Duplicate Brick Kind")->trigger();
        const Pack& pack = bench.document.pack();
        BrickKind copy = pack.kind(bench.document.brush());
        QCOMPARE(std::exchange(copy.name, "Violet"), "Violet copy");
        QVERIFY(std::exchange(copy.key, U'v') != U'v');
        QVERIFY(copy == pack.bricks[5]);
    }

    void aFullPaletteRefusesMore()
    {
        Bench bench;
        Pack pack = newPack();
        while (addBrickKind(pack, {}))
            ;
        bench.document.reset(pack);
        const QSignalSpy asked(bench.panel, &PalettePanel::editRequested);
        bench.action("Add Brick Kind")->trigger();
        QCOMPARE(bench.titles().size(), limits::brickKinds.most);
        QCOMPARE(asked.count(), 0);
    }

    void deletingAKindInUseAsksFirst_data()
    {
        QTest::addColumn<bool>("agree");
        QTest::newRow("delete") << true;
        QTest::newRow("cancel") << false;
    }

    void deletingAKindInUseAsksFirst()
    {
        QFETCH(bool, agree);
        Bench bench;
        bench.document.edit("Prepare", [](Pack& pack) {
            pack.bricks[0].name = "<b>x</b> & %2";
            pack.levels.push_back(newLevel("Other"));
        });
        bench.paint(0, {{0, 0}, {1, 0}}, 1);
        bench.paint(1, {{0, 0}}, 1);
        QVERIFY(bench.toolTipAsShown(0).startsWith("<b>x</b> & %2"));

        bench.press(Qt::Key_Delete);
        auto* question = bench.panel->findChild<QMessageBox*>();
        QVERIFY(question);
        QCOMPARE(question->text(), "Deleting “<b>x</b> & %2” also erases 3 bricks in 2 levels.");
        QCOMPARE(question->textFormat(), Qt::PlainText);
        (agree ? question->defaultButton() : question->button(QMessageBox::Cancel))->click();
        QCOMPARE(bench.titles().size(), agree ? 8 : 9);
        QCOMPARE(countBricks(bench.document.pack(), bench.document.level()).all, agree ? 0 : 2);
    }

    void anEmptiedPaletteCanBeFilledAgain()
    {
        Bench bench;
        for (int i = 0; i < 10; ++i)
            bench.press(Qt::Key_Delete);
        QVERIFY(bench.titles().isEmpty());
        QVERIFY(!bench.action("Edit Brick Kind")->isEnabled());
        bench.press(Qt::Key_Insert);
        QCOMPARE(bench.titles(), QStringList({"Brick 1"}));
        QCOMPARE(bench.list->currentIndex().row(), 0);
    }
};

CAROM_TEST(PalettePanelTest)
#include "PalettePanelTest.moc"
