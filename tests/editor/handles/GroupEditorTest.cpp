#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QSlider>
#include <QToolButton>

namespace carom::test {

class GroupEditorTest : public QObject {
    Q_OBJECT

    /// Bricks are 2 by 1 and touch, from the top left corner of the field.
    static std::string packWith(const std::string& members)
    {
        return R"({"format": "carom", "version": 2, "bricks": {"r": {}, "d": {"hits": 2}, "t": {"name": "Wedge", "shape": "topLeft"}},)"
               R"("defaults": {"grid": {"brickWidth": 2, "brickHeight": 1, "padding": 0, "offsetLeft": 0, "offsetTop": 0}},)"
               R"("levels": [{"layout": ["..............", ".rrd..........", "..............", ".............."])" +
               members + "}]}";
    }
    static void click(const Editor& editor, Vec2 point) { editor.drag(point, point); }
    static const BrickGroup& groupOf(Editor& editor)
    {
        return editor.document().level().groups.at(0);
    }

private slots:
    void bricksBecomeAGroupThatIsMovedTurnedAndGivenAPath()
    {
        Editor editor;
        editor.load(packWith(""));
        const std::string before = editor.bytes();
        editor.document().selectCells(
            {editor.document().level().layout, cellsAlong({0, 1}, {5, 1})});
        QTest::keyClick(&editor.grid(), Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(groupOf(editor).position(), Vec2(5, 22.5));

        editor.drag({2.5, 22.5}, {11.5, 15});
        QCOMPARE(groupOf(editor).position(), Vec2(14, 15));
        editor.drag({14, 16.7}, {10, 19});
        QCOMPARE(groupOf(editor).angle, 45);
        editor.run("group.path");
        click(editor, {20, 15});
        click(editor, {20, 10});
        QTest::keyClick(&editor.grid(), Qt::Key_Escape);
        QCOMPARE(groupOf(editor).path.size(), 2U);
        editor.drag({20, 10}, {22, 8});
        QCOMPARE(groupOf(editor).path[1].at, Vec2(22, 8));

        QCOMPARE(editor.document().undoStack().count(), 6);
        editor.document().undoStack().setIndex(0);
        QCOMPARE(editor.bytes(), before);
    }

    void aDoubleClickLetsTheToolsWorkInsideATurnedGroup()
    {
        Editor editor;
        editor.load(packWith(
            R"(, "groups": [{"id": "g", "layout": ["r..", "..."], "x": 14, "y": 12, "angle": 90}])"));
        const CellGrid own = editor.document().level().layout;
        // Turned so, its first row lies to the left and its first column at the bottom.
        QTest::mouseDClick(&editor.grid(), Qt::LeftButton, {},
                           editor.grid().pixelOf({13.5, 10}).toPoint());
        QCOMPARE(editor.document().openGroup(), 0);
        editor.document().setBrush(2);
        editor.drag({14.5, 10}, {14.5, 14});
        QVERIFY(groupOf(editor).layout == CellGrid(3, 2, {1, 0, 0, 2, 2, 2}));
        editor.run("selection.all");
        editor.run("selection.flipLeftRight");
        editor.run("edit.copy");
        editor.run("grid.rowsBelow");
        editor.run("selection.all");
        editor.run("edit.delete");
        editor.run("edit.pasteInPlace");
        QVERIFY(groupOf(editor).layout == CellGrid(3, 4, {0, 0, 1, 2, 2, 2}));
        QVERIFY(editor.document().level().layout == own);

        for (int times = 0; times < 2; ++times)
            QTest::keyClick(&editor.grid(), Qt::Key_Escape);
        QVERIFY(!editor.document().openGroup());
    }

    void aStrokeRoundARingTakesTheShortWayOverItsSeam()
    {
        Editor editor;
        editor.load(packWith(
            R"(, "groups": [{"id": "g", "layout": ["........"], "x": 14, "y": 12, "ring": 4}])"));
        editor.document().setOpenGroup(0);
        editor.drag({16.83, 9.17}, {16.83, 14.83});
        QVERIFY(groupOf(editor).layout == CellGrid(8, 1, {1, 1, 0, 0, 0, 0, 0, 1}));
    }

    void objectsAndTrianglesFollowMirror()
    {
        Editor editor;
        editor.load(packWith(""));
        editor.run("tool.mirrorLeftRight");
        editor.run("object.floater");
        click(editor, {5, 12});
        editor.drag({5, 12}, {8, 14});
        QCOMPARE(editor.document().level().objects.at(1).position(), Vec2(20, 14));
        editor.run("object.delete");
        QVERIFY(editor.document().level().objects.empty());

        editor.document().setBrush(3);
        editor.stroke({0, 3}, {0, 3});
        QVERIFY(editor.document().pack().kind(editor.document().level().layout.at({13, 3})).shape ==
                BrickShape::TopRight);
    }

    void copyingPartsPastesThemAndNoBricks()
    {
        Editor editor;
        editor.load(packWith(
            R"(, "objects": [{"type": "floater", "x": 4, "y": 12}], "groups": [{"id": "g", "layout": ["rd"], "x": 8, "y": 12}])"));
        const CellGrid own = editor.document().level().layout;
        editor.document().selectParts({{0}, {0}});
        editor.run("edit.copy");
        editor.run("edit.paste");
        editor.run("selection.flipLeftRight");
        click(editor, {20, 15});
        const Level& level = editor.document().level();
        QCOMPARE(level.objects.at(1).position(), Vec2(22, 15));
        QCOMPARE(level.groups.at(1).position(), Vec2(18, 15));
        QVERIFY(level.groups[1].id == "g2" && level.groups[1].layout == CellGrid(2, 1, {2, 1}));
        QVERIFY(level.layout == own);
    }

    void portalsComeInPairsThatLeadToEachOther()
    {
        Editor editor;
        editor.load(packWith(""));
        for (const double y : {8.0, 14.0}) {
            editor.run("object.portal");
            click(editor, {5, y});
        }
        const Level& level = editor.document().level();
        for (int portal = 0; portal < 4; ++portal)
            QCOMPARE(level.objectWithId(level.objects.at(portal).to), portal ^ 1);
    }

    void theSliderShowsTheMotionAndChangesNothing()
    {
        Editor editor;
        editor.load(packWith(
            R"(, "groups": [{"id": "g", "layout": ["r"], "x": 4, "y": 12, "speed": 2, "moving": false, "path": [{"x": 24, "y": 12}]}])"));
        auto* slider = editor.findChild<QSlider*>("motion.time");
        QCOMPARE(slider->maximum(), 20 * ticksPerSecond);
        slider->setValue(3 * ticksPerSecond);
        const auto& actors = editor.workspace().stage().scene().actors;
        QVERIFY(std::ranges::any_of(actors, [](const Piece& piece) {
            return distance(piece.box.centre(), Vec2(10, 12)) < 1e-9;
        }));
        editor.findChild<QToolButton*>("motion.run")->click();
        QTRY_VERIFY(slider->value() > 3 * ticksPerSecond);
        QVERIFY(!editor.document().isModified());
    }
};

CAROM_TEST(GroupEditorTest)

} // namespace carom::test

#include "GroupEditorTest.moc"
