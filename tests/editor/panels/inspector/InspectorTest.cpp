#include "editor/panels/inspector/Inspector.h"
#include "core/formats/files/PackFile.h"
#include "editor/fields/ArrowEditor.h"
#include "tests/core/support/Files.h"
#include "tests/editor/support/PanelRig.h"
#include "tests/support/TestRegistry.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QPushButton>

using namespace carom;

namespace {

/// Its objects are a floater, a barrier and a zone.
struct InspectorRig : test::PanelRig<Inspector> {
    InspectorRig() { document.reset(loadPack(test::testPack("arcade").toStdString())->pack); }

    const FieldObject& object(int index) const { return document.level().objects[index]; }
};

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void showsWhatWasTouchedLast()
    {
        InspectorRig rig;
        QVERIFY(rig.find("brick.name").isVisible());
        rig.document.selectObject(1);
        QVERIFY(rig.find("barrier.angle").isVisible());
        rig.document.choose(1, Layer::Drops);
        QVERIFY(rig.find("powerUp.name").isVisible());
        rig.document.selectObject(2);
        rig.document.edit("Delete", [](Pack& pack) { pack.levels[0].objects.pop_back(); });
        QVERIFY(rig.find("powerUp.name").isVisible());
        rig.document.selectObject(1);
        rig.document.reset({.levels = {{}}});
        QVERIFY(!rig.find("powerUp.name").isVisible() && !rig.find("barrier.x").isVisible());
    }

    void theEffectDecidesAPowerUpsRows()
    {
        InspectorRig rig;
        rig.document.choose(1, Layer::Drops);
        rig.enter("powerUp.amount.paddleWidth", "2.5");
        rig.enter("powerUp.seconds", "4");
        const auto half = [&](Effect effect, double amount, double seconds) {
            return rig.document.pack().powerUp(1) ==
                   PowerUp{U'½', "Half", {0xe5484d}, effect, amount, seconds};
        };
        QVERIFY(half(Effect::PaddleWidth, 2.5, 4));
        rig.find<QComboBox>("powerUp.effect").setCurrentIndex(int(Effect::Split));
        QVERIFY(half(Effect::Split, 3, 0));
        QVERIFY(rig.find("powerUp.amount.split").isVisible());
        QVERIFY(!rig.find("powerUp.amount.paddleWidth").isVisible());
        QVERIFY(!rig.find("powerUp.seconds").isVisible());
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(half(Effect::PaddleWidth, 2.5, 4));
    }

    void hidesDropsInThisLevelAlone()
    {
        InspectorRig rig;
        rig.document.choose(3, Layer::Drops);
        rig.enter("powerUp.randomDrops", "0");
        rig.document.setLevelIndex(1);
        rig.enter("powerUp.randomDrops", "7");
        QVERIFY(rig.document.pack().levels[0].randomDrops == (std::map<Tile, int>{{2, 1}}));
        QVERIFY(rig.document.level().randomDrops == (std::map<Tile, int>{{3, 7}}));
    }

    void editsTheSelectedObjectAlone()
    {
        InspectorRig rig;
        Pack expected = rig.document.pack();
        expected.levels[0].objects[1].angle = 45;
        expected.levels[0].objects[2].gravity = {0, 20};
        rig.document.selectObject(0);
        rig.type("floater.radius", "9");
        rig.document.selectObject(1);
        rig.enter("barrier.angle", "45");
        rig.document.selectObject(2);
        const auto& arrow = rig.find<ArrowEditor>("zone.gravity.arrow");
        rig.drag(arrow, arrow.pointAt({-7, 11}), arrow.pointAt({0, 20}) - QPointF(0, 2));
        QVERIFY(rig.document.pack() == expected);
        QCOMPARE(rig.undoSteps(), 2);
    }

    void aFloaterGainsAndLosesPoints()
    {
        InspectorRig rig;
        rig.document.selectObject(0);
        rig.click("floater.path.add");
        QCOMPARE(rig.find<QDoubleSpinBox>("floater.path.x").value(), 19);
        rig.enter("floater.path.y", "5");
        rig.find<QComboBox>("floater.path.point").setCurrentIndex(0);
        rig.click("floater.path.remove");
        QVERIFY(rig.object(0).path == (Path{{{12, 13}}, {{19, 5}}}));
        for (int click = 0; click < 3; ++click)
            rig.click("floater.path.remove");
        QVERIFY(rig.object(0).path.empty() && !rig.find("floater.path.x").isVisible());
    }

    void whatAKindGrowsIsPickedFromThePalette()
    {
        InspectorRig rig;
        auto& button = rig.find<QPushButton>("brick.grows");
        QCOMPARE(button.text(), "Healer, Ghost bomb");
        for (const int kind : {1, 3}) {
            emit button.menu()->aboutToShow();
            button.menu()->actions().at(kind)->trigger();
        }
        QVERIFY(rig.document.pack().kind(1).grows == U"éx");
    }
};

CAROM_TEST(InspectorTest)
#include "InspectorTest.moc"
