#include "editor/games/breakout/TrajectoryPreview.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

using namespace carom;
using test::Editor;

namespace {

std::vector<BallPath> pathsIn(Editor& editor)
{
    Stage& stage = editor.workspace().stage();
    return previewPaths(stage.level(), stage.previewStart(), stage.previewBounces());
}

void dragHandle(Editor& editor, int handle, Vec2 to)
{
    editor.drag(editor.workspace().stage().handles()[handle].position, to);
}

} // namespace

class PreviewTest : public QObject {
    Q_OBJECT

private slots:
    void isDraggedAndAimedWithoutPainting()
    {
        Editor editor;
        dragHandle(editor, 0, {20, 15});
        dragHandle(editor, 1, {26, 15});
        QVERIFY(!editor.document().isModified());
        QVERIFY(distance(pathsIn(editor).front().bounces.front(), {27.7, 15}) < 0.25);
    }

    void followsEdits()
    {
        Editor editor;
        // From (14, 2.05) at 30° from upright, the ball meets the underside of row 11, at y = 10.1.
        editor.stroke({0, 11}, {13, 11});
        const Vec2 expected{14 + (9.8 - 2.05) / std::sqrt(3.0), 9.8};
        QVERIFY(distance(pathsIn(editor).front().bounces.front(), expected) < 1e-9);

        // Gravity then keeps it under 2.05 + (14 cos 30°)² / 40.
        editor.set("gravity.y", -20);
        const auto points = pathsIn(editor).front().points;
        const double apex = std::ranges::max(points, {}, [](Vec2 point) { return point.y; }).y;
        QVERIFY(std::abs(apex - (2.05 + 147.0 / 40)) < 0.01);
    }

    void spreadsOnlyWhereChanceHasAPart()
    {
        Editor editor;
        QVERIFY(pathsIn(editor).size() > 5);
        editor.set("bounce.sideWalls.mode", double(BounceMode::Mirror));
        editor.set("bounce.ceiling.mode", double(BounceMode::Mirror));
        QCOMPARE(pathsIn(editor).size(), 1U);
    }

    void playFromHereFliesTheBoldPath()
    {
        Editor editor;
        editor.set("field.floor", double(Floor::Wall));
        const std::vector<Vec2> promised = pathsIn(editor).front().bounces;
        editor.run("play.fromPreview");
        std::vector<Vec2> flown;
        while (flown.size() < promised.size() && editor.game().tick() < 5000) {
            editor.run("play.step");
            for (const Event& event : editor.game().events())
                flown.push_back(event.position);
        }
        QCOMPARE(promised.size(), 5U);
        QVERIFY(flown == promised);
    }
};

CAROM_TEST(PreviewTest)
#include "PreviewTest.moc"
