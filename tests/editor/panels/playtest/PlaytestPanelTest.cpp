#include "core/scene/Looks.h"
#include "editor/panels/levels/LevelsPanel.h"
#include "editor/panels/lists/PictureDelegate.h"
#include "editor/panels/playtest/Lab.h"
#include "editor/panels/playtest/PlotView.h"
#include "editor/panels/playtest/TuningPanel.h"
#include "editor/play/TimelinePanel.h"
#include "editor/widgets/NoticeBar.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QListView>
#include <QProgressBar>
#include <QSlider>
#include <QSpinBox>

using namespace carom;
using test::Editor;

namespace {

constexpr int patience = 120'000;
constexpr auto twoWalls =
    R"({"format": "carom", "version": 1, "levels": [{"layout": ["rrrrrrrrrrrrrr", ".............."]},
    {"layout": ["rrrrrrrrrrrrrr"], "paddle": {"width": 0.5}}, {"layout": ["rrrrrrrrrrrrrr"]}]})";

class Bench : public Editor {
public:
    Bench()
    {
        load(twoWalls);
        Lab::Options options = lab().options();
        options.games = 120;
        lab().setOptions(options);
    }

    Lab& lab() const { return *findChild<Lab*>(); }
    bool settles() const
    {
        return QTest::qWaitFor([this] { return !lab().isBusy(); }, patience);
    }
    size_t strokesIn(QRgb color) const
    {
        return std::ranges::count_if(
            workspace().stage().scene().strokes,
            [&](const Stroke& stroke) { return (stroke.color & RGB_MASK) == (color & RGB_MASK); });
    }
};

} // namespace

class PlaytestPanelTest : public QObject {
    Q_OBJECT

private slots:
    void itShowsOnlyTheLevelAsItIsNow()
    {
        Bench editor;
        QVERIFY(editor.settles());
        const Summary before = editor.lab().results().summary();
        editor.document().beginGesture();
        for (const double speed : {20, 30, 36})
            editor.set("ball.speed", speed);
        editor.document().endGesture();
        QVERIFY(editor.lab().results().games.empty());
        QVERIFY(editor.settles());
        QCOMPARE(editor.lab().results().summary().won, playtest(editor.lab().trial(), {})->won);
        QCOMPARE(editor.lab().previous()->results[1].summary().won, before.won);
        QVERIFY(editor.lab().results().summary().won < before.won);
    }

    void itRestsDuringPlay()
    {
        Bench editor;
        editor.run("play.toggle");
        QVERIFY(!editor.lab().isBusy());
        editor.run("play.toggle");
        QVERIFY(editor.lab().isBusy());
    }

    void aPinnedVariantIsFinishedOnTheSameSeeds()
    {
        Bench editor;
        const Trial first = editor.lab().trial();
        editor.run("playtest.pin");
        editor.set("paddle.width", 1);
        QVERIFY(editor.settles());
        Results expected;
        expected.extend(first, 120, {});
        QVERIFY(editor.lab().pinned()->results[1].games == expected.games);
    }

    void aHeatMapLiesOverTheBricks()
    {
        Bench editor;
        editor.run("view.preview");
        QVERIFY(editor.settles());
        editor.findChild<QComboBox*>("playtest.heat")->setCurrentIndex(1 + int(HeatKind::FallTime));
        double covered = 0;
        for (const Stroke& stroke : editor.workspace().stage().scene().strokes)
            covered += std::abs(stroke.from.y - 21.55) < 1e-9 ? stroke.to.x - stroke.from.x : 0;
        QCOMPARE(covered, 28.0);
    }

    void theCurveMarksASpikeAndLeadsToIt()
    {
        Bench editor;
        editor.findChild<QComboBox*>("playtest.chart")->setCurrentIndex(2);
        QVERIFY(editor.settles());
        QVERIFY(isSpike(editor.lab().levelRates().all(), 1));
        auto* plot = editor.findChild<PlotView*>("playtest.plot");
        QTest::mouseClick(plot, Qt::LeftButton, {}, plot->pixelOf({2, 0.5}));
        QCOMPARE(editor.document().levelIndex(), 1);
    }

    void aLostGamePlaysAsItWasCounted()
    {
        Bench editor;
        editor.set("ball.speed", 30);
        QVERIFY(editor.settles());
        const GameRecord lost = *exampleOf(editor.lab().results().games, Example::Lost);
        editor.run("playtest.lost");
        QTRY_VERIFY(editor.game().tick() > 3);
        editor.play().seek(1'000'000);
        QCOMPARE(editor.game().outcome(), Outcome::Lost);
        QCOMPARE(editor.game().time(), lost.seconds);
    }

