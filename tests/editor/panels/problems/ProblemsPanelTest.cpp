#include "editor/panels/problems/ProblemsPanel.h"
#include "editor/menus/FileCommands.h"
#include "editor/stage/Stage.h"
#include "tests/core/support/TiledFolder.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QDockWidget>
#include <QTreeView>

namespace carom::test {
namespace {

constexpr auto flawed = R"({"format": "carom", "version": 1,
    "bricks": {"r": {}, "#": {"indestructible": true}},
    "levels": [{"layout": ["r"]}, {"name": "<b>Vault", "layout": ["###.", "#r#.", "###r"]},
               {"layout": ["r"], "objects": [{"type": "floater", "x": 40, "y": 9}]}]})";

class Window : public Editor {
public:
    Window() { load(flawed); }

    ProblemsPanel& panel() const { return *findChild<ProblemsPanel*>(); }
    QTreeView& view() const { return *panel().findChild<QTreeView*>(); }
    QString title() const { return findChild<QDockWidget*>("dock.problems")->windowTitle(); }
    /// Once the checks have caught up; −1 if they never do.
    int rows() const
    {
        return QTest::qWaitFor([this] { return panel().upToDate(); }, 30'000)
                   ? view().model()->rowCount()
                   : -1;
    }
    void click(int row, int column) const
    {
        QTest::mouseClick(view().viewport(), Qt::LeftButton, {},
                          view().visualRect(view().model()->index(row, column)).center());
    }
};

} // namespace

class ProblemsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aClickShowsThePlace()
    {
        Window window;
        QCOMPARE(window.rows(), 2);
        QCOMPARE(window.title(), "Problems (2)");
        window.click(0, 1);
        QCOMPARE(window.document().levelIndex(), 1);
        QCOMPARE(window.document().selectedCells().cells(), (std::vector<Cell>{{1, 1}}));
        window.run("problems.next");
        QCOMPARE(window.document().levelIndex(), 2);
        QCOMPARE(window.document().selectedObject(), 0);
        QVERIFY(!window.document().isModified());
    }

    void fileWarningsAreListedAndAnUnknownKeyCanBeMadeAProperty()
    {
        const TiledFolder folder;
        folder.write(
            "typo.carom",
            "{\"format\": \"carom\", \"version\": 1, \"music\": \"gone.ogg\",\n\"levels\": [{\"gravty\": 1, \"layout\": [\"r\"]}]}");
        Window window;
        QVERIFY(window.files().open(folder.pathOf("typo.carom")));
        QCOMPARE(window.rows(), 2);
        const auto textAt = [&](int row, int column) {
            return window.view().model()->index(row, column).data().toString();
        };
        QCOMPARE(textAt(0, 1), "gravty: unknown key; did you mean \"gravity\"?");
        QVERIFY(textAt(1, 1).startsWith("typo.carom: music: there is no file"));
        window.click(1, 2);
        QCOMPARE(window.rows(), 1);
        QVERIFY(!window.document().isModified());
        QCOMPARE(textAt(0, 2), "Make It a Property");
        window.click(0, 2);
        QCOMPARE(window.document().level().properties.at("gravty"), "1");
        QCOMPARE(window.rows(), 0);
        window.run("edit.undo");
        QCOMPARE(window.rows(), 1);
    }

    void aFixIsOneUndoStep()
    {
        Window window;
        const std::string before = window.bytes();
        QCOMPARE(window.rows(), 2);
        window.click(0, 2);
        QCOMPARE(window.document().level().layout.at({1, 1}), noTile);
        QCOMPARE(window.rows(), 1);
        QCOMPARE(window.document().undoStack().count(), 1);
        window.document().undoStack().undo();
        QCOMPARE(window.bytes(), before);
        QCOMPARE(window.rows(), 2);
    }

    void anOvertakenFindingDoesNothing()
    {
        Window window;
        QCOMPARE(window.rows(), 2);
        window.document().edit("Remove", [](Pack& pack) { pack.levels.resize(1); });
        window.run("problems.next");
        window.run("problems.fix");
        QCOMPARE(window.document().undoStack().count(), 1);
        QCOMPARE(window.rows(), 0);
        QCOMPARE(window.title(), "Problems");
    }

    void onlyTheLastOfManyEditsCounts()
    {
        Window window;
        for (int edit = 0; edit < 50; ++edit)
            window.set("ball.radius", edit % 2 == 0 ? 0.3 : 0.04);
        QCOMPARE(window.rows(), 1);
    }

    void theHeightLineIsDrawn()
    {
        Window window;
        // The ball's top starts at 1.75 + 0.6, and rises by 14² / (2 × 20).
        const auto dashes = [&] {
            return std::ranges::count_if(
                window.workspace().stage().scene().strokes, [](const Stroke& stroke) {
                    return std::abs(stroke.from.y - 7.25) < 1e-9 && stroke.to.y == stroke.from.y;
                });
        };
        QCOMPARE(dashes(), 0);
        window.set("gravity.y", -20);
        QVERIFY(dashes() > 10);
    }
};

CAROM_TEST(ProblemsPanelTest)

} // namespace carom::test

#include "ProblemsPanelTest.moc"
