#include "editor/document/ShippedPacks.h"
#include "editor/panels/properties/ScopeSwitch.h"
#include "tests/editor/support/PanelRig.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QDoubleSpinBox>
#include <QStatusBar>

namespace carom::test {

class FindingPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void aSearchLeavesTheRowsThatMatch()
    {
        const PropertiesRig rig;
        rig.find<QLineEdit>("properties.search").setText("PADDLE wid");
        QVERIFY(rig.find("paddle.width").isVisible());
        QVERIFY(!rig.find("paddle.height").isVisible());
        QVERIFY(!rig.find("field.width").isVisible());
        rig.find<QLineEdit>("properties.search").setText("ceiling max");
        QVERIFY(rig.find("bounce.ceiling.max").isVisible());
        rig.find<QLineEdit>("properties.search").clear();
        QVERIFY(rig.find("field.width").isVisible());
        QVERIFY(!rig.find("helix.gravity").isVisible());
    }

    void theFilterLeavesWhatDiffersFromThePack()
    {
        PropertiesRig rig;
        rig.document.edit("",
                          [](Pack& pack) { pack.levels[0].overrides[&setting("gravity.y")] = -2; });
        rig.click("properties.own");
        QVERIFY(rig.find("gravity.y").isVisible());
        QVERIFY(!rig.find("gravity.x").isVisible());
        QVERIFY(!rig.find("name").isVisible());
        rig.panel.reveal("paddle.width");
        QVERIFY(rig.find("paddle.width").isVisible());
    }

    void aZeroThatIsNoAmountReadsAsAWord()
    {
        const PropertiesRig rig;
        const auto& field = rig.find<QDoubleSpinBox>("paddle.maxSpeed");
        QCOMPARE(field.text(), "No limit");
        rig.enter("paddle.maxSpeed", "30");
        QCOMPARE(rig.value("paddle.maxSpeed"), 30.0);
        rig.enter("paddle.maxSpeed", "no limit");
        QCOMPARE(rig.value("paddle.maxSpeed"), 0.0);
        QCOMPARE(field.text(), "No limit");
        QVERIFY(rig.find<QDoubleSpinBox>("gravity.x").text().startsWith('0'));
    }

    void severalLevelsStartAtThisLevelUntilAChoiceIsMade()
    {
        Document document;
        const ScopeSwitch first(document);
        QVERIFY(first.scope() == Scope::Pack);
        document.reset(shippedPack("samples"));
        QVERIFY(first.scope() == Scope::Level);
        first.findChild<QAbstractButton*>("scope.pack")->click();
        QVERIFY(ScopeSwitch(document).scope() == Scope::Pack);
    }

    void anEditOfThePackSaysHowManyLevelsItChanged()
    {
        Editor editor;
        editor.load(
            R"({"format": "carom", "version": 1, "defaults": {"gravity": {"x": 1}}, "levels": [
        {"layout": []}, {"layout": [], "gravity": {"y": -1}}, {"layout": []}]})");
        QCOMPARE(editor.statusBar()->currentMessage(), "");
        editor.set("gravity.y", -3);
        QCOMPARE(editor.statusBar()->currentMessage(), "That changed 2 of the pack's 3 levels.");

        editor.statusBar()->clearMessage();
        editor.document().beginGesture();
        editor.document().reset(shippedPack("samples"));
        QCOMPARE(editor.statusBar()->currentMessage(), "");
    }
};

CAROM_TEST(FindingPropertiesTest)

} // namespace carom::test

#include "FindingPropertiesTest.moc"
