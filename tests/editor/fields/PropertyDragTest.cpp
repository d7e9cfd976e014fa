#include "editor/fields/ArrowEditor.h"
#include "editor/fields/FanEditor.h"
#include "editor/fields/ValueSlider.h"
#include "tests/editor/support/PanelRig.h"
#include "tests/support/TestRegistry.h"

using namespace carom;
using test::PropertiesRig;

namespace {

QPointF leftOf(const QWidget& slider)
{
    return {0, slider.height() / 2.0};
}

QPointF rightOf(const QWidget& slider)
{
    return {slider.width() - 1.0, slider.height() / 2.0};
}

} // namespace

class PropertyDragTest : public QObject {
    Q_OBJECT

private slots:
    void aSliderEditsLiveAsOneStep()
    {
        PropertiesRig rig;
        const auto& slider = rig.find<ValueSlider>("gravity.y.slider");
        rig.press(slider, leftOf(slider));
        QCOMPARE(rig.value("gravity.y"), -20);
        rig.move(slider, rightOf(slider));
        QCOMPARE(rig.value("gravity.y"), 20);
        rig.release();
        QVERIFY(!rig.document.inGesture());
        QCOMPARE(rig.undoSteps(), 1);

        rig.drag(slider, slider.pointAt(20), QRectF(slider.rect()).center());
        QCOMPARE(rig.value("gravity.y"), 0);
        QCOMPARE(rig.undoSteps(), 2);
    }

    void holdingAHandleKeepsAValueBeyondTheSlider()
    {
        PropertiesRig rig;
        rig.set("gravity.y", -123.456);
        const auto& slider = rig.find<ValueSlider>("gravity.y.slider");
        rig.press(slider, slider.pointAt(-20));
        rig.release();
        QCOMPARE(rig.value("gravity.y"), -123.456);
    }

    void aSliderWorksByKeyboard()
    {
        const PropertiesRig rig;
        rig.find("bounce.sideWalls.max.slider").setFocus();
        rig.key(Qt::Key_Right);
        QCOMPARE(rig.value("bounce.sideWalls.max"), 61);
    }

