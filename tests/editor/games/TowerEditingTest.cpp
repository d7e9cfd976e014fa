#include "core/game/helix/Helix.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QDialog>
#include <QDoubleSpinBox>

using namespace carom;
using test::Editor;

namespace {

void loadTower(Editor& editor)
{
    editor.load(R"({"format": "carom", "version": 1,
        "bricks": {"#": {"indestructible": true}, "G": {"goal": true}},
        "levels": [{"mode": "helix", "layout": ["##......", "........", "#.......", "GGGGGGGG"]},
                   {"layout": ["#"]}]})");
}

std::string floorOf(Editor& editor, int row)
{
    std::string text;
    const CellGrid& layout = editor.document().level().layout;
    for (int column = 0; column < layout.columns(); ++column)
        text += layout.at({column, row}) == noTile ? '.' : '#';
    return text;
}

/// The height of the preview's dashed line over the top floor.
double previewedApex(Editor& editor)
{
    const auto& strokes = editor.workspace().stage().scene().strokes;
    const auto dash = std::ranges::find_if(strokes, [](const Stroke& stroke) {
        return stroke.from.y == stroke.to.y && stroke.from.x == 0 && stroke.to.x > 0;
    });
    return dash == strokes.end() ? -1 : dash->from.y;
}

void generate(Editor& editor, int floors, QDialog::DialogCode answer)
{
    QTimer::singleShot(0, &editor, [=] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QDoubleSpinBox*>("floors")->setValue(floors);
        dialog->done(answer);
    });
    editor.run("tower.generate");
}

} // namespace

class TowerEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeWrapsRoundTheSeam()
    {
        Editor editor;
        loadTower(editor);
        editor.stroke({6, 1}, {9, 1});
        QCOMPARE(floorOf(editor, 1), "##....##");
        QCOMPARE(editor.document().cursor(), (Cell{1, 1}));
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void theCurrentFloorTurns()
    {
        Editor editor;
        loadTower(editor);
        editor.run("tower.turnLeft");
        QCOMPARE(floorOf(editor, 0), "#......#");
        QTest::keyClick(&editor.grid(), Qt::Key_PageDown);
        QTest::keyClick(&editor.grid(), Qt::Key_PageDown);
        editor.run("tower.turnRight");
        QCOMPARE(floorOf(editor, 2), ".#......");
        QCOMPARE(floorOf(editor, 0), "#......#");
    }

    void theViewFollowsTheFloorBeingEdited()
    {
        Editor editor;
        loadTower(editor);
        Stage& stage = editor.workspace().stage();
        const double top = stage.scene().projection->focus;
        editor.document().setCursor({0, 3});
        QTRY_VERIFY(std::abs(stage.scene().projection->focus - (top - 6)) < 0.01);
    }

    void thePanelShowsOnlyThisGamesSettings()
    {
        Editor editor;
        loadTower(editor);
        const auto shown = [&](const char* key) {
            return editor.findChild<QWidget*>(key)->isVisible();
        };
        for (const int level : {0, 1, 0}) {
            editor.document().setLevelIndex(level);
            for (const char* key : {"helix.gravity", "helix.spin", "helix.radius"})
                QCOMPARE(shown(key), level == 0);
            for (const char* key : {"gravity.y", "paddle.width", "ball.speed", "grid.padding"})
                QCOMPARE(shown(key), level == 1);
            for (const char* key : {"ball.radius", "rules.lives", "rows", "mode"})
                QVERIFY(shown(key));
        }
    }

    void thePreviewFollowsGravity()
    {
        Editor editor;
        loadTower(editor);
        QVERIFY(std::abs(previewedApex(editor) - (1 + 0.3)) < 0.002);
        // The fall is held to 6 units a second, which climbs 6² / (2 × 36).
        editor.set("helix.gravity", 36);
        QVERIFY(std::abs(previewedApex(editor) - (0.5 + 0.3)) < 0.002);
    }

    void generatingIsOneStepOrNone()
    {
        Editor editor;
        loadTower(editor);
        const std::string before = editor.bytes();
        generate(editor, 9, QDialog::Rejected);
        QCOMPARE(editor.bytes(), before);
        QCOMPARE(editor.document().undoStack().count(), 0);
        generate(editor, 7, QDialog::Accepted);
        QCOMPARE(editor.document().level().layout.rows(), 7);
        editor.run("edit.undo");
        QCOMPARE(editor.bytes(), before);
    }

    void theCameraNeverBobs()
    {
        Editor editor;
        loadTower(editor);
        editor.run("play.toggle");
        double focus = editor.workspace().stage().scene().projection->focus;
        const double start = focus;
        for (int tick = 0; tick < 4 * ticksPerSecond; ++tick) {
            editor.run("play.step");
            const double before =
                std::exchange(focus, editor.workspace().stage().scene().projection->focus);
            QVERIFY(focus <= before && focus > before - 0.05);
        }
        QVERIFY(std::abs(focus - (start - 1)) < 0.001);
    }

    void changingTheGameDuringPlayWaitsForARestart()
    {
        Editor editor;
        editor.run("play.toggle");
        editor.set("mode", double(GameMode::Helix));
        editor.run("play.step");
        QVERIFY(!editor.workspace().stage().scene().projection);
        editor.run("play.restart");
        QVERIFY(editor.workspace().stage().scene().projection);
    }
};

CAROM_TEST(TowerEditingTest)
#include "TowerEditingTest.moc"
