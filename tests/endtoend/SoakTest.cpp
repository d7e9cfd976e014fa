#include "core/base/Random.h"
#include "editor/art/Quality.h"
#include "editor/document/ShippedPacks.h"
#include "editor/panels/playtest/Lab.h"
#include "tests/endtoend/Patience.h"
#include "tests/support/Editor.h"
#include "tests/support/Memory.h"
#include "tests/support/TestRegistry.h"

#include <QDockWidget>
#include <QProcess>
#include <QSignalSpy>

using namespace carom;
using test::Editor;

namespace {

/// The sound device has a buffer of megabytes, and stays open after Stop for the fade.
bool isSoundDeviceClosed()
{
    QProcess streams;
    streams.start("pactl", {"list", "short", "sink-inputs"});
    return streams.waitForFinished() && streams.exitCode() == 0 && streams.readAll().isEmpty();
}

/// Does to the window what a restless designer might.
class Fidget {
public:
    Fidget() { m_editor.document().reset(shippedPack("samples")); }

    /// Says whether the 3D view still draws.
    bool playRound()
    {
        edit();
        QDockWidget* dock = oneOf(m_editor.findChildren<QDockWidget*>());
        dock->setFloating(true);
        m_editor.resize(1000 + below(380), 640 + below(220));
        m_editor.run(qPrintable("view.quality." + keyOf(oneOf(qualityChoices))));
        m_editor.run("play.toggle");
        m_editor.play().trigger();
        const bool drawn = drawsAFrame() && m_editor.play().game();
        m_editor.play().stop();
        dock->setFloating(false);
        Document& document = m_editor.document();
        document.setLevelIndex(below(int(document.pack().levels.size())));
        return drawn && drawsAFrame();
    }

    /// In a state that is always the same, since the canvas grows with the window and the quality.
    double heapAtRest()
    {
        m_editor.resize(1200, 700);
        m_editor.run("view.quality.low");
        m_editor.document().reset(shippedPack("samples"));
        const Lab* lab = m_editor.findChild<Lab*>();
        for (int frame = 0; frame < 10 || lab->isBusy(); ++frame)
            drawsAFrame();
        return test::heapMegabytes();
    }

private:
    int below(int count) { return int(m_random.bits() % count); }
    template <typename List>
    List::value_type oneOf(const List& list)
    {
        return list[below(int(list.size()))];
    }

    void edit()
    {
        const auto cell = [this] { return Cell{below(12), below(5)}; };
        m_editor.stroke(cell(), cell(), below(3) == 0 ? Qt::RightButton : Qt::LeftButton);
        m_editor.set("gravity.y", -below(6));
        if (below(4) == 0)
            m_editor.document().undoStack().undo();
    }

    bool drawsAFrame()
    {
        // The program's main loop would do this, and a test has none.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QSignalSpy frames(&m_editor.workspace(), &Workspace::frameDrawn);
        m_editor.workspace().stage().invalidate();
        return frames.wait(patience);
    }

    Editor m_editor{probeGl()};
    Random m_random{1};
};

} // namespace

class SoakTest : public QObject {
    Q_OBJECT

private slots:
    // With threads, Mesa's software renderer holds on to a varying number of dead textures.
    void initTestCase() { qputenv("LP_NUM_THREADS", "0"); }

    void memoryStaysFlat()
    {
        Fidget fidget;
        std::vector<double> heap;
        for (int round = 1; round <= 500; ++round) {
            QVERIFY2(fidget.playRound(), qPrintable(QString("Round %1").arg(round)));
            if (round % 100 == 0) {
                QTRY_VERIFY_WITH_TIMEOUT(isSoundDeviceClosed(), patience);
                heap.push_back(fidget.heapAtRest());
            }
        }
        qInfo() << "Megabytes on the heap after each 100 rounds:"
                << QList(heap.begin(), heap.end());
        // Caches fill in the first hundred rounds. A leak shows in every reading after them.
        const double growth = std::min(heap[3], heap[4]) - std::min(heap[0], heap[1]);
        QVERIFY(growth < 1);
    }
};

CAROM_TEST(SoakTest)
#include "SoakTest.moc"