    void aClickOnASweepAppliesItsValues()
    {
        Bench editor;
        editor.findChild<QDockWidget*>("dock.tuning")->raise();
        auto* second = editor.findChild<QComboBox*>("tuning.second");
        second->setCurrentIndex(second->findData("rules.lives"));
        for (const auto& [name, value] : {std::pair("tuning.first.from", 20),
                                          {"tuning.first.to", 36},
                                          {"tuning.second.from", 1},
                                          {"tuning.second.to", 2}})
            editor.findChild<QDoubleSpinBox*>(name)->setValue(value);
        const std::string before = editor.bytes();
        editor.findChild<QAbstractButton*>("tuning.sweep")->click();
        QTRY_VERIFY_WITH_TIMEOUT(!editor.findChild<TuningPanel*>()->isBusy(), patience);
        auto* plot = editor.findChild<PlotView*>("tuning.plot");
        for (const double speed : {24, 34}) {
            QTest::mouseClick(plot, Qt::LeftButton, {}, plot->pixelOf({speed, 2}));
            const Settings settings =
                editor.document().pack().settingsOf(editor.document().level());
            QCOMPARE(settings.ball.speed, speed);
            QCOMPARE(settings.rules.lives, 2);
        }
        editor.document().undoStack().setIndex(0);
        QCOMPARE(editor.bytes(), before);
    }

    void theTimelineWindsBackAndPlaysOn()
    {
        Bench editor;
        editor.run("play.toggle");
        editor.run("play.launch");
        uint64_t hash = 0;
        for (int tick = 1; tick <= 90; ++tick) {
            editor.run("play.step");
            hash = tick == 40 ? editor.game().hash() : hash;
        }
        editor.run("play.toggle");
        editor.findChild<QSlider*>("timeline.time")->setValue(40);
        QCOMPARE(editor.game().hash(), hash);

        QCOMPARE(editor.strokesIn(pathColor), 0U);
        editor.set("gravity.y", -9);
        QVERIFY(editor.strokesIn(pathColor) > 100 && editor.strokesIn(spreadColor) > 50);
        QCOMPARE(editor.play().recording()->length(), 90);
        editor.run("play.step");
        QCOMPARE(editor.game().settings().gravity.y, -9.0);
        QCOMPARE(editor.play().recording()->length(), 41);

        editor.run("timeline.backward");
        QTRY_VERIFY(editor.play().isPaused());
        QCOMPARE(editor.game().tick(), 0);
    }

    void aReplayOpensWithoutItsPack()
    {
        const QTemporaryDir folder;
        Bench editor;
        editor.play().watch({"expert"}, 4);
        editor.play().seek(1'000'000);
        const uint64_t last = editor.game().hash();
        editor.chooseNextFile(folder.filePath("won"));
        editor.run("timeline.save");
        editor.run("file.new");
        editor.findChild<TimelinePanel*>()->openReplay(folder.filePath("won.replay"));
        editor.play().seek(1'000'000);
        QCOMPARE(editor.game().hash(), last);
        QVERIFY(editor.workspace().notices().isHidden());

        QFile file(folder.filePath("won.replay"));
        QVERIFY(file.open(QIODevice::ReadWrite));
        const QByteArray bent = file.readAll().replace("\"seed\": \"4\"", "\"seed\": \"5\"");
        QVERIFY(file.seek(0) && file.write(bent) > 0 && file.flush());
        editor.findChild<TimelinePanel*>()->openReplay(file.fileName());
        QVERIFY(editor.workspace().notices().text().contains("diverges"));
    }

    void aRateIsComparedOnlyOnItsOwnSeeds()
    {
        Bench editor;
        int compared = 0;
        connect(&editor.lab(), &Lab::changed, this, [&] {
            if (const auto other = editor.lab().gamesToCompare(1)) {
                QCOMPARE(other->size(), editor.lab().results().games.size());
                ++compared;
            }
        });
        // The first variant has hardly been played when it becomes the previous one.
        editor.set("ball.speed", 30);
        QVERIFY(editor.settles());
        editor.lab().disconnect(this);
        QVERIFY(compared > 0);
        QCOMPARE(editor.lab().gamesToCompare(1).value().size(), 120U);
    }

    void whileItWaitsItDoesNotSayThatThereIsNothingToWin()
    {
        Bench editor;
        editor.run("file.new");
        const auto* plot = editor.findChild<PlotView*>("playtest.plot");
        QVERIFY(plot->text().contains("nothing to win"));
        editor.stroke({0, 0}, {3, 0});
        QVERIFY(!plot->text().contains("nothing to win"));
    }

