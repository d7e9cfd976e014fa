#include "core/game/helix/Helix.h"
#include "editor/viewport/Viewport.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QWindow>

using namespace carom;
using test::Editor;

class TowerLoopTest : public QObject {
    Q_OBJECT

private slots:
    void editATowerAndWinItByKeyboard()
    {
        Editor editor(probeGl());
        QTest::keyClick(editor.windowHandle(), Qt::Key_T, Qt::ControlModifier);
        Document& document = editor.document();
        QCOMPARE(document.mode(), GameMode::Helix);

        // Full floors of platforms, then a wide gap in each, a little further round every time.
        const CellGrid start = document.level().layout;
        const auto& kinds = document.pack().bricks;
        document.setBrush(Tile(1 + (std::ranges::find_if(kinds,
                                                         [](const BrickKind& kind) {
                                                             return kind.indestructible &&
                                                                    !kind.deadly && !kind.goal;
                                                         }) -
                                    kinds.begin())));
        for (int row = 0; row + 1 < start.rows(); ++row) {
            editor.stroke({0, row}, {start.columns() - 1, row});
            editor.stroke({2, row}, {start.columns() / 2, row}, Qt::RightButton);
            for (int turn = 0; turn < row % 3; ++turn)
                QTest::keyClick(editor.windowHandle(), Qt::Key_Period);
        }
        const std::string drawn = editor.bytes();

        QTest::keyClick(editor.windowHandle(), Qt::Key_F5);
        const auto& game = dynamic_cast<const Helix&>(*editor.play().game());
        QTRY_VERIFY_WITH_TIMEOUT(game.time() > 1, 60'000);
        QCOMPARE(game.floorsPassed(), 0);
        QTest::keyPress(editor.workspace().viewport()->surface(), Qt::Key_Left);
        QTRY_COMPARE_WITH_TIMEOUT(game.outcome(), Outcome::Won, 120'000);
        QTest::keyRelease(editor.workspace().viewport()->surface(), Qt::Key_Left);
        QCOMPARE(game.floorsPassed(), start.rows() - 1);
        QCOMPARE(game.lives(), 3);

        QTest::keyClick(editor.windowHandle(), Qt::Key_Escape);
        QCOMPARE(editor.bytes(), drawn);
    }
};

CAROM_TEST(TowerLoopTest)
#include "TowerLoopTest.moc"
