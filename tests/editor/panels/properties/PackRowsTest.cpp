#include "tests/core/support/Files.h"
#include "tests/editor/support/PanelRig.h"
#include "tests/support/TestRegistry.h"

#include <QComboBox>
#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace carom;

/// The rows of the property panel that are not in the settings table.
class PackRowsTest : public QObject {
    Q_OBJECT

private slots:
    void thePaddlesPathIsInheritedLikeASetting()
    {
        test::PropertiesRig rig;
        const Pack& pack = rig.document.pack();
        auto& shapes = rig.find<QComboBox>("paddle.path");
        QCOMPARE(shapes.currentText(), "Straight");
        shapes.setCurrentIndex(shapes.findText("Ramp"));
        const Path ramp{{{0, 1.5}}, {{14, 3}}, {{28, 4.5}}};
        QVERIFY(pack.paddlePath == ramp && !pack.levels[0].paddlePath);

        rig.click("paddle.path.override");
        rig.click("paddle.path.add");
        rig.enter("paddle.path.y", "6");
        QVERIFY(pack.levels[0].paddlePath == (Path{ramp[0], {{7, 6}}, ramp[1], ramp[2]}));
        QVERIFY(pack.paddlePath == ramp);
        QCOMPARE(shapes.currentIndex(), -1);

        const QSignalSpy refused(&rig.document, &Document::refused);
        rig.enter("paddle.path.x", "20");
        QCOMPARE(refused.count(), 1);
        rig.click("paddle.path.override");
        QCOMPARE(shapes.currentText(), "Ramp");
    }

    void editsTheHardRules()
    {
        test::PropertiesRig rig;
        rig.enter("hard.ballSpeed", "1.5");
        rig.enter("hard.lives", "-2");
        QVERIFY(rig.document.pack().hard == (HardRules{1.5, 0.75, -2}));
    }

    void filesAreNamedFromThePacksFolderWhereverItIsSaved()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("a/art") && QDir(folder.path()).mkdir("b"));
        QVERIFY(test::writeFile(folder.filePath("a/art/é.png"), ""));
        test::PropertiesRig rig;
        const QSignalSpy refused(&rig.document, &Document::refused);
        rig.click("background.browse");
        rig.enter("background", folder.filePath("a/art/é.png"));
        QCOMPARE(refused.count(), 2);

        QVERIFY(rig.document.save(folder.filePath("a/pack.carom")));
        rig.enter("background", folder.filePath("a/art/é.png"));
        QCOMPARE(rig.document.pack().background, "art/é.png");
        QVERIFY(rig.document.save(folder.filePath("b/pack.carom")));
        QCOMPARE(rig.document.pack().background, "../a/art/é.png");
        QVERIFY(!rig.document.isModified());
        QVERIFY(rig.document.open(folder.filePath("b/pack.carom")).value().empty());
    }
};

CAROM_TEST(PackRowsTest)
#include "PackRowsTest.moc"
