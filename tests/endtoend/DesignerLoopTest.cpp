#include "editor/menus/FileCommands.h"
#include "editor/viewport/Viewport.h"
#include "tests/endtoend/Microphone.h"
#include "tests/endtoend/Patience.h"
#include "tests/support/DropFile.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractSpinBox>
#include <QLabel>
#include <QProcess>
#include <QScreen>
#include <QWindow>

using namespace carom;
using test::Editor;

namespace {

void type(Editor& editor, const char* key, const char* text)
{
    auto* field = editor.findChild<QAbstractSpinBox*>(key);
    field->setFocus();
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

QImage screenshot(const Viewport& viewport)
{
    return viewport.screen()->grabWindow(viewport.surface()->winId()).toImage();
}

/// The colour on a brick's top, beside its mark.
QColor colorOnBrick(Editor& editor, Cell cell)
{
    const Viewport& viewport = *editor.workspace().viewport();
    const Box brick = editor.workspace().stage().level().bricks().lattice().brickBox(cell);
    const QPointF pixel = viewport.camera().pixelOf({brick.centre() + Vec2(0.55, 0), 0.45});
    return screenshot(viewport).pixelColor((pixel * viewport.devicePixelRatioF()).toPoint());
}

bool isRed(const QColor& color)
{
    return color.red() > 150 && color.red() > 2 * color.green() && color.red() > 2 * color.blue();
}

int whitePixels(const QImage& image, const QRect& area)
{
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            count += qGray(image.pixel(x, y)) > 240 ? 1 : 0;
    }
    return count;
}

void drag(QWindow* window, Qt::MouseButton button, QPoint from, QPoint to)
{
    QTest::mousePress(window, button, {}, from);
    QTest::mouseMove(window, to);
    QTest::mouseRelease(window, button, {}, to);
}

} // namespace

class DesignerLoopTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(probeGl() != GlSupport::None); }

    void paintTunePlaySaveAndReopen()
    {
        Editor editor(probeGl());
        Viewport& viewport = *editor.workspace().viewport();
        editor.run("view.preview");

        QVERIFY(!isRed(colorOnBrick(editor, {3, 9})));
        editor.stroke({0, 9}, {13, 9});
        QTRY_VERIFY_WITH_TIMEOUT(isRed(colorOnBrick(editor, {3, 9})), patience);
        QVERIFY(isRed(colorOnBrick(editor, {13, 9})));
        QVERIFY(!isRed(colorOnBrick(editor, {3, 5})));

        type(editor, "bounce.sideWalls.max", "41");
        type(editor, "gravity.y", "-1.5");
        const std::string drawn = editor.bytes();

        drag(viewport.surface(), Qt::RightButton, {200, 60}, {100, 80});
        QVERIFY(std::abs(viewport.camera().angles().azimuth) > 20);

        QTest::keyClick(editor.windowHandle(), Qt::Key_F5);
        QVERIFY(editor.play().game());
        QCOMPARE(editor.game().settings().gravity.y, -1.5);
        QCOMPARE(editor.game().settings().bounce.sideWalls.max, 41.0);
        QTRY_VERIFY_WITH_TIMEOUT(whitePixels(screenshot(viewport), {10, 10, 70, 50}) > 10,
                                 patience);
        for (const double x : {6.0, 21.0, 13.0}) {
            QTest::mouseMove(viewport.surface(), viewport.pixelOf({x, 1.5}).toPoint());
            QTRY_VERIFY_WITH_TIMEOUT(std::abs(editor.game().paddle().centre.x - x) < 0.15,
                                     patience);
        }

        QTest::keyClick(editor.windowHandle(), Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(editor.game().score() > 0, patience);
        QTRY_VERIFY_WITH_TIMEOUT(editor.findChild<QLabel*>("frameRate")->text().endsWith("fps"),
                                 patience);
        QTest::keyClick(editor.windowHandle(), Qt::Key_Escape);
        QVERIFY(!editor.play().game());
        QCOMPARE(editor.bytes(), drawn);

        const QTemporaryDir folder;
        editor.chooseNextFile(folder.filePath("first"));
        QTest::keyClick(editor.windowHandle(), Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!editor.document().isModified());
        const Pack saved = editor.document().pack();
        editor.run("file.new");
        QVERIFY(editor.document().pack() != saved);
        editor.chooseNextFile(folder.filePath("first.carom"));
        editor.run("file.open");
        QVERIFY(editor.document().pack() == saved);
        QCOMPARE(countBricks(saved, saved.levels[0]).all, 14);
    }

    void aHitMakesASound()
    {
        Editor editor(probeGl());
        // From the preview's ball there is no launch to hear, and the wall ahead cannot be missed.
        editor.load(R"({"format": "carom", "version": 1, "levels": [{"layout": ["xxxxxxxxxxxxxx"],
            "grid": {"offsetTop": 14}}]})");
        test::Microphone microphone;
        editor.run("play.fromPreview");
        editor.run("play.pause");
        QTRY_VERIFY_WITH_TIMEOUT(microphone.samples() > 44'100, patience);
        QCOMPARE(microphone.peak(), 0);

        while (editor.game().score() == 0 && editor.game().tick() < 1000)
            editor.run("play.step");
        QCOMPARE(editor.game().score(), 10);
        QTRY_VERIFY_WITH_TIMEOUT(microphone.peak() > 1000, patience);
    }

    void touchMovesTheCameraAndThePaddle()
    {
        Editor editor(probeGl());
        const Viewport& viewport = *editor.workspace().viewport();
        QWindow* surface = viewport.surface();
        QVERIFY(QTest::qWaitForWindowExposed(surface));
        QPointingDevice* screen = QTest::createTouchDevice();

        const double height = viewport.camera().eye().z;
        QTest::touchEvent(surface, screen).press(0, {150, 300}).press(1, {200, 300});
        QTest::touchEvent(surface, screen).move(0, {125, 300}).move(1, {225, 300});
        QTest::touchEvent(surface, screen).release(0, {125, 300}).release(1, {225, 300});
        QVERIFY(std::abs(viewport.camera().eye().z / height - 0.5) < 0.01);

        editor.run("view.angled");
        editor.run("play.hideGrid");
        editor.run("play.toggle");
        const QPoint left = viewport.pixelOf({5, 1.5}).toPoint();
        QTest::touchEvent(surface, screen).press(0, left);
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(editor.game().paddle().centre.x - 5) < 0.2, patience);
        QVERIFY(editor.game().balls().front().held);
        QTest::touchEvent(surface, screen).release(0, left);
        QTRY_VERIFY_WITH_TIMEOUT(!editor.game().balls().front().held, patience);
    }

    void anotherWindowPausesTheGame()
    {
        Editor editor(probeGl());
        editor.run("play.toggle");
        QVERIFY(!editor.play().isPaused());
        QProcess other;
        other.start(CAROM_PROGRAM, {"--sample", "--level", "2"});
        QTRY_VERIFY_WITH_TIMEOUT(editor.play().isPaused(), patience);
        other.kill();
        other.waitForFinished();
    }

    void everyQualityShowsTheLevelInItsOwnWay()
    {
        Editor editor(probeGl());
        editor.run("view.preview");
        const Viewport& viewport = *editor.workspace().viewport();
        int column = 0;
        for (const Quality quality :
             {Quality::High, Quality::Lowest, Quality::Medium, Quality::Low}) {
            editor.run(qPrintable("view.quality." + keyOf(quality)));
            editor.resize(1200 + 20 * column, 760);
            const Cell cell{column += 2, 3};
            editor.stroke(cell, cell);
            QTRY_VERIFY_WITH_TIMEOUT(isRed(colorOnBrick(editor, cell)), patience);
            QCOMPARE(viewport.quality(), quality);
        }
        QList<QImage> pictures;
        for (const Quality quality :
             {Quality::Low, Quality::Medium, Quality::High, Quality::Lowest}) {
            editor.run(qPrintable("view.quality." + keyOf(quality)));
            QTRY_VERIFY_WITH_TIMEOUT(!pictures.contains(screenshot(viewport)) &&
                                         isRed(colorOnBrick(editor, {2, 3})),
                                     patience);
            pictures.append(screenshot(viewport));
        }
    }

    void aWallOfTinyBricksShowsItsHoles()
    {
        Editor editor(probeGl());
        editor.run("view.preview");
        editor.set("field.width", 200);
        editor.set("field.height", 150);
        // The hole is in the upper left, so that a picture that is flipped puts it elsewhere.
        for (const bool holed : {false, true}) {
            editor.document().edit("", [&](Pack& pack) {
                pack.levels[0].layout = CellGrid::made(100, 100, [&](Cell cell) {
                    return holed && cell.column / 20 == 1 && cell.row / 20 == 1 ? noTile : Tile(1);
                });
            });
            QTRY_VERIFY_WITH_TIMEOUT(isRed(colorOnBrick(editor, {70, 30})) &&
                                         isRed(colorOnBrick(editor, {30, 70})) &&
                                         isRed(colorOnBrick(editor, {30, 30})) != holed,
                                     patience);
        }
    }

    void aFileDroppedOnThe3DViewOpens()
    {
        Editor editor(probeGl());
        const QString path = CAROM_SOURCE_DIR "/levels/samples.carom";
        QVERIFY(test::dropFile(editor.workspace().viewport()->surface(), path));
        QTRY_COMPARE(editor.document().path(), path);
    }

    void wrongArgumentsNeedNoDisplay()
    {
        QProcess program;
        program.setEnvironment({"LANG=C.UTF-8"});
        program.start(CAROM_PROGRAM, {"--level", "none"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 2);
        QVERIFY(program.readAllStandardError().contains("--level"));
    }
};

CAROM_TEST(DesignerLoopTest)
#include "DesignerLoopTest.moc"
