#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

using namespace carom;
using test::Editor;

namespace {

int bricksIn(Editor& editor)
{
    return countBricks(editor.document().pack(), editor.document().level()).all;
}

} // namespace

class GridViewTest : public QObject {
    Q_OBJECT

private slots:
    void aFastStrokeLeavesNoGapsAndIsOneStep()
    {
        Editor editor;
        const std::string empty = editor.bytes();
        editor.stroke({1, 1}, {9, 9});
        for (int step = 1; step <= 9; ++step)
            QCOMPARE(editor.document().level().layout.at({step, step}), 1);
        QCOMPARE(editor.document().undoStack().count(), 1);
        editor.run("edit.undo");
        QCOMPARE(editor.bytes(), empty);
        QVERIFY(!editor.document().isModified());
    }

    void theRightButtonAndTheEraserErase()
    {
        Editor editor;
        editor.stroke({0, 2}, {13, 2});
        editor.stroke({0, 2}, {3, 2}, Qt::RightButton);
        QCOMPARE(bricksIn(editor), 10);
        editor.run("tool.eraser");
        editor.stroke({13, 2}, {12, 2});
        QCOMPARE(bricksIn(editor), 8);
    }

    void escapeCancelsAStroke()
    {
        Editor editor;
        QTest::mousePress(&editor.grid(), Qt::LeftButton, {}, editor.pixelOf({0, 0}));
        QTest::mouseMove(&editor.grid(), editor.pixelOf({5, 0}));
        QCOMPARE(bricksIn(editor), 6);
        QTest::keyClick(&editor.grid(), Qt::Key_Escape);
        QTest::mouseMove(&editor.grid(), editor.pixelOf({8, 0}));
        QTest::mouseRelease(&editor.grid(), Qt::LeftButton);
        QCOMPARE(bricksIn(editor), 0);
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void anInterruptedStrokeUndoesWhole_data()
    {
        QTest::addColumn<bool>("byUndo");
        QTest::newRow("undo") << true;
        QTest::newRow("focus lost") << false;
    }
    void anInterruptedStrokeUndoesWhole()
    {
        QFETCH(bool, byUndo);
        Editor editor;
        const std::string empty = editor.bytes();
        QTest::mousePress(&editor.grid(), Qt::LeftButton, {}, editor.pixelOf({0, 0}));
        QTest::mouseMove(&editor.grid(), editor.pixelOf({2, 0}));
        if (byUndo)
            editor.run("edit.undo");
        else
            editor.grid().clearFocus();
        QTest::mouseMove(&editor.grid(), editor.pixelOf({6, 0}));
        QTest::mouseRelease(&editor.grid(), Qt::LeftButton);
        QCOMPARE(bricksIn(editor), byUndo ? 5 : 3);
        editor.document().undoStack().setIndex(0);
        QCOMPARE(editor.bytes(), empty);
    }

    void zoomKeepsThePointUnderThePointer()
    {
        Editor editor;
        GridView& grid = editor.grid();
        const QPointF pointer(100, 120);
        const Vec2 point = grid.fieldPoint(pointer, 0);
        const double pitch = editor.pixelOf({13, 0}).x() - editor.pixelOf({0, 0}).x();
        QWheelEvent wheel(pointer, {}, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&grid, &wheel);
        QVERIFY(distance(grid.fieldPoint(pointer, 0), point) < 1e-9);
        QVERIFY(editor.pixelOf({13, 0}).x() - editor.pixelOf({0, 0}).x() > 1.4 * pitch);

        QTest::mousePress(&grid, Qt::MiddleButton, {}, pointer.toPoint());
        QTest::mouseMove(&grid, {160, 200});
        QTest::mouseRelease(&grid, Qt::MiddleButton, {}, {160, 200});
        QVERIFY(distance(grid.fieldPoint({160, 200}, 0), point) < 1e-9);
        QCOMPARE(bricksIn(editor), 0);
    }

    void drawsWhatIsPainted()
    {
        Editor editor;
        editor.run("view.preview");
        editor.stroke({2, 2}, {3, 2});
        const QImage picture = editor.grid().grab().toImage();
        // Beside the mark in the brick's middle.
        const QPoint aside((editor.pixelOf({1, 0}) - editor.pixelOf({0, 0})).x() / 3, 0);
        QCOMPARE(picture.pixelColor(editor.pixelOf({2, 2}) + aside), QColor("#e5484d"));
        QVERIFY(picture.pixelColor(editor.pixelOf({2, 3}) + aside).red() < 60);
    }
};

CAROM_TEST(GridViewTest)
#include "GridViewTest.moc"