    void anUnchangedLevelKeepsItsResultsAndTheListShowsThem()
    {
        Bench editor;
        QVERIFY(editor.settles());
        const auto games = editor.lab().results().games;
        const auto* levels = editor.findChild<LevelsPanel*>()->findChild<QListView*>()->model();
        const auto noteOf = [&](int row) {
            return levels->index(row, 0).data(PictureDelegate::noteRole).toString();
        };
        QCOMPARE(noteOf(0), QString("%1% won").arg(qRound(Summary::of(games).winRate() * 100)));
        const QString narrow = noteOf(1);
        QVERIFY(narrow.endsWith("% won") && narrow != noteOf(0));

        editor.document().setLevelIndex(2);
        editor.stroke({0, 0}, {3, 0}, Qt::RightButton);
        QCOMPARE(noteOf(1), narrow);
        QCOMPARE(noteOf(2), "");
        editor.document().setLevelIndex(0);
        QVERIFY(editor.lab().results().games == games);
    }

    void timeOutsShowApartWithTheirCause()
    {
        Bench editor;
        editor.load(
            R"({"format": "carom", "version": 1, "bricks": {"c": {"name": "<b>Core", "hits": 9, "heals": 1}},
            "levels": [{"layout": ["......c"], "rules": {"lives": 0}}]})");
        QVERIFY(editor.settles());
        QCOMPARE(editor.findChild<QLabel*>("playtest.times")->text(), "0% won, 100% timed out");
        QCOMPARE(editor.findChild<QLabel*>("playtest.insight")->accessibleName(),
                 "100% of games run out of time: “<b>Core” heals faster than it is hit");
        editor.findChild<QAbstractButton*>("playtest.insight.cells")->click();
        QVERIFY(editor.document().selectedCells() ==
                CellMask(editor.document().level().layout, std::vector<Cell>{{6, 0}}));
        editor.findChild<QAbstractButton*>("playtest.insight.watch")->click();
        QTRY_VERIFY(editor.game().tick() > 3);
    }

    void theChartOfRunsLeadsToWhereTheyEnd()
    {
        Bench editor;
        editor.findChild<QComboBox*>("playtest.chart")->setCurrentIndex(3);
        QVERIFY(editor.settles());
        const RunSummary runs = editor.lab().runs().value();
        QCOMPARE(runs.levels[0].passed, editor.lab().results().summary().won);
        QCOMPARE_LT(runs.levels[1].passed, runs.levels[0].passed / 2);
        auto* plot = editor.findChild<PlotView*>("playtest.plot");
        QTest::mouseClick(plot, Qt::LeftButton, {}, plot->pixelOf({2, 0.5}));
        QCOMPARE(editor.document().levelIndex(), 1);
    }

    void tuningGoesOnWhileAnotherLevelIsShown()
    {
        Bench editor;
        editor.findChild<QDockWidget*>("dock.tuning")->raise();
        QCOMPARE(editor.findChild<QDoubleSpinBox*>("tuning.first.from")->value(), 7);
        QCOMPARE(editor.findChild<QDoubleSpinBox*>("tuning.first.to")->value(), 28);
        editor.findChild<QAbstractButton*>("tuning.tune")->click();
        editor.document().setLevelIndex(1);
        const auto* tuning = editor.findChild<TuningPanel*>();
        QVERIFY(tuning->isBusy() &&
                editor.findChild<QProgressBar*>("tuning.progress")->isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(!tuning->isBusy(), patience);
        const Pack& pack = editor.document().pack();
        QCOMPARE_GT(pack.settingsOf(pack.levels[0]).ball.speed, 14);
        QCOMPARE(pack.settingsOf(pack.levels[1]).ball.speed, 14);
        QCOMPARE(editor.document().levelIndex(), 1);
    }

    void aSweepOfAKindCanBeStoppedAndEndsWithItsLevel()
    {
        Bench editor;
        auto* first = editor.findChild<QComboBox*>("tuning.first");
        first->setCurrentIndex(first->findData("bricks.r.hits"));
        const auto* tuning = editor.findChild<TuningPanel*>();
        const auto* verdict = editor.findChild<QLabel*>("tuning.verdict");
        editor.findChild<QAbstractButton*>("tuning.sweep")->click();
        editor.findChild<QAbstractButton*>("tuning.stop")->click();
        QVERIFY(!tuning->isBusy() && verdict->text().endsWith("Stopped."));
        editor.findChild<QAbstractButton*>("tuning.sweep")->click();
        editor.stroke({0, 1}, {3, 1});
        QVERIFY(!tuning->isBusy() && verdict->text().contains("the level has changed"));
    }
};

CAROM_TEST(PlaytestPanelTest)
#include "PlaytestPanelTest.moc"
