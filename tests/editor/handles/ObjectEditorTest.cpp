#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

using namespace carom;
using test::Editor;

namespace {

const FieldObject& firstObject(Editor& editor)
{
    return editor.document().level().objects.at(0);
}

} // namespace

class ObjectEditorTest : public QObject {
    Q_OBJECT

private slots:
    void aFloaterIsPlacedResizedAndGivenAPath()
    {
        Editor editor;
        const std::string empty = editor.bytes();
        editor.run("object.floater");
        editor.drag({6, 15}, {8, 16});
        QCOMPARE(firstObject(editor).position(), Vec2(8, 16));
        editor.drag({9, 16}, {10, 16});
        QCOMPARE(firstObject(editor).radius, 2.0);

        editor.drag({5, 16}, {20, 16});
        editor.drag({14, 16}, {14, 20});
        QCOMPARE(firstObject(editor).path, (Path{{{20, 16}}, {{14, 20}}}));
        editor.drag({20, 16}, {20, 16}, Qt::RightButton);
        editor.drag({8, 16}, {8, 12});
        QCOMPARE(firstObject(editor).path, (Path{{{14, 16}}}));

        QCOMPARE(countBricks(editor.document().pack(), editor.document().level()).all, 0);
        QVERIFY(parseCarom(editor.bytes())->pack == editor.document().pack());
        QCOMPARE(editor.document().undoStack().count(), 6);
        editor.document().undoStack().setIndex(0);
        QCOMPARE(editor.bytes(), empty);
    }

    void aBarrierTurnsByItsEndsAndMovesByItsLength()
    {
        Editor editor;
        editor.run("object.barrier");
        editor.drag({10, 10}, {10, 10});
        editor.drag({12.5, 10}, {10, 14});
        QCOMPARE(firstObject(editor).angle, 90.0);
        QVERIFY(std::abs(firstObject(editor).length - 8) <= 0.25);
        editor.drag({10, 8}, {15, 8});
        QCOMPARE(firstObject(editor).position(), Vec2(15, 10));
    }

    void aZoneHasAnArrowAndLetsTheBrushThrough()
    {
        Editor editor;
        editor.run("object.zone");
        editor.drag({14, 16}, {14, 16});
        editor.drag({14, 17.75}, {10.5, 16});
        QCOMPARE(firstObject(editor).gravity, Vec2(-40, 0));
        editor.stroke({7, 8}, {7, 8});
        QCOMPARE(editor.document().level().layout.at({7, 8}), 1);
    }

    void escapeAndUndoInMidDragLoseNothing()
    {
        Editor editor;
        GridView& grid = editor.grid();
        editor.run("object.floater");
        editor.drag({8, 16}, {8, 16});
        const std::string placed = editor.bytes();
        QTest::mousePress(&grid, Qt::LeftButton, {}, grid.pixelOf({8, 16}).toPoint());
        QTest::mouseMove(&grid, grid.pixelOf({12, 12}).toPoint());
        QTest::keyClick(&grid, Qt::Key_Escape);
        QTest::mouseRelease(&grid, Qt::LeftButton);
        QCOMPARE(editor.bytes(), placed);

        QTest::mousePress(&grid, Qt::LeftButton, {}, grid.pixelOf({8, 16}).toPoint());
        editor.run("edit.undo");
        QTest::mouseMove(&grid, grid.pixelOf({12, 12}).toPoint());
        QTest::mouseRelease(&grid, Qt::LeftButton);
        QVERIFY(!editor.document().isModified());
    }

    void keysDuplicateAndDelete()
    {
        Editor editor;
        editor.run("object.floater");
        editor.drag({8, 16}, {8, 16});
        QTest::keyClick(&editor.grid(), Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor.document().level().objects.size(), 2U);
        QTest::keyClick(&editor.grid(), Qt::Key_Delete);
        QCOMPARE(editor.document().level().objects.size(), 1U);
        QCOMPARE(firstObject(editor).position(), Vec2(8, 16));
    }

    void thePaddlesPathNeverRunsBackwards()
    {
        Editor editor;
        editor.load(R"({"format": "carom", "version": 1, "levels": [{"layout": ["x"], "paddle":
            {"path": [{"x": 2, "y": 4}, {"x": 8, "y": 2}, {"x": 26, "y": 4}]}}]})");
        editor.drag({2, 4}, {12, 6});
        editor.drag({8, 2}, {10, 3});
        QCOMPARE(*editor.document().level().paddlePath, (Path{{{2, 6}}, {{10, 3}}, {{26, 4}}}));
    }

    void theBrushPaintsDropsOnTheirLayer()
    {
        Editor editor;
        editor.stroke({0, 0}, {5, 0});
        const Pack bricksOnly = editor.document().pack();
        editor.document().setLayer(Layer::Drops);
        editor.document().setBrush(3, Layer::Drops);
        editor.stroke({4, 0}, {6, 0});
        QCOMPARE(editor.document().level().drops.at({6, 0}), 3);
        QCOMPARE(editor.document().level().dropCount(), 3);
        editor.stroke({0, 0}, {13, 0}, Qt::RightButton);
        QVERIFY(editor.document().pack() == bricksOnly);
    }
};

CAROM_TEST(ObjectEditorTest)
#include "ObjectEditorTest.moc"
