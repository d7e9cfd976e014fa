#include "tests/editor/arcade/Cabinet.h"
#include "tests/endtoend/Microphone.h"
#include "tests/endtoend/Patience.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;
using Screen = Arcade::Screen;

namespace {

/// Input that goes through the X server, as a person's does.
void xdotool(const QStringList& arguments)
{
    QCOMPARE(QProcess::execute("xdotool", arguments), 0);
}

bool isLit(Cabinet& cabinet, const QString& label)
{
    const QRectF row = cabinet.rowOf(label);
    const QImage picture = cabinet.screen()->grabWindow(cabinet.surface()->winId()).toImage();
    const QColor color = picture.pixelColor(int(row.left()) + 7, int(row.center().y()));
    return color.blue() > 150 && color.blue() > 2 * color.red();
}

} // namespace

class ArcadeTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void keysWorkTheMenusAndTheScreen_data()
    {
        QTest::addColumn<bool>("inThreeD");
        QTest::newRow("3D") << true;
        QTest::newRow("2D") << false;
    }
    void keysWorkTheMenusAndTheScreen()
    {
        const QFETCH(bool, inThreeD);
        xdotool({"mousemove", "1399", "899"});
        Cabinet cabinet(packOf({easyLevel}), inThreeD ? probeGl() : GlSupport::None);
        QTRY_VERIFY_WITH_TIMEOUT(isLit(cabinet, "Play"), patience);
        xdotool({"key", "Tab"});
        QTRY_VERIFY_WITH_TIMEOUT(isLit(cabinet, "Level") && !isLit(cabinet, "Play"), patience);
        xdotool({"key", "Up", "Return", "F11"});
        QTRY_COMPARE_WITH_TIMEOUT(cabinet.size(), cabinet.screen()->size(), patience);
        QCOMPARE(cabinet.shown(), Screen::Playing);
        xdotool({"key", "space"});
        QTRY_VERIFY_WITH_TIMEOUT(cabinet.texts().contains("Victory"), patience);
        QTRY_VERIFY_WITH_TIMEOUT(isLit(cabinet, "Play again"), patience);
    }

    void aFingerAloneCanPlayAndPause()
    {
        Cabinet cabinet(packOf({easyLevel}), probeGl());
        QVERIFY(QTest::qWaitForWindowExposed(cabinet.surface()));
        QPointingDevice* screen = QTest::createTouchDevice();
        const auto tap = [&](const QRectF& area) {
            QTest::touchEvent(cabinet.surface(), screen).press(0, area.center().toPoint());
            QTest::touchEvent(cabinet.surface(), screen).release(0, area.center().toPoint());
        };
        tap(cabinet.rowOf("Play"));
        QCOMPARE(cabinet.shown(), Screen::Playing);
        tap(panelAreas(cabinet.menu(), cabinet.size()).whole);
        QCOMPARE(cabinet.shown(), Screen::Paused);
        tap(sliderTrack(cabinet.rowOf("Sounds")));
        QCOMPARE(cabinet.item("Sounds").value, "50");
        tap(cabinet.rowOf("Resume"));
        QVERIFY(cabinet.game().balls().front().held);
        tap(cabinet.rect());
        QTRY_COMPARE_WITH_TIMEOUT(cabinet.shown(), Screen::Over, patience);
    }

    void theMusicPlaysAndAnotherWindowPauses()
    {
        Microphone microphone;
        Cabinet cabinet(packOf({easyLevel}), probeGl());
        QTRY_VERIFY_WITH_TIMEOUT(microphone.peak() > 1000, patience);
        cabinet.click("Play");
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE_WITH_TIMEOUT(cabinet.shown(), Screen::Paused, patience);
    }

    void theProgramPlaysAFileOrSaysWhyNot()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("pack.carom"));
        QProcess game;
        game.start(CAROM_PROGRAM, {file.fileName(), "--play"});
        QVERIFY(game.waitForFinished(patience));
        QCOMPARE(game.exitCode(), 1);
        QVERIFY(game.readAllStandardError().contains("pack.carom"));

        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(writeCarom(packOf({easyLevel}, "Pinwheel")).c_str());
        file.close();
        game.start(CAROM_PROGRAM, {file.fileName(), "--play"});
        xdotool({"search", "--sync", "--onlyvisible", "--name", "Pinwheel", "windowactivate",
                 "--sync"});
        xdotool({"key", "End", "Return"});
        QVERIFY(game.waitForFinished(patience));
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
        QCOMPARE(game.exitCode(), 0);
    }
};

CAROM_TEST(ArcadeTest)
#include "ArcadeTest.moc"
