#include "tests/editor/support/PanelRig.h"
#include "tests/support/TestRegistry.h"

#include <QDoubleSpinBox>

using namespace carom;
using test::PropertiesRig;

class NumberFieldTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::system()); }

    void readsWhatIsTyped_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<double>("expected");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* locale, const char* typed, double expected,
                            const QString& shown) {
            QTest::addRow("%s %s", locale, typed) << locale << typed << expected << shown + " u/s";
        };
        row("de_DE", "1,5", 1.5, "1,5");
        row("de_DE", "1.5", 1.5, "1,5");
        row("de_DE", "1.500", 1.5, "1,5");
        row("de_DE", "1500", 1500, "1500");
        row("en_US", "1,5", 1.5, "1.5");
        row("en_US", "1.5 u/s", 1.5, "1.5");
        row("en_US", ".25", 0.25, "0.25");
        row("en_US", "99999", 2000, "2000");
        row("en_US", "-0", 0, "0");
        row("en_US", "1.2.3", 14, "14");
        row("en_US", "nan", 14, "14");
    }

    void readsWhatIsTyped()
    {
        QFETCH(QString, locale);
        QFETCH(QString, typed);
        QLocale::setDefault(QLocale(locale));
        const PropertiesRig rig;
        rig.enter("ball.speed", typed);
        QTEST(rig.value("ball.speed"), "expected");
        QTEST(rig.find<QDoubleSpinBox>("ball.speed").text(), "shown");
    }

    void decimalsInAWholeNumberAreRounded()
    {
        const PropertiesRig rig;
        rig.enter("rules.lives", "1,6");
        QCOMPARE(rig.value("rules.lives"), 2);
    }

    void focusRoundsNothing()
    {
        PropertiesRig rig;
        const double third = 1.0 / 3;
        rig.set("ball.radius", third);
        rig.panel.reveal("ball.radius");
        rig.key(Qt::Key_Return);
        rig.find("ball.radius.slider").setFocus();
        rig.panel.reveal("ball.speed");
        QVERIFY(rig.value("ball.radius") == third);
        QCOMPARE(rig.undoSteps(), 1);
    }

    void arrowKeysStepCleanlyAsOneUndoStep()
    {
        PropertiesRig rig;
        rig.panel.reveal("gravity.x");
        for (int presses = 0; presses < 3; ++presses)
            rig.key(Qt::Key_Up);
        QVERIFY(rig.value("gravity.x") == 0.3);
        QCOMPARE(rig.undoSteps(), 1);
    }

    void undoReachesTheDocument()
    {
        PropertiesRig rig;
        rig.enter("gravity.y", "-5");
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.value("gravity.y"), 0);
        QCOMPARE(rig.find<QDoubleSpinBox>("gravity.y").cleanText(), "0");
    }

    void undoTakesBackHalfTypedTextFirst()
    {
        PropertiesRig rig;
        rig.paint({0, 0});
        rig.type("gravity.y", "-5");
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.find<QDoubleSpinBox>("gravity.y").cleanText(), "0");
        QCOMPARE(rig.document.level().layout.at({0, 0}), 1);
    }

    void aShortcutActsOnWhatWasTyped()
    {
        PropertiesRig rig;
        double saved = 0;
        rig.panel.addAction("Save", QKeySequence::Save, [&] { saved = rig.value("gravity.y"); });
        rig.type("gravity.y", "-5");
        rig.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(saved, -5);
    }

    void escapeDropsWhatWasTyped()
    {
        PropertiesRig rig;
        rig.type("gravity.y", "-5");
        rig.key(Qt::Key_Escape);
        rig.key(Qt::Key_Tab);
        QCOMPARE(rig.undoSteps(), 0);
    }

    void otherEditsDoNotDisturbTyping()
    {
        PropertiesRig rig;
        rig.type("gravity.y", "-1.");
        rig.paint({0, 0});
        rig.set("gravity.x", 4);
        QTest::keyClicks(&rig.find("gravity.y"), "25\r");
        QCOMPARE(rig.value("gravity.y"), -1.25);
    }

    void halfTypedTextDoesNotReachAnotherLevel()
    {
        PropertiesRig rig;
        rig.addLevel();
        rig.type("gravity.y", "-5");
        rig.document.setLevelIndex(1);
        rig.key(Qt::Key_Tab);
        QCOMPARE(rig.value("gravity.y"), 0);
    }
};

CAROM_TEST(NumberFieldTest)
#include "NumberFieldTest.moc"
