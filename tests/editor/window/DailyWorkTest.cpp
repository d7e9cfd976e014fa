#include "editor/common/Languages.h"
#include "editor/common/ShippedNames.h"
#include "editor/common/Texts.h"
#include "editor/document/ShippedPacks.h"
#include "editor/panels/levels/LevelsPanel.h"
#include "editor/panels/palette/PalettePanel.h"
#include "editor/panels/palette/PaletteTabs.h"
#include "editor/widgets/MarkedSlider.h"
#include "editor/widgets/NoticeBar.h"
#include "tests/core/support/Files.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QDockWidget>
#include <QListView>
#include <QScreen>

namespace carom::test {

class DailyWorkTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        speak("en");
        QLocale::setDefault(QLocale::system());
    }

    void aLevelThatWasJustAddedCanBeRenamed()
    {
        Editor editor;
        editor.findChild<LevelsPanel*>()->findChild<QAction*>("add")->trigger();
        QTest::keyClick(editor.windowHandle(), Qt::Key_F2);
        QTest::keyClicks(editor.focusWidget(), "Boss");
        QTest::keyClick(editor.focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(editor.document().level().name, "Boss");
    }

    /// 1920 by 1080 at 200%, less a title bar and a task bar.
    void theWindowFitsASmallScreen()
    {
        for (const char* language : {"en", "de", "es"}) {
            speak(language);
            const MainWindow editor(GlSupport::None);
            const QSize least = editor.minimumSizeHint();

            QVERIFY2(
                least.width() <= 950 && least.height() <= 500,
                qPrintable(
                    QString("%1: %2 by %3").arg(language).arg(least.width()).arg(least.height())));
            QVERIFY(editor.width() <=
                    std::max(editor.screen()->availableSize().width(), least.width()));
        }
    }

    void numbersAndShippedNamesFollowTheLanguage()
    {
        speak("de");
        QCOMPARE(QString("%L1").arg(1000), "1.000");
        for (const char* name : {"campaign", "towers", "clockwork", "samples"}) {
            const Pack pack = shippedPack(name);
            QVERIFY(displayName(pack, pack.title).toStdString() != pack.title);
            for (int level = 0; level < std::ssize(pack.levels); ++level) {
                // These are German words too.
                const std::string& own = pack.levels[level].name;
                QVERIFY2(levelTitle(pack, level).toStdString() != own || own == "Regatta" ||
                             own == "Meteor",
                         own.c_str());
            }
        }
        const Pack mine{.title = "Mine", .levels = {{.name = "Cogs"}}};
        QCOMPARE(levelTitle(mine, 0), "Cogs");
    }

    void eachLayoutHasAKeyAndOneViewCanBeAlone()
    {
        Editor editor;
        const auto shown = [&](const char* name) {
            return editor.findChild<QDockWidget*>(QString("dock.") + name)->isVisible();
        };
        QTest::keyClick(editor.windowHandle(), Qt::Key_7);
        QVERIFY(shown("palette") && !shown("properties") && !shown("playtest"));
        QTest::keyClick(editor.windowHandle(), Qt::Key_8);
        QVERIFY(!shown("palette") && shown("properties") && shown("playtest"));
        QTest::keyClick(editor.windowHandle(), Qt::Key_9);
        QVERIFY(shown("levels") && !shown("properties") && shown("timeline"));
        QTest::keyClick(editor.windowHandle(), Qt::Key_0);
        QTRY_COMPARE(editor.grid().width(), editor.width());
        QTest::keyClick(editor.windowHandle(), Qt::Key_0);
        QVERIFY(shown("levels") && !shown("properties"));
    }

    void thePreviewStepsBackForABrushAndTheGroundHasTheCells()
    {
        Editor editor;
        Stage& stage = editor.workspace().stage();
        const auto boldLines = [&] {
            return std::ranges::count_if(stage.scene().strokes, [](const Stroke& line) {
                return line.color != handleColor && alphaOf(line.color) > 0.7;
            });
        };
        QVERIFY(boldLines() > 0);
        editor.stroke({0, 0}, {3, 0});
        QCOMPARE(boldLines(), 0);
        QTRY_VERIFY_WITH_TIMEOUT(boldLines() > 0, 30'000);

        const QImage ground = stage.scene().linedGround;
        const Box cell = stage.level().bricks().lattice().cellBox({5, 5});
        const auto lightAt = [&](double x) {
            const double scale = ground.width() / stage.scene().board.size().x;
            return qGray(ground.pixel(int(x * scale),
                                      int((stage.scene().board.high.y - cell.centre().y) * scale)));
        };
        QVERIFY(lightAt(cell.low.x) > lightAt(cell.centre().x) + 15);
    }

    void aKindsTextureShowsInThePaletteAndThumbnails()
    {
        const QTemporaryDir folder;
        QImage green(8, 8, QImage::Format_RGB32);
        green.fill(Qt::green);
        QVERIFY(green.save(folder.filePath("green.png")));
        Editor editor;
        editor.load(
            R"({"format": "carom", "version": 1, "levels": [{"layout": ["x"], "grid": {"brickWidth": 27, "brickHeight": 18}}]})");
        QVERIFY(editor.document().save(folder.filePath("pack.carom")));
        const Tile tile = editor.document().level().layout.at({0, 0});
        editor.document().edit("",
                               [&](Pack& pack) { pack.bricks[tile - 1].texture = "green.png"; });
        const auto middleOf = [](const QWidget* panel, int row) {
            const auto picture = panel->findChild<QListView*>()
                                     ->model()
                                     ->index(row, 0)
                                     .data(Qt::DecorationRole)
                                     .value<QImage>();
            return picture.pixelColor(picture.rect().center());
        };
        QCOMPARE(middleOf(editor.findChild<LevelsPanel*>(), 0), Qt::green);
        QCOMPARE(middleOf(editor.findChild<QWidget*>("dock.palette")
                              ->findChild<PaletteTabs*>()
                              ->palettes()
                              .front(),
                          tile - 1),
                 Qt::green);
    }

    void theTimelineMarksWhatHappenedAndKeysJumpThere()
    {
        Editor editor;
        editor.load(
            R"({"format": "carom", "version": 1, "levels": [{"layout": ["x"], "gravity": {"y": -200}, "paddle": {"enabled": false}}]})");
        editor.run("play.toggle");
        while (editor.game().lives() == 3 && editor.game().time() < 10) {
            editor.play().setPaused(false);
            editor.play().trigger();
            editor.play().stepOnce();
        }
        const int64_t lost = editor.game().tick();
        for (int tick = 0; tick < 5; ++tick)
            editor.play().stepOnce();
        editor.set("gravity.x", 1);
        editor.play().stepOnce();
        editor.play().stepOnce();
        const auto& marks = editor.findChild<MarkedSlider*>()->marks();
        QCOMPARE(marks.size(), 2U);
        QCOMPARE(marks[0].text, "A life is lost");
        QCOMPARE(marks[1].text, "A setting is changed");
        for (const auto& [key, tick] : {std::pair{Qt::Key_Comma, lost + 5},
                                        {Qt::Key_Comma, lost},
                                        {Qt::Key_Period, lost + 5}}) {
            QTest::keyClick(editor.windowHandle(), key, Qt::ControlModifier);
            QCOMPARE(editor.game().tick(), tick);
        }
    }

    void theReportIsMadeFromTheEditor()
    {
        const QTemporaryDir folder;
        Editor editor;
        editor.document().reset(shippedPack("samples"));
        editor.chooseNextFile(folder.filePath("report"));
        editor.run("lab.report");
        QTRY_VERIFY_WITH_TIMEOUT(editor.workspace().notices().text().contains("report.html"),
                                 60'000);
        const QByteArray page = contentsOf(folder.filePath("report.html"));
        for (const Level& level : editor.document().pack().levels)
            QVERIFY(page.contains(level.name.c_str()));
    }
};

CAROM_TEST(DailyWorkTest)

} // namespace carom::test

#include "DailyWorkTest.moc"
