#include "editor/panels/inspector/BrickKindPanel.h"
#include "core/edits/PaletteEdits.h"
#include "editor/fields/FanEditor.h"
#include "tests/editor/support/PanelRig.h"
#include "tests/support/TestRegistry.h"

#include <QColorDialog>
#include <QDoubleSpinBox>
#include <QLineEdit>

using namespace carom;

namespace {

struct KindRig : test::PanelRig<BrickKindPanel> {
    const BrickKind& kind() const { return document.pack().kind(document.brush()); }
};

} // namespace

class BrickKindPanelTest : public QObject {
    Q_OBJECT

private slots:
    void editsTheBrushAlone()
    {
        KindRig rig;
        rig.document.setBrush(2);
        Pack expected = rig.document.pack();
        expected.bricks[1] = {.key = U'é',
                              .name = "<i>Ice</i>",
                              .color = {0x00ccff},
                              .hits = 4,
                              .score = -5,
                              .indestructible = true};
        rig.enter("brick.name", "<i>Ice</i>");
        rig.enter("brick.key", "é");
        rig.enter("brick.color", "0cf");
        rig.enter("brick.hits", "4");
        rig.enter("brick.score", "-5");
        rig.find<QAbstractButton>("brick.indestructible").click();
        QVERIFY(rig.document.pack() == expected);
        QCOMPARE(rig.undoSteps(), 6);
    }

    void followsTheBrush()
    {
        KindRig rig;
        rig.type("brick.hits", "9");
        rig.document.setBrush(7);
        QCOMPARE(rig.find<QLineEdit>("brick.name").text().toStdString(), rig.kind().name);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.find<QDoubleSpinBox>("brick.hits").value(), rig.kind().hits);
        QCOMPARE(rig.undoSteps(), 0);
    }

    void refusesBadText_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("typed");
        QTest::newRow("taken key") << "brick.key" << QString("#");
        QTest::newRow("empty cell") << "brick.key" << QString(".");
        QTest::newRow("two characters") << "brick.key" << QString("xy");
        QTest::newRow("no colour") << "brick.color" << QString("#12");
    }

    void refusesBadText()
    {
        QFETCH(QString, name);
        QFETCH(QString, typed);
        KindRig rig;
        int refusals = 0;
        connect(&rig.document, &Document::refused, this, [&] { ++refusals; });
        const QString before = rig.find<QLineEdit>(name).text();
        rig.enter(name, typed);
        QCOMPARE(refusals, 1);
        QCOMPARE(rig.find<QLineEdit>(name).text(), before);
        QCOMPARE(rig.undoSteps(), 0);
    }

    void theColourDialogActsLiveAndCanBeCancelled()
    {
        KindRig rig;
        const auto choose = [&](QRgb first, QRgb second) {
            rig.click("brick.color.button");
            auto* dialog = rig.panel.findChildren<QColorDialog*>().last();
            dialog->setCurrentColor(first);
            dialog->setCurrentColor(second);
            return dialog;
        };
        choose(0x111111, 0x123456)->accept();
        QColorDialog* dialog = choose(0x222222, 0x654321);
        QCOMPARE(rig.kind().color.rgb, 0x654321U);
        dialog->reject();
        QCOMPARE(rig.kind().color.rgb, 0x123456U);
        QCOMPARE(rig.undoSteps(), 1);
    }

    void aKindCanHaveItsOwnRule()
    {
        KindRig rig;
        rig.panel.resize(320, 1000);
        const auto& fan = rig.find<FanEditor>("brick.bounce.fan");
        QVERIFY(!fan.isVisible());
        rig.find<QAbstractButton>("brick.bounce").click();
        QTRY_VERIFY(fan.visibleRegion().boundingRect().height() == fan.sizeHint().height());
        rig.drag(fan, fan.pointAt(60), fan.pivot() + QPointF(100, -100));
        QVERIFY(rig.kind().bounce == (BounceRule{BounceMode::Clamp, 0, 45}));
        rig.enter("brick.bounce.min", "70");
        QVERIFY(rig.kind().bounce == (BounceRule{BounceMode::Clamp, 70, 70}));
        rig.enter("brick.bounce.max", "20");
        QVERIFY(rig.kind().bounce == (BounceRule{BounceMode::Clamp, 20, 20}));
        rig.find<QAbstractButton>("brick.bounce").click();
        QVERIFY(!rig.kind().bounce);
    }

    void anEmptyPaletteHasNothingToEdit()
    {
        KindRig rig;
        rig.document.edit("Clear", [](Pack& pack) {
            while (!pack.bricks.empty())
                removeBrickKind(pack, 1);
        });
        QVERIFY(!rig.find("brick.name").isVisible());
        rig.document.undoStack().undo();
        QVERIFY(rig.find("brick.name").isVisible());
    }
};

CAROM_TEST(BrickKindPanelTest)
#include "BrickKindPanelTest.moc"
