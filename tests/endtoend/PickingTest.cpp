#include "editor/viewport/Viewport.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QScreen>
#include <QSignalSpy>
#include <QWindow>

using namespace carom;
using test::Editor;

namespace {

constexpr auto wall = R"({"format": "carom", "version": 1,
    "bricks": {"b": {"color": "#2040ff"}, "r": {"color": "#ff0000"}},
    "levels": [{"layout": ["bbbbbbbbbbbbbb", "bbbbbbbbbbbbbb", "bbbbbbbbbbbbbb", "bbbbbbbbbbbbbb"]}]})";
constexpr auto tower =
    R"({"format": "carom", "version": 1, "levels": [{"mode": "helix", "layout": ["xxxxxxxx", "xxxxxxxx"]}]})";

/// The middle of the pixels of a strong red, in those of the screen.
std::optional<QPoint> redSpot(const Viewport& viewport)
{
    const QImage picture = viewport.screen()->grabWindow(viewport.surface()->winId()).toImage();
    QPoint sum;
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QRgb pixel = picture.pixel(x, y);
            if (qRed(pixel) > 130 && qRed(pixel) > 3 * std::max(qGreen(pixel), qBlue(pixel))) {
                sum += QPoint(x, y);
                ++count;
            }
        }
    }
    return count > 8 ? std::optional(sum / count) : std::nullopt;
}

/// On a busy machine the screen may still show a frame from before the window was laid out.
QPoint settledRedSpot(Editor& editor)
{
    std::optional<QPoint> spot;
    for (int alike = 0; alike < 3;) {
        QSignalSpy frames(&editor.workspace(), &Workspace::frameDrawn);
        editor.workspace().stage().invalidate();
        if (!frames.wait(60'000))
            qFatal("The view has stopped drawing");
        QTest::qWait(50);
        const std::optional<QPoint> now = redSpot(*editor.workspace().viewport());
        alike = std::exchange(spot, now) == now ? alike + 1 : 0;
    }
    return spot.value_or(QPoint());
}

} // namespace

class PickingTest : public QObject {
    Q_OBJECT

private slots:
    /// Each corner brick is found in a screenshot and clicked with the real pointer.
    void theBrickThatIsSeenIsPicked()
    {
        Editor editor(probeGl());
        Viewport& viewport = *editor.workspace().viewport();
        editor.grid().hide();
        editor.load(wall);
        editor.run("view.preview");
        editor.run("tool.eraser");
        for (const Cell corner : {Cell{0, 0}, Cell{13, 0}, Cell{0, 3}, Cell{13, 3}}) {
            QTRY_VERIFY_WITH_TIMEOUT(!redSpot(viewport), 60'000);
            editor.document().edit("Mark", [&](Pack& pack) {
                pack.levels[0].layout = pack.levels[0].layout.painted({&corner, 1}, 2);
            });
            QTRY_VERIFY_WITH_TIMEOUT(redSpot(viewport), 60'000);
            const QPoint spot = settledRedSpot(editor);
            QProcess::execute(
                "xdotool", {"mousemove", "--window", QString::number(viewport.surface()->winId()),
                            QString::number(spot.x()), QString::number(spot.y()), "click", "1"});
            QTRY_COMPARE_WITH_TIMEOUT(editor.document().level().layout.at(corner), noTile, 20'000);
        }
        QCOMPARE(editor.document().level().layout.cellsHolding(noTile).size(), 4U);
    }

    void aPlatformIsPickedOnItsTop()
    {
        Editor editor(probeGl());
        editor.load(tower);
        editor.run("view.preview");
        Viewport& viewport = *editor.workspace().viewport();
        QSignalSpy frames(&viewport, &Viewport::frameDrawn);
        QVERIFY(frames.wait(60'000));
        editor.run("tool.eraser");
        const Box platform = editor.workspace().stage().level().bricks().lattice().brickBox({7, 1});
        QTest::mouseClick(viewport.surface(), Qt::LeftButton, {},
                          viewport.pixelOf({platform.centre().x, platform.high.y}).toPoint());
        QVERIFY(editor.document().level().layout.cellsHolding(noTile) == std::vector({Cell{7, 1}}));
    }
};

CAROM_TEST(PickingTest)
#include "PickingTest.moc"
