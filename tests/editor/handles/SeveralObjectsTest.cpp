#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QDoubleSpinBox>

using namespace carom;

namespace {

using Indexes = std::vector<int>;

struct ObjectsEditor : test::Editor {
    ObjectsEditor()
    {
        load(R"({"format": "carom", "version": 1, "levels": [{"layout": ["."], "objects": [
            {"type": "floater", "x": 5, "y": 15}, {"type": "floater", "x": 12, "y": 15, "radius": 2},
            {"type": "zone", "x": 22, "y": 15, "radius": 3}, {"type": "barrier", "x": 6, "y": 9}]}]})");
    }

    const FieldObject& object(int index) { return document().level().objects.at(index); }
    void click(int index, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(&grid(), Qt::LeftButton, modifiers,
                          grid().pixelOf(object(index).position()).toPoint());
    }
    QDoubleSpinBox& field(const char* name) const { return *findChild<QDoubleSpinBox*>(name); }
};

} // namespace

class SeveralObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void shiftOrCtrlAddsAndTakesAway()
    {
        ObjectsEditor editor;
        editor.click(0);
        editor.click(1, Qt::ShiftModifier);
        editor.click(3, Qt::ControlModifier);
        QCOMPARE(editor.document().selectedObjects(), Indexes({0, 1, 3}));
        editor.click(1, Qt::ControlModifier);
        QCOMPARE(editor.document().selectedObjects(), Indexes({0, 3}));
        editor.click(0);
        QCOMPARE(editor.document().selectedObjects(), Indexes({0}));
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void theyMoveDuplicateAndGoTogether()
    {
        ObjectsEditor editor;
        const std::string before = editor.bytes();
        editor.document().selectObjects({0, 2});
        editor.drag({5, 15}, {7, 18});
        QCOMPARE(editor.object(0).position(), Vec2(7, 18));
        QCOMPARE(editor.object(1).position(), Vec2(12, 15));
        QCOMPARE(editor.object(2).position(), Vec2(24, 18));
        editor.run("object.duplicate");
        QCOMPARE(editor.document().selectedObjects(), Indexes({4, 5}));
        editor.document().selectObjects({0, 5, 2});
        editor.run("object.delete");
        QCOMPARE(editor.document().level().objects.size(), 3);
        QCOMPARE(editor.object(2).position(), Vec2(25, 17));
        QCOMPARE(editor.document().undoStack().count(), 3);
        editor.document().undoStack().setIndex(0);
        QCOMPARE(editor.bytes(), before);
    }

    void theInspectorEditsWhatTheyShare()
    {
        ObjectsEditor editor;
        editor.document().selectObjects({0, 1});
        QCOMPARE(editor.field("floater.radius").text(), "");
        QCOMPARE(editor.field("floater.y").value(), 15);
        editor.field("floater.hits").setValue(4);
        QCOMPARE(editor.object(0).hits + editor.object(1).hits, 8);

        editor.document().selectObjects({1, 2});
        QVERIFY(editor.field("objects.radius").isVisible());
        editor.field("objects.radius").setValue(3);
        QCOMPARE(editor.object(1).radius, 3);
        QCOMPARE(editor.object(0).radius, 1);
        editor.document().selectObjects({1, 3});
        QVERIFY(editor.field("objects.x").isVisible() &&
                !editor.field("objects.radius").isVisible());
    }
};

CAROM_TEST(SeveralObjectsTest)
#include "SeveralObjectsTest.moc"
