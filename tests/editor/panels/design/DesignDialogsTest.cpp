#include "editor/panels/design/CardList.h"
#include "editor/panels/design/ChangeMarks.h"
#include "editor/panels/design/CurveEditor.h"
#include "editor/panels/design/SearchDialog.h"
#include "editor/panels/problems/LiveChecks.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace carom::test {

class DesignDialogsTest : public QObject {
    Q_OBJECT

    static constexpr const char* twoLevels =
        "{\"format\": \"carom\", \"version\": 1, \"levels\": ["
        "{\"layout\": [\"rrrrrrrrrrrrrr\", \"gggggggggggggg\"]}, {\"layout\": [\"bbbbbbbbbbbbbb\"]}]}";

    static void click(const Editor& editor, const QString& button)
    {
        editor.findChild<QPushButton*>(button)->click();
    }

    static void search(const Editor& editor, const QString& dialog)
    {
        click(editor, dialog + ".start");
        QTRY_VERIFY_WITH_TIMEOUT(!editor.findChild<SearchDialog*>(dialog)->isSearching(), 60'000);
    }

private slots:
    void balancingIsAcceptedLevelByLevel()
    {
        Editor editor;
        editor.load(twoLevels);
        const Pack before = editor.document().pack();
        editor.run("design.balance");
        auto* curve = editor.findChild<CurveEditor*>();
        QTest::mouseClick(curve, Qt::LeftButton, {}, curve->pixelOf({2, 0.25}));
        QTest::keyClick(curve, Qt::Key_Up);
        QCOMPARE(curve->targets(), Curve({0.95, 0.26}));
        search(editor, "balance");
        QCOMPARE(editor.document().pack(), before);

        auto* table = editor.findChild<QTreeWidget*>("balance.table");
        QCOMPARE(table->topLevelItemCount(), 2);
        table->topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        table->topLevelItem(1)->setCheckState(0, Qt::Checked);
        click(editor, "balance.accept");
        QCOMPARE(editor.document().pack().levels[0], before.levels[0]);
        QCOMPARE(editor.document().pack().levels[1].targetWinRate, 0.26);
        QCOMPARE(editor.document().undoStack().count(), 1);

        table->topLevelItem(0)->setCheckState(0, Qt::Checked);
        QVERIFY(editor.findChild<QPushButton*>("balance.accept")->isEnabled());
        editor.set("ball.speed", 11);
        QVERIFY(!editor.findChild<QPushButton*>("balance.accept")->isEnabled());
    }

    void aPackForAGameWithoutSettingsStartsWithEditsTicked()
    {
        Editor editor;
        editor.load(twoLevels);
        editor.run("design.balance");
        const auto ticked = [list = editor.findChild<QListWidget*>("balance.axes")] {
            QStringList texts;
            for (int row = 0; row < list->count(); ++row) {
                if (list->item(row)->checkState() == Qt::Checked)
                    texts << list->item(row)->text();
            }
            return texts;
        };
        QCOMPARE(ticked(), QStringList({"Paddle: Width", "Ball: Speed"}));
        editor.run("file.new.lbreakout");
        QCOMPARE(ticked(), QStringList{"Bricks, drops and objects"});
    }

    void anAddedPatrolIsFramedAlongItsPath()
    {
        Editor editor;
        editor.load(twoLevels);
        const Level& before = editor.document().level();
        Level after = before;
        after.objects.push_back({.x = 5, .y = 7, .radius = 1, .path = {{{23, 7}}}});
        const std::vector<Tint> marks = changeMarks(editor.document().pack(), before, after);
        QCOMPARE(marks.size(), 4U);
        for (const Tint& side : marks)
            QVERIFY(!side.box.overlaps({{4, 6}, {24, 8}}) && side.box.overlaps({{3, 5}, {25, 9}}));
    }

    void aVariantReplacesTheLevelButNeverAnEdit()
    {
        Editor editor;
        editor.load(twoLevels);
        const Pack before = editor.document().pack();
        editor.run("design.suggest");
        editor.findChild<QComboBox*>("suggest.wish")->setCurrentIndex(2);
        editor.findChild<QSpinBox*>("suggest.rate")->setValue(20);
        search(editor, "suggest");
        QVERIFY(editor.findChild<CardList*>()->count() > 1);
        click(editor, "suggest.use");
        QVERIFY(editor.document().pack() != before);
        editor.document().undoStack().undo();
        QCOMPARE(editor.document().pack(), before);

        editor.document().edit("Rename", [](Pack& pack) { pack.levels[0].name = "Mine"; });
        QVERIFY(!editor.findChild<QPushButton*>("suggest.use")->isEnabled());
        click(editor, "suggest.add");
        QCOMPARE(editor.document().pack().levels.size(), 3U);
        QCOMPARE(editor.document().pack().levels[0].name, "Mine");
    }

    void generatedLevelsAreBredStoppedAndAdded()
    {
        Editor editor;
        editor.load(twoLevels);
        editor.run("design.generate");
        editor.findChild<QSpinBox*>("generate.count")->setValue(2);
        click(editor, "generate.start");
        click(editor, "generate.start");
        QVERIFY(!editor.findChild<SearchDialog*>()->isSearching());
        search(editor, "generate");
        auto* cards = editor.findChild<CardList*>();
        cards->setCurrentRow(1, QItemSelectionModel::ClearAndSelect);
        click(editor, "generate.more");
        QTRY_VERIFY_WITH_TIMEOUT(!editor.findChild<SearchDialog*>()->isSearching(), 60'000);
        click(editor, "generate.add");
        QCOMPARE(editor.document().pack().levels.size(), 4U);
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void theLockBrushMarksCellsAndLeavesBricks()
    {
        Editor editor;
        editor.load(twoLevels);
        const Level before = editor.document().level();
        editor.run("tool.lock");
        editor.stroke({1, 0}, {3, 0});
        editor.stroke({2, 0}, {2, 0}, Qt::RightButton);
        QCOMPARE(editor.document().level().locked.filledCells(),
                 std::vector<Cell>({{1, 0}, {3, 0}}));
        QCOMPARE(editor.document().level().layout, before.layout);

        editor.document().edit("Group", [](Pack& pack) {
            pack.levels[0].groups.push_back({.id = "small", .layout = CellGrid(1, 1, {1})});
        });
        editor.document().setOpenGroup(0);
        editor.document().editSheet("Paint", [](Pack& pack) {
            pack.levels[0].setGrid(Layer::Bricks, CellGrid(1, 1, {2}));
        });
        QCOMPARE(editor.document().level().locked.filledCells().size(), 2U);
    }

    void driftAndTheBricksThatMatterAreShown()
    {
        Editor editor;
        editor.load(twoLevels);
        bool drifted = false;
        const LiveChecks checks(editor.document());
        connect(&checks, &LiveChecks::found, this, [&](const std::vector<Finding>& findings) {
            drifted = std::ranges::any_of(findings, [](const Finding& finding) {
                return finding.problem.code == "off-target";
            });
        });
        editor.document().edit("Aim", [](Pack& pack) { pack.levels[0].targetWinRate = 0.02; });
        QTRY_VERIFY_WITH_TIMEOUT(drifted, 60'000);

        const size_t strokes = editor.workspace().stage().scene().strokes.size();
        editor.findChild<QComboBox*>("playtest.heat")->setCurrentText("Which bricks matter");
        QTRY_VERIFY_WITH_TIMEOUT(editor.workspace().stage().scene().strokes.size() > strokes,
                                 60'000);
    }
};

CAROM_TEST(DesignDialogsTest)

} // namespace carom::test

#include "DesignDialogsTest.moc"
