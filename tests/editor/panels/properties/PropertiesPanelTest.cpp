#include "tests/editor/support/PanelRig.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTextDocument>

using namespace carom;
using test::PropertiesRig;

namespace {

bool inFullView(const QWidget& widget)
{
    return widget.visibleRegion().boundingRect() == widget.rect();
}

} // namespace

class PropertiesPanelTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void everySettingCanBeRevealedInADock()
    {
        PropertiesRig rig;
        QVERIFY(rig.panel.minimumSizeHint().width() <= 320);
        for (const Setting& row : settingsTable()) {
            const QString key = QString::fromStdString(row.key);
            if (row.choices.size() == 1) {
                QVERIFY(!rig.panel.findChild<QWidget*>(key));
                continue;
            }
            rig.document.edit("Game", [&](Pack& pack) {
                pack.setPackValue(setting("mode"),
                                  double(row.onlyFor.value_or(GameMode::Breakout)));
            });
            rig.panel.reveal(row.key);
            const QWidget& editor = rig.find(key);
            QVERIFY2(editor.hasFocus() && inFullView(editor), row.key.c_str());
            QVERIFY(!editor.accessibleName().isEmpty());
            QTextDocument help;
            help.setHtml(editor.parentWidget()->toolTip());
            QCOMPARE(help.toPlainText(), row.help);
        }
        QCOMPARE(rig.undoSteps(), 1);
    }

    void bounceAndGravityAreSeenWithoutScrolling()
    {
        const PropertiesRig rig;
        for (const char* name : {"preset", "bounce.sideWalls.fan", "bounce.paddle.fan",
                                 "bounce.sideWalls.max", "gravity.arrow", "gravity.y"})
            QVERIFY2(inFullView(rig.find(name)), name);
    }

    void revealUnfoldsAGroup()
    {
        PropertiesRig rig;
        for (auto* heading : rig.panel.findChildren<QAbstractButton*>()) {
            if (heading->text() == "Rules")
                heading->click();
        }
        QCoreApplication::processEvents();
        QVERIFY(!rig.find("rules.lives").isVisible());
        rig.panel.reveal("rules");
        QVERIFY(inFullView(rig.find("rules.lives")));
    }

    void tabRunsDownThePanel()
    {
        const PropertiesRig rig;
        const auto top = [&] { return rig.panel.focusWidget()->mapTo(&rig.panel, QPoint()).y(); };
        rig.find("preset").setFocus();
        for (int presses = 0; !rig.find("gravity.y").hasFocus(); ++presses) {
            QVERIFY(presses < 35);
            const int before = top();
            rig.key(Qt::Key_Tab);
            QVERIFY(top() > before - 10);
        }
    }

    void scopeDecidesWhereAChangeGoes()
    {
        PropertiesRig rig;
        const auto& marker = rig.find<QAbstractButton>("gravity.y.override");
        rig.enter("gravity.y", "-3");
        QCOMPARE(rig.packValue("gravity.y"), -3);
        QVERIFY(!marker.isChecked());
        QCOMPARE(rig.document.undoStack().undoText(), "Change Gravity: Vertical");

        rig.click("scope.level");
        rig.enter("gravity.y", "-7");
        QCOMPARE(rig.value("gravity.y"), -7);
        QCOMPARE(rig.packValue("gravity.y"), -3);
        QVERIFY(marker.isChecked());

        rig.addLevel();
        rig.document.setLevelIndex(1);
        QCOMPARE(rig.find<QDoubleSpinBox>("gravity.y").value(), -3);
        QVERIFY(!marker.isChecked());
    }

    void markerTogglesTheOverride()
    {
        PropertiesRig rig;
        rig.click("gravity.x.override");
        rig.enter("gravity.x", "2");
        QCOMPARE(rig.value("gravity.x"), 2);
        QCOMPARE(rig.packValue("gravity.x"), 0);
        rig.click("gravity.x.override");
        QVERIFY(rig.document.level().overrides.empty());
        QCOMPARE(rig.find<QDoubleSpinBox>("gravity.x").value(), 0);
    }

    void resetGoesToThePackAndThenToTheDefault()
    {
        PropertiesRig rig;
        rig.set("ball.speed", 20);
        rig.click("ball.speed.override");
        rig.enter("ball.speed", "30");
        rig.click("ball.speed.reset");
        QCOMPARE(rig.value("ball.speed"), 20);
        rig.click("ball.speed.reset");
        QCOMPARE(rig.packValue("ball.speed"), 14);
        QVERIFY(!rig.find("ball.speed.reset").isVisible());
    }

    void resetForThisLevelLeavesThePackAlone()
    {
        PropertiesRig rig;
        rig.set("ball.speed", 20);
        rig.click("scope.level");
        rig.click("ball.speed.reset");
        QCOMPARE(rig.value("ball.speed"), 14);
        QCOMPARE(rig.packValue("ball.speed"), 20);
    }

    void presetsApplyAndAreRecognised()
    {
        PropertiesRig rig;
        auto& box = rig.find<QComboBox>("preset");
        QCOMPARE(box.currentText(), "Lively");
        box.setCurrentText("Heavy");
        QVERIFY(rig.packValue("gravity.y") < 0);
        QCOMPARE(rig.undoSteps(), 1);
        rig.set("gravity.x", 1);
        QCOMPARE(box.currentIndex(), -1);
        QCOMPARE(box.placeholderText(), "Custom");
        rig.document.undoStack().undo();
        QCOMPARE(box.currentText(), "Heavy");
    }

    void choicesFlagsAndSizesEdit()
    {
        PropertiesRig rig;
        rig.find<QComboBox>("field.floor").setCurrentText("Wall");
        rig.find<QAbstractButton>("paddle.enabled").click();
        rig.enter("columns", "9");
        rig.enter("rows", "9999");
        const Settings settings = rig.document.pack().settingsOf(rig.document.level());
        QCOMPARE(settings.field.floor, Floor::Wall);
        QVERIFY(!settings.paddle.enabled);
        QCOMPARE(rig.document.level().layout.columns(), 9);
        QCOMPARE(rig.document.level().layout.rows(), 512);
        QCOMPARE(rig.undoSteps(), 4);
    }

    void namesAreKeptAsTyped()
    {
        PropertiesRig rig;
        const QString name = "<b>x</b> & %1";
        rig.type("name", name);
        rig.type("author", "Zoë");
        rig.type("title", "Pack");
        QCOMPARE(rig.document.level().name, name.toStdString());
        QCOMPARE(rig.find<QLineEdit>("name").text(), name);
        QCOMPARE(rig.document.level().author, "Zoë");
        QCOMPARE(rig.document.pack().title, "Pack");
        QCOMPARE(rig.undoSteps(), 3);
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.document.undoStack().index(), 2);
        QCOMPARE(rig.find<QLineEdit>("title").text(), "");
    }

    void typingInTheMiddleOfANameKeepsTheCursor()
    {
        PropertiesRig rig;
        rig.type("name", "ad");
        rig.key(Qt::Key_Left);
        QTest::keyClicks(&rig.find("name"), "bc");
        QCOMPARE(rig.document.level().name, "abcd");
    }

    void wheelScrollsAndChangesNothing_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"gravity.y", "gravity.y.slider", "gravity.arrow",
                                 "bounce.sideWalls.mode", "bounce.ceiling.fan"})
            QTest::newRow(name) << name;
    }

    void wheelScrollsAndChangesNothing()
    {
        QFETCH(QString, name);
        PropertiesRig rig;
        const QWidget& widget = rig.find(name);
        const QPointF centre = widget.mapTo(&rig.panel, widget.rect().center());
        QWheelEvent wheel(centre, rig.panel.mapToGlobal(centre), {}, {0, -120}, {}, {},
                          Qt::NoScrollPhase, false);
        QSpontaneKeyEvent::setSpontaneous(&wheel);
        qApp->notify(rig.panel.windowHandle(), &wheel);
        QVERIFY(rig.panel.findChild<QScrollArea*>()->verticalScrollBar()->value() > 0);
        QVERIFY(!widget.hasFocus());
        QCOMPARE(rig.undoSteps(), 0);
    }
};

CAROM_TEST(PropertiesPanelTest)
#include "PropertiesPanelTest.moc"
