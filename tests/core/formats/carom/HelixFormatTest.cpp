#include "core/formats/carom/PackText.h"
#include "tests/core/support/Files.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class HelixFormatTest : public QObject {
    Q_OBJECT

private slots:
    void spinIsInheritedAndSurvivesASave()
    {
        const auto [pack, warnings] = parseCarom(R"({"format": "carom", "version": 1,
            "defaults": {"mode": "helix", "helix": {"spin": {"1": 30}}},
            "levels": [{"layout": []},
                {"layout": [], "helix": {"gravity": 9, "spin": {"10": -0.5, "2": 45}}},
                {"layout": [], "helix": {"spin": {}}, "gravity": {"y": -2}}]})")
                                          .value();
        QVERIFY(warnings.empty());
        QCOMPARE(pack.spinOf(pack.levels[0]), (Spin{{1, 30}}));
        QCOMPARE(pack.spinOf(pack.levels[1]), (Spin{{2, 45}, {10, -0.5}}));
        QVERIFY(pack.spinOf(pack.levels[2]).empty());

        const std::string saved = writeCarom(pack);
        QVERIFY(QByteArray::fromStdString(saved).contains(R"("spin": { "2": 45, "10": -0.5 })"));
        QVERIFY(parseCarom(saved).value().pack == pack);
    }

    void badInputNamesTheLevelAndTheKey_data()
    {
        QTest::addColumn<QString>("helix");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char* helix, const char* complaint) {
            QTest::newRow(helix) << helix << complaint;
        };
        row(R"("spin": [1])", "level 2: helix.spin: must be");
        row(R"("spin": {"top": 1})",
            "level 2: helix.spin.top: the key must be a row from 0 to 511");
        row(R"("spin": {"-1": 1})", "level 2: helix.spin.-1: the key must be a row");
        row(R"("spin": {"512": 1})", "level 2: helix.spin.512: the key must be a row");
        row(R"("spin": {"01": 1})", "level 2: helix.spin.01: the key must be a row");
        row(R"("spin": {"3": "fast"})", "level 2: helix.spin.3: must be a number");
        row(R"("spin": {"3": 1e9})",
            "level 2: helix.spin.3: must be a number from -36000 to 36000");
        row(R"("gravity": 501)", "level 2: helix.gravity: must be a number from 0 to 500");
        row(R"("bounce": "soft")", "level 2: helix.bounce: must be one of elastic, fixed");
    }
    void badInputNamesTheLevelAndTheKey()
    {
        QFETCH(QString, helix);
        QFETCH(QString, complaint);
        const auto read = parseCarom(R"({"format": "carom", "version": 1,
            "levels": [{"layout": []}, {"layout": [], "helix": {)" +
                                     helix.toStdString() + "}}]}");
        QVERIFY(!read);
        const QString text = QString::fromStdString(read.error().english());
        QVERIFY2(text.contains(complaint), qPrintable(text));
    }

    void aFileSavedBeforeTowersStillOpensAsBreakout()
    {
        const QByteArray bytes = contentsOf(testPack("bricks-only"));
        QVERIFY(!bytes.contains("helix"));
        const auto [pack, warnings] = parseCarom(bytes.toStdString()).value();
        QVERIFY(warnings.empty());
        QCOMPARE(pack.settingsOf(pack.levels[0]).mode, GameMode::Breakout);
        QCOMPARE(pack.settingsOf(pack.levels[0]).helix.gravity, 18);
    }
};

CAROM_TEST(HelixFormatTest)

} // namespace carom::test

#include "HelixFormatTest.moc"
