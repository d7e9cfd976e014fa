#include "core/formats/qt/runs/RunsFile.h"
#include "core/publish/WebGame.h"
#include "editor/exchange/PublishDialog.h"
#include "editor/menus/FileCommands.h"
#include "editor/panels/playtest/Lab.h"
#include "editor/panels/testers/FitDialog.h"
#include "editor/panels/testers/Testers.h"
#include "editor/widgets/NoticeBar.h"
#include "tests/core/support/Files.h"
#include "tests/core/support/Testing.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace carom::test {

class TestersPanelTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    void drop(Editor& editor) const
    {
        editor.load(
            "{\"format\": \"carom\", \"version\": 1, \"levels\": [{\"layout\": [\"rrrrrrrrrrrrrr\"]}]}");
        std::vector<TesterGame> games;
        for (uint64_t seed = 1; seed <= 5; ++seed)
            games.push_back(testerGame(editor.document().pack(), 0, {}, seed, 20));
        QVERIFY(editor.document().save(m_folder.filePath("pack.carom")));
        QVERIFY(writeFile(m_folder.filePath("a.RUNS"), writeRuns(games, "Ann").value().c_str()));
        editor.files().askAndOpen({m_folder.filePath("a.RUNS")});
    }

private slots:
    void droppedGamesAreShownWatchedAndRemembered()
    {
        Editor editor;
        drop(editor);
        auto* table = editor.findChild<QTreeWidget*>("testers.table");
        QTRY_COMPARE(table->topLevelItemCount(), 1);
        QCOMPARE(table->topLevelItem(0)->text(2), "5");
        QTRY_VERIFY(table->topLevelItem(0)->text(4).contains('%'));
        const size_t strokes = editor.workspace().stage().scene().strokes.size();
        editor.findChild<QComboBox*>("testers.heat")->setCurrentIndex(1);
        QVERIFY(editor.workspace().stage().scene().strokes.size() > strokes + 50);

        emit table->itemActivated(table->topLevelItem(0)->child(1), 0);
        QCOMPARE(editor.play().recording()->replay().seed, 2U);
        editor.play().stop();
        editor.set("ball.speed", 20);
        QTRY_COMPARE(table->topLevelItem(0)->text(0), "Set apart: 5 games");
        QVERIFY(table->topLevelItem(0)->child(0)->text(0).contains("has been changed since"));

        editor.document().reset(editor.document().pack());
        QCOMPARE(table->topLevelItemCount(), 0);
        QVERIFY(editor.files().open(m_folder.filePath("pack.carom")));
        QTRY_COMPARE(table->topLevelItemCount(), 1);

        QVERIFY(writeFile(m_folder.filePath("bad.runs"), "{"));
        editor.files().askAndOpen({m_folder.filePath("bad.runs")});
        QTRY_VERIFY(editor.workspace().notices().text().contains("bad.runs"));
    }

    void aFittedPlayerJoinsTheLabInOneUndoStep()
    {
        Editor editor;
        drop(editor);
        QTRY_VERIFY(editor.findChild<QAction*>("testers.fit")->isEnabled());
        editor.onNext<FitDialog>([](FitDialog* dialog) {
            auto* save = dialog->findChild<QPushButton*>("fit.save");
            save->click();
            return save->isEnabled();
        });
        editor.run("testers.fit");
        const Lab& lab = *editor.findChild<Lab*>();
        QCOMPARE(lab.trial().player,
                 Contestant({"Testers", editor.document().pack().players.at(0).skill}));
        editor.document().undoStack().undo();
        QCOMPARE(lab.playerCount(), 3);
    }

    void onlyAWholeGameByHandIsTheDesignersOwn()
    {
        Editor editor;
        editor.load(
            "{\"format\": \"carom\", \"version\": 1, \"levels\": [{\"layout\": [\"r\"], \"grid\": {\"brickWidth\": 26, \"offsetLeft\": 1, \"offsetTop\": 18}}]}");
        auto* testers = editor.findChild<Testers*>();
        testers->setWanted(true);
        for (const bool automatic : {true, false}) {
            editor.play().setAutoplay(automatic);
            editor.play().start(PlayController::From::Start);
            editor.play().trigger();
            QTRY_COMPARE(editor.game().outcome(), Outcome::Won);
        }
        QTRY_VERIFY(!testers->isBusy());
        QCOMPARE(testers->games()->size(), 1U);
        QCOMPARE(testers->report().levels.at(0).results.summary().won, 1);
        QVERIFY(writeRuns(*testers->games(), "").has_value());
    }

    void publishWritesAPageAndOffersToOpenIt()
    {
        if (!checkWebPlayer())
            QSKIP("This build has no web player");
        Editor editor;
        drop(editor);
        PublishDialog dialog(editor.document(), &editor);
        dialog.show();
        dialog.findChild<QLineEdit*>("publish.path")->setText("out.zip");
        dialog.findChild<QPushButton*>("publish.publish")->click();
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QPushButton*>("publish.open")->isEnabled(),
                                 60'000);
        QVERIFY(contentsOf(m_folder.filePath("out.zip")).startsWith("PK"));
    }
};

CAROM_TEST(TestersPanelTest)

} // namespace carom::test

#include "TestersPanelTest.moc"
