#include "core/edits/PackEdits.h"
#include "core/edits/SettingEdits.h"
#include "editor/document/ShippedPacks.h"
#include "editor/panels/playtest/Lab.h"
#include "editor/play/PlayController.h"
#include "editor/viewport/Viewport.h"
#include "editor/window/MainWindow.h"
#include "editor/workspace/Workspace.h"
#include "tests/benchmarks/probe/UsualWay.h"
#include "tests/support/Memory.h"

#include <QApplication>
#include <QSignalSpy>
#include <QTest>
#include <QWindow>

#include <iostream>

using namespace carom;

namespace {

constexpr QSize viewSize(1280, 720);

void report(const char* name, double value)
{
    std::cout << name << ' ' << std::fixed << value << std::endl;
}

/// A hundred bricks in a row, of 1 by 0.5 with their gaps.
Pack wallOf(int bricks)
{
    constexpr int columns = 100;
    Pack pack = newPack();
    pack.levels[0].layout = CellGrid::made(columns, bricks / columns,
                                           [](Cell cell) { return Tile(2 + cell.row / 5 % 4); });
    for (const auto& [key, value] : {std::pair{"grid.brickWidth", 0.9},
                                     {"grid.brickHeight", 0.4},
                                     {"field.width", 100},
                                     {"field.height", 60}})
        changeSetting(pack, 0, setting(key), value, Scope::Pack);
    return pack;
}

void wait(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

template <typename View>
void waitForFrame(const View& view)
{
    QEventLoop loop;
    QObject::connect(&view, &View::frameDrawn, &loop, &QEventLoop::quit);
    loop.exec();
}

void reportFrames(const std::function<void()>& draw)
{
    std::vector<double> times;
    for (int frame = -5; frame < 41; ++frame) {
        QElapsedTimer timer;
        timer.start();
        draw();
        if (frame >= 0)
            times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    report("ms", times[times.size() / 2]);
    report("megabytes", test::residentMegabytes());
}

struct View {
    explicit View(Pack pack)
    {
        document.reset(std::move(pack));
        viewport.resize(viewSize);
        viewport.show();
        waitForFrame(viewport);
    }
    Document document;
    Stage stage{document};
    Viewport viewport{stage, probeGl()};
};

void usualFrames(int bricks, bool withGround)
{
    Document document;
    document.reset(wallOf(bricks));
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat::setDefaultFormat(viewportFormat());
    QWindow window;
    window.setSurfaceType(QSurface::OpenGLSurface);
    window.resize(viewSize);
    window.show();
    if (QTest::qWaitForWindowExposed(&window))
        reportFrames(test::showTheUsualWay(window, Stage(document).level(), withGround));
    // Qt3D takes longer to delete these entities than to draw them.
    std::_Exit(0);
}

void ourFrames(int bricks, Quality quality)
{
    View view(wallOf(bricks));
    view.stage.chooseQuality(quality);
    view.stage.showPreview(false);
    view.viewport.lookFrom(OrbitCamera::front);
    reportFrames([&view] {
        view.viewport.zoomBy(1.0005);
        waitForFrame(view.viewport);
    });
}

void campaign(int level)
{
    constexpr int seconds = 5;
    View view(shippedPack("campaign"));
    view.document.setLevelIndex(level - 1);
    AudioOutput audio;
    PlayController play(view.document, view.stage, view.viewport, audio);
    play.setAutoplay(true);
    play.start(PlayController::From::Start);
    wait(3000);
    int frames = 0;
    QObject::connect(&view.viewport, &Viewport::frameDrawn, &play, [&frames] { ++frames; });
    wait(seconds * 1000);
    report("framesASecond", double(frames) / seconds);
    report("quality", int(view.viewport.quality()));
}

void editor(int bricks)
{
    MainWindow window;
    window.show();
    window.document().reset(bricks > 0 ? wallOf(bricks) : shippedPack("samples"));
    // The first two are blank.
    QSignalSpy frames(&window.workspace(), &Workspace::frameDrawn);
    while (frames.size() < 3)
        frames.wait();
    report("firstFrameAt", double(QDeadlineTimer::current().deadline()));
    do
        wait(1000);
    while (window.findChild<Lab*>()->isBusy());
    const std::clock_t before = std::clock();
    wait(4000);
    report("idlePercent", 25.0 * double(std::clock() - before) / CLOCKS_PER_SEC);
    report("megabytes", test::residentMegabytes());
}

} // namespace

/// Takes one measurement of a real window for ViewBenchmark.cpp, in a process of its own so that
/// memory and the time to start can be told.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QString what = QApplication::arguments().value(1);
    const int number = QApplication::arguments().value(2).toInt();
    if (what == "usual" || what == "bricks")
        usualFrames(number, what == "usual");
    else if (what == "campaign")
        campaign(number);
    else if (what == "editor")
        editor(number);
    else
        ourFrames(number, Quality(what.toInt()));
}