    void escapeCancelsADrag_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"gravity.y.slider", "gravity.arrow", "bounce.ceiling.fan"})
            QTest::newRow(name) << name;
    }

    void escapeCancelsADrag()
    {
        QFETCH(QString, name);
        PropertiesRig rig;
        bool stopped = false;
        rig.panel.addAction("Stop", Qt::Key_Escape, [&] { stopped = true; });
        const Pack before = rig.document.pack();
        const QWidget& widget = rig.find(name);
        rig.press(widget, {30, widget.height() / 2.0});
        rig.move(widget, {60, 5});
        QVERIFY(rig.document.pack() != before);
        rig.key(Qt::Key_Escape);
        rig.move(widget, {70, 10});
        rig.release();
        QVERIFY(rig.document.pack() == before);
        QCOMPARE(rig.undoSteps(), 0);
        QVERIFY(!stopped);
    }

    void undoInMidDrag()
    {
        PropertiesRig rig;
        const Pack first = rig.document.pack();
        rig.paint({0, 0});
        const QWidget& slider = rig.find("gravity.y.slider");
        rig.press(slider, leftOf(slider));
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.value("gravity.y"), 0);
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        rig.move(slider, rightOf(slider));
        rig.release();
        QCOMPARE(rig.value("gravity.y"), 20);
        QCOMPARE(rig.document.level().layout.at({0, 0}), noTile);
        rig.document.undoStack().setIndex(0);
        QVERIFY(rig.document.pack() == first);
    }

    void aDragStopsWhenAnotherLevelIsShown()
    {
        PropertiesRig rig;
        rig.addLevel();
        rig.click("scope.level");
        const QWidget& slider = rig.find("gravity.y.slider");
        rig.press(slider, leftOf(slider));
        rig.document.setLevelIndex(1);
        rig.move(slider, rightOf(slider));
        rig.release();
        QCOMPARE(rig.value("gravity.y"), 0);
    }

    void shrinkingAndGrowingInOneDragLosesNoBrick()
    {
        PropertiesRig rig;
        rig.paint({13, 0});
        rig.panel.reveal("columns");
        const QWidget& slider = rig.find("columns.slider");
        rig.press(slider, leftOf(slider));
        QCOMPARE(rig.document.level().layout.columns(), 1);
        rig.move(slider, rightOf(slider));
        rig.release();
        QCOMPARE(rig.document.level().layout.at({13, 0}), 1);
    }

    // The targets lie far out, where a pixel is a small part of a degree.
    void fanEdgesFollowThePointer()
    {
        PropertiesRig rig;
        const auto& fan = rig.find<FanEditor>("bounce.ceiling.fan");
        rig.drag(fan, fan.pointAt(60), fan.pivot() + QPointF(70, -70));
        QCOMPARE(rig.value("bounce.ceiling.max"), 45);
        rig.drag(fan, fan.pointAt(0), fan.pivot() + QPointF(-75, -130));
        QCOMPARE(rig.value("bounce.ceiling.min"), 30);
        rig.drag(fan, fan.pointAt(-45), fan.pivot() + QPointF(-100, 50));
        QCOMPARE(rig.value("bounce.ceiling.max"), 89);
        QCOMPARE(rig.undoSteps(), 3);
    }

    void anEdgePushesTheOtherOnlyWhileItIsPastIt()
    {
        PropertiesRig rig;
        rig.panel.reveal("ball.launch");
        const auto& fan = rig.find<FanEditor>("ball.launch.fan");
        rig.press(fan, fan.pointAt(15));
        rig.move(fan, fan.pivot() + QPointF(130, -75));
        QCOMPARE(rig.value("ball.launch.max"), 60);
        rig.move(fan, fan.pivot() + QPointF(75, -130));
        rig.release();
        QCOMPARE(rig.value("ball.launch.min"), 30);
        QCOMPARE(rig.value("ball.launch.max"), 45);
    }

    void aClosedFanOpensAgain()
    {
        PropertiesRig rig;
        rig.set("bounce.ceiling.max", 0);
        const auto& fan = rig.find<FanEditor>("bounce.ceiling.fan");
        rig.drag(fan, fan.pointAt(0), fan.pivot() + QPointF(70, -70));
        QCOMPARE(rig.value("bounce.ceiling.min"), 0);
        QCOMPARE(rig.value("bounce.ceiling.max"), 45);
    }

    void aClickOnAFanOnlyShowsItsRows()
    {
        PropertiesRig rig;
        const auto& fan = rig.find<FanEditor>("bounce.paddle.fan");
        QVERIFY(!rig.find("bounce.paddle.mode").isVisible());
        rig.drag(fan, fan.pointAt(30), fan.pointAt(30) + QPointF(1, 1));
        QVERIFY(rig.find("bounce.paddle.mode").isVisible());
        QCOMPARE(rig.undoSteps(), 0);
    }

    void draggingAMirrorMakesItAClamp()
    {
        PropertiesRig rig;
        const auto& fan = rig.find<FanEditor>("bounce.bricks.fan");
        rig.drag(fan, fan.pointAt(60), fan.pivot() + QPointF(70, -70));
        const BounceRule rule = rig.document.pack().settingsOf(rig.document.level()).bounce.bricks;
        QVERIFY(rule == (BounceRule{BounceMode::Clamp, 0, 45}));
        QCOMPARE(rig.undoSteps(), 1);
    }

    // Beyond the dial, the pull is the sliders' greatest: 20.
    void theArrowPointsWhereTheBallIsPulled()
    {
        PropertiesRig rig;
        const auto& arrow = rig.find<ArrowEditor>("gravity.arrow");
        const QPointF centre = arrow.pointAt({});
        const auto gravity = [&] {
            return QPointF(rig.value("gravity.x"), rig.value("gravity.y"));
        };
        rig.press(arrow, centre);
        rig.move(arrow, centre + QPointF(2, 80));
        QCOMPARE(gravity(), QPointF(0, -20));
        rig.move(arrow, centre + QPointF(60, -80));
        QCOMPARE(gravity(), QPointF(12, 16));
        rig.release();
        QCOMPARE(rig.undoSteps(), 1);
        rig.drag(arrow, arrow.pointAt(gravity()), centre + QPointF(1, 1));
        QCOMPARE(gravity(), QPointF());
    }
};

CAROM_TEST(PropertyDragTest)
#include "PropertyDragTest.moc"
