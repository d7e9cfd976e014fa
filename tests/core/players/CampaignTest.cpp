#include "core/formats/files/PackFile.h"
#include "core/game/breakout/Breakout.h"
#include "core/players/Player.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class CampaignTest : public QObject {
    Q_OBJECT

    const Pack m_pack = loadPack(CAROM_SOURCE_DIR "/levels/campaign.carom").value().pack;

private slots:
    void hasTenLevels() { QCOMPARE(m_pack.levels.size(), 10U); }

    void thePerfectPlayerWins_data()
    {
        QTest::addColumn<int>("level");
        QTest::addColumn<bool>("hard");
        for (int level = 0; level < std::ssize(m_pack.levels); ++level) {
            QTest::addRow("%s", m_pack.levels[level].name.c_str()) << level << false;
            QTest::addRow("%s, hard", m_pack.levels[level].name.c_str()) << level << true;
        }
    }
    void thePerfectPlayerWins()
    {
        QFETCH(int, level);
        QFETCH(bool, hard);
        const Level played = atDifficulty(m_pack, m_pack.levels[level],
                                          hard ? Difficulty::Hard : Difficulty::Normal);
        for (int seed = 1; seed <= 3; ++seed) {
            Breakout game(m_pack, played, seed);
            playOut(game, *makePlayer("perfect", GameMode::Breakout, seed), 600, [] {});
            QVERIFY2(game.outcome() == Outcome::Won, qPrintable(QString("seed %1").arg(seed)));
        }
    }
};

CAROM_TEST(CampaignTest)

} // namespace carom::test

#include "CampaignTest.moc"
