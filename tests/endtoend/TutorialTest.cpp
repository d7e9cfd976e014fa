#include "editor/viewport/Viewport.h"
#include "tests/core/support/Files.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QDoubleSpinBox>
#include <QSignalSpy>
#include <QTabBar>
#include <QWindow>

namespace carom::test {

class TutorialTest : public QObject {
    Q_OBJECT

private slots:
    void whatItNamesIsInTheWindow()
    {
        const Editor editor(probeGl());
        QStringList labels;
        for (const QAction* action : editor.findChildren<QAction*>())
            labels << action->text().remove('&').remove(u'…');
        for (const QWidget* widget : editor.findChildren<QWidget*>())
            labels << widget->property("text").toString() << widget->accessibleName();
        for (const QTabBar* bar : editor.findChildren<QTabBar*>()) {
            for (int tab = 0; tab < bar->count(); ++tab)
                labels << bar->tabText(tab);
        }
        labels << "Split"; // The test below picks it from the palette.
        QString page = contentsOf(CAROM_SOURCE_DIR "/docs/tutorial.md").simplified();
        page.remove(QRegularExpression(R"(\d\. \*\*[^*]+\*\*)"));
        int names = 0;
        for (const auto& match : QRegularExpression(R"(\*+([^*]+)\*+)").globalMatch(page)) {
            for (const QString& name : match.captured(1).split(" ▸ ")) {
                QVERIFY2(labels.contains(name), qPrintable(name));
                ++names;
            }
        }
        QVERIFY(names > 10);
    }

    void itsStepsDoWhatItSays()
    {
        Editor editor(probeGl());
        QVERIFY(QSignalSpy(editor.workspace().viewport(), &Viewport::frameDrawn).wait(60'000));
        Document& document = editor.document();
        const Viewport& viewport = *editor.workspace().viewport();
        const auto value = [&](const char* key) {
            return document.pack().value(document.level(), setting(key));
        };
        const auto inSight = [&](const char* key) {
            auto* field = editor.findChild<QDoubleSpinBox*>(key);
            return field->visibleRegion().contains(field->rect().center()) ? field : nullptr;
        };

        for (int row = 2; row < 5; ++row)
            editor.stroke({0, row}, {13, row});
        QCOMPARE(countBricks(document.pack(), document.level()).all, 42);

        const auto in3d = [&](Cell cell) {
            return viewport.camera()
                .pixelOf(
                    {editor.workspace().stage().level().bricks().lattice().brickBox(cell).centre(),
                     -0.45})
                .toPoint();
        };
        editor.grid().setFocus();
        QTest::mousePress(viewport.surface(), Qt::LeftButton, {}, in3d({2, 9}));
        editor.workspace().playView().takeFocus();
        QTest::mouseMove(viewport.surface(), in3d({7, 9}));
        QTest::mouseRelease(viewport.surface(), Qt::LeftButton, {}, in3d({7, 9}));
        QCOMPARE(countBricks(document.pack(), document.level()).all, 48);
        QTest::mousePress(viewport.surface(), Qt::RightButton, {}, in3d({2, 9}));
        QTest::mouseMove(viewport.surface(), in3d({9, 9}));
        QTest::mouseRelease(viewport.surface(), Qt::RightButton, {}, in3d({9, 9}));
        QVERIFY(std::abs(viewport.camera().angles().azimuth) > 10);
        QTest::keyClick(editor.windowHandle(), Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(viewport.camera().angles().azimuth, 0.0);

        const auto preview = editor.workspace().stage().handles();
        editor.drag(preview.at(0).position, preview.at(0).position + Vec2(-3, 1));
        QVERIFY(editor.workspace().stage().handles().at(0).position != preview.at(0).position);

        QVERIFY(inSight("bounce.sideWalls.max") && inSight("ball.speed"));
        QCOMPARE(value("bounce.sideWalls.max"), 60.0);
        inSight("bounce.sideWalls.max")->setValue(30);
        editor.findChild<QLineEdit*>("properties.search")->setText("gravity");
        QTRY_VERIFY(inSight("gravity.y"));
        inSight("gravity.y")->setValue(-3);
        editor.findChild<QLineEdit*>("properties.search")->clear();
        QTRY_VERIFY(inSight("ball.speed"));

        const auto& powerUps = document.pack().powerUps;
        const auto split = std::ranges::find(powerUps, "Split", &PowerUp::name);
        QVERIFY(split != powerUps.end());
        document.choose(Tile(split - powerUps.begin() + 1), Layer::Drops);
        editor.stroke({3, 3}, {3, 3});
        QCOMPARE(document.level().dropCount(), 1);

        editor.grid().setFocus();
        QTest::keyClick(editor.windowHandle(), Qt::Key_1);
        editor.drag({22, 7}, {22, 7});
        QCOMPARE(document.level().objects.size(), 1U);

        const std::string drawn = editor.bytes();
        QTest::keyClick(editor.windowHandle(), Qt::Key_F5);
        QCOMPARE(editor.game().settings().gravity.y, -3.0);
        QCOMPARE(editor.game().settings().bounce.sideWalls.max, 30.0);
        editor.run("play.stop");
        const QTemporaryDir folder;
        editor.chooseNextFile(folder.filePath("first.carom"));
        editor.run("file.save");
        QCOMPARE(contentsOf(folder.filePath("first.carom")).toStdString(), drawn);
    }
};

CAROM_TEST(TutorialTest)

} // namespace carom::test

#include "TutorialTest.moc"
