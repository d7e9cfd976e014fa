#include "editor/arcade/HighScores.h"
#include "editor/document/ShippedPacks.h"
#include "tests/editor/arcade/Cabinet.h"
#include "tests/support/TestRegistry.h"

#include <QSettings>

using namespace carom;
using namespace carom::test;

namespace {

constexpr auto normal = Difficulty::Normal;

HighScore entry(int64_t score, int day = 1)
{
    return {score, 1, 2, QDate(2024, 5, day)};
}

} // namespace

class HighScoresTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void keepsTheTenBestAndTheOlderLeads()
    {
        HighScores scores(packOf({easyLevel}));
        QVERIFY(!scores.add(normal, entry(0)));
        for (int score = 10; score <= 120; score += 10)
            QCOMPARE(scores.add(normal, entry(score)), 0);
        QVERIFY(!scores.add(normal, entry(30)));
        QCOMPARE(scores.add(normal, entry(120, 2)), 1);
        const auto table = scores.table(normal);
        QCOMPARE(table.size(), 10);
        QCOMPARE(table[1], entry(120, 2));
        QCOMPARE(table.back(), entry(40));
    }

    void aPackIsItsTitleAndItsLevels()
    {
        Pack pack = packOf({easyLevel});
        HighScores(pack).add(normal, entry(5'000'000'000));
        pack.setPackValue(setting("ball.speed"), 20);
        QCOMPARE(HighScores(pack).table(normal), std::vector{entry(5'000'000'000)});
        QVERIFY(HighScores(packOf({easyLevel}, "Other")).table(normal).empty());
        QVERIFY(HighScores(packOf({R"({"layout": ["xx"]})"})).table(normal).empty());
    }

    void damagedEntriesAreLeftOut()
    {
        HighScores scores(packOf({easyLevel}));
        scores.add(normal, entry(1));
        const QString key = QSettings().allKeys().front();
        QSettings().setValue(key, QStringList{"", "7 1 2 2024-05-01", "x", "-4 1 2 2024-05-01",
                                              "8 1 2", "99999999999999999999 1 2 2024-05-01",
                                              "9 1 2 2024-05-01"});
        QCOMPARE(scores.table(normal), std::vector({entry(9), entry(7)}));
        QSettings().setValue(key, QPoint(1, 2));
        QCOMPARE(scores.add(normal, entry(3)), 0);
        QCOMPARE(scores.table(normal), std::vector{entry(3)});
    }

    /// Under the keys at which the first release stored them.
    void thoseOfTheShippedPacksSurviveRetuning()
    {
        for (const auto& [name, key] : {std::pair("samples", "ee2e5eb8fe34c741632b52d9"),
                                        {"campaign", "59cc6aa28ec981e96ffda9e6"},
                                        {"towers", "6f10980ed0a2c4fb68430e3d"}}) {
            QSettings().setValue(QString("highScores/%1.normal").arg(key),
                                 QStringList{"700 1 2 2024-05-01"});
            QVERIFY2(HighScores(shippedPack(name)).table(normal) == std::vector{entry(700)}, name);
        }
    }
};

CAROM_TEST(HighScoresTest)
#include "HighScoresTest.moc"
