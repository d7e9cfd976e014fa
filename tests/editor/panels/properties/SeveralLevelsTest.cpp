#include "core/edits/SettingEdits.h"
#include "tests/editor/support/PanelRig.h"
#include "tests/support/TestRegistry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

using namespace carom;

namespace {

using Values = std::vector<double>;

/// Three levels, of which the first and the last are selected and differ.
struct Rig : test::PropertiesRig {
    Rig()
    {
        addLevel();
        addLevel();
        Pack pack = document.pack();
        changeSetting(pack, 2, setting("gravity.y"), -5, Scope::Level);
        changeSetting(pack, 2, setting("field.floor"), 1, Scope::Level);
        changeSetting(pack, 2, setting("paddle.enabled"), 0, Scope::Level);
        pack.levels[2].author = "Ada";
        document.reset(pack);
        document.selectLevels({0, 2}, 0);
    }

    Values all(const char* key) const
    {
        Values values;
        for (const Level& level : document.pack().levels)
            values.push_back(document.pack().value(level, setting(key)));
        return values;
    }

    QString shown(const char* key) const
    {
        const auto* line = find(key).findChild<QLineEdit*>();
        return line->text().isEmpty() ? line->placeholderText() : line->text();
    }
};

} // namespace

class SeveralLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void differingValuesAreMarked()
    {
        Rig rig;
        QCOMPARE(rig.shown("gravity.y"), "Mixed");
        QCOMPARE(rig.shown("columns"), "Mixed");
        QCOMPARE(rig.shown("rules.lives"), "3");
        QCOMPARE(rig.find<QLineEdit>("author").placeholderText(), "Mixed");
        QCOMPARE(rig.find<QCheckBox>("paddle.enabled").checkState(), Qt::PartiallyChecked);
        for (const char* name : {"field.floor", "preset"}) {
            QCOMPARE(rig.find<QComboBox>(name).currentIndex(), -1);
            QCOMPARE(rig.find<QComboBox>(name).placeholderText(), "Mixed");
        }
        rig.document.setLevelIndex(0);
        QCOMPARE(rig.shown("gravity.y"), "0 u/s²");
        QCOMPARE(rig.find<QCheckBox>("paddle.enabled").checkState(), Qt::Checked);
        QVERIFY(rig.find<QAbstractButton>("scope.pack").isEnabled());
    }

    void passingThroughAMixedFieldChangesNothing()
    {
        Rig rig;
        rig.enter("gravity.y", "x");
        rig.type("gravity.y", "4");
        rig.key(Qt::Key_Escape);
        rig.key(Qt::Key_Tab);
        rig.find("author").setFocus();
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.undoSteps(), 0);
        QCOMPARE(rig.shown("gravity.y"), "Mixed");
    }

    void theShownLevelsOwnValueCountsAsAChange()
    {
        Rig rig;
        rig.enter("gravity.y", "0");
        rig.find<QComboBox>("field.floor").setCurrentText("Void");
        rig.find<QCheckBox>("paddle.enabled").click();
        QCOMPARE(rig.all("gravity.y"), Values({0, 0, 0}));
        QCOMPARE(rig.all("field.floor"), Values({0, 0, 0}));
        QCOMPARE(rig.all("paddle.enabled"), Values({1, 1, 1}));
        QCOMPARE(rig.undoSteps(), 3);
        rig.document.undoStack().setIndex(0);
        QCOMPARE(rig.shown("gravity.y"), "Mixed");
    }

    void aChangeGoesToTheSelectedLevelsAlone()
    {
        Rig rig;
        rig.enter("ball.speed", "20");
        QCOMPARE(rig.all("ball.speed"), Values({20, 14, 20}));
        rig.click("ball.speed.reset");
        QCOMPARE(rig.all("ball.speed"), Values({14, 14, 14}));
        rig.find("gravity.y").setFocus();
        rig.key(Qt::Key_Up);
        QVERIFY(rig.all("gravity.y")[2] > 0);
        rig.find<QComboBox>("preset").setCurrentText("Heavy");
        QCOMPARE(rig.all("gravity.y"), Values({-14, 0, -14}));
        rig.enter("columns", "7");
        rig.enter("author", "Bo");
        const auto& levels = rig.document.pack().levels;
        QCOMPARE(levels[0].author + levels[1].author + levels[2].author, "BoBo");
        QCOMPARE(levels[1].layout.columns(), 3);
        QCOMPARE(levels[2].layout.columns(), 7);
    }
};

CAROM_TEST(SeveralLevelsTest)
#include "SeveralLevelsTest.moc"
