#include "core/edits/PackEdits.h"
#include "editor/panels/palette/PaletteTabs.h"
#include "editor/panels/palette/PowerUpPalette.h"
#include "editor/theme/Theme.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>

using namespace carom;

namespace {

bool inFullSight(const QWidget& window, const char* name)
{
    QCoreApplication::processEvents();
    const auto* widget = window.findChild<QWidget*>(name);
    return widget->visibleRegion().boundingRect() == widget->rect();
}

} // namespace

/// The panels in the whole window.
class DocksTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(Theme::Dark); }

    void theNameTheSpeedAndEveryFanFitASmallScreen()
    {
        const test::Editor editor;
        QCOMPARE(editor.size(), QSize(1280, 720));
        for (const char* name : {"bounce.sideWalls.fan", "bounce.objects.fan", "bounce.paddle.fan",
                                 "name", "ball.speed"})
            QVERIFY2(inFullSight(editor, name), name);
    }

    void thePaletteInFrontIsTheLayer()
    {
        test::Editor editor;
        auto* tabs = editor.findChild<PaletteTabs*>();
        QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {}, tabs->tabBar()->tabRect(1).center());
        QCOMPARE(editor.document().layer(), Layer::Drops);
        editor.document().setLayer(Layer::Bricks);
        QCOMPARE(tabs->currentIndex(), 0);
    }

    void anObjectRaisesTheInspectorAndABrickTakesItBack()
    {
        test::Editor editor;
        editor.document().edit("Add", [](Pack& pack) { return addObject(pack.levels[0], {}); });
        editor.document().selectObject(0);
        QTRY_VERIFY(inFullSight(editor, "floater.radius"));
        const auto* list =
            editor.findChild<PaletteTabs*>()->currentWidget()->findChild<QListView*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->currentIndex()).center());
        QTRY_VERIFY(inFullSight(editor, "brick.hits"));
    }

    void aPowerUpIsAddedFromTheStandardOnesAndDeletedWithItsDrops()
    {
        test::Editor editor;
        editor.load(R"({"format": "carom", "version": 1, "levels": [{"layout": ["rr"]}]})");
        Document& document = editor.document();
        auto* palette = editor.findChild<PowerUpPalette*>();
        palette->entryActions().first()->trigger();
        auto* menu = palette->findChild<QMenu*>();
        menu->actions().at(6)->trigger();
        menu->close();
        QVERIFY(document.pack().powerUps == std::vector{standardPowerUps()[6]});
        QCOMPARE(document.layer(), Layer::Drops);
        QTRY_VERIFY(inFullSight(editor, "powerUp.amount.missile"));

        document.edit("Hide", [](Pack& pack) {
            pack.levels[0].setGrid(Layer::Drops, CellGrid(2, 1, {1}));
            pack.levels[0].randomDrops[1] = 2;
        });
        palette->entryActions().last()->trigger();
        auto* question = palette->findChild<QMessageBox*>();
        QCOMPARE(question->text(), "Deleting “Missiles” also erases 3 drops in 1 level.");
        question->defaultButton()->click();
        QVERIFY(document.pack().powerUps.empty());
        QCOMPARE(document.level().dropCount(), 0);
    }
};

CAROM_TEST(DocksTest)
#include "DocksTest.moc"
