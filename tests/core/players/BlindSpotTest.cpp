#include "core/formats/files/PackFile.h"
#include "core/lab/Runner.h"
#include "core/lab/helix/TowerGenerator.h"
#include "tests/core/support/MixedLevel.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {
namespace {

/// At the defaults, with `more` under them.
Pack fourRows(const std::string& settings = {}, const Layout& more = {},
              const std::vector<FieldObject>& objects = {})
{
    Layout layout(4, std::string(14, 'r'));
    layout.insert(layout.end(), more.begin(), more.end());
    return arcadeScene("bounce.sideWalls.mode=random bounce.ceiling.mode=random " + settings,
                       layout, objects);
}

Pack onPath(const std::vector<Vec2>& points)
{
    Pack pack = fourRows();
    pack.paddlePath = pathThrough(points);
    return pack;
}

/// Each bounce takes the ball up against the floor above.
Pack lowCeilings()
{
    Layout layout;
    std::string floor = "###..##!###!";
    for (int row = 0; row < 10; ++row) {
        layout.push_back(floor);
        std::ranges::rotate(floor, floor.end() - 5);
    }
    layout.emplace_back(floor.size(), '*');
    return helixScene("helix.gravity=9 helix.maxFallSpeed=7 helix.turnSpeed=240", layout);
}

Summary playedBy(const Pack& pack, const Contestant& player, int games)
{
    Trial trial = Trial::of(pack, pack.levels[0]);
    trial.player = player;
    trial.games = games;
    return playtest(trial, {}).value();
}

} // namespace

class BlindSpotTest : public QObject {
    Q_OBJECT

private slots:
    void aFlawlessPlayerLosesAlmostNoLife_data()
    {
        QTest::addColumn<Pack>("pack");
        QTest::newRow("plain") << fourRows();
        for (const char* settings :
             {"gravity.y=-4 ball.speed=18", "gravity.x=4", "ball.acceleration=0.1",
              "paddle.maxSpeed=40 paddle.acceleration=300", "paddle.width=2"})
            QTest::newRow(settings) << fourRows(settings);
        QTest::newRow("a bowl") << onPath({{0, 5}, {14, 1.5}, {28, 5}});
        QTest::newRow("a hill") << onPath({{0, 1.5}, {14, 5}, {28, 1.5}});
        QTest::newRow("waves") << onPath({{0, 2}, {7, 4}, {14, 1.5}, {21, 4}, {28, 2}});
        constexpr auto barrier = ObjectType::Barrier;
        QTest::newRow("barriers") << fourRows(
            "", {},
            {{.type = barrier, .x = 7, .y = 6, .length = 6, .angle = 30},
             {.type = barrier, .x = 21, .y = 5, .length = 8, .angle = 25, .oneSided = true}});
        QTest::newRow("zones") << fourRows(
            "", {},
            {{.type = ObjectType::Zone, .x = 8, .y = 5, .radius = 4, .gravity = {30, 0}},
             {.type = ObjectType::Zone, .x = 20, .y = 6, .radius = 4, .gravity = {-25, -10}}});
        QTest::newRow("floaters") << fourRows(
            "", {},
            {{.x = 7, .y = 5, .hits = 0},
             {.x = 3, .y = 9, .hits = 0, .path = pathThrough({{25, 9}})}});
        Layout low(12, ".");
        low.emplace_back("r..#..r..#..r.");
        QTest::newRow("low bricks") << fourRows("", low);
        QTest::newRow("special bricks") << fourRows("", {"xgixgidxgixgid"});
        QTest::newRow("deadly bricks")
            << arcadeScene("", {"rrrr!rrrr!rrrr", std::string(14, 'r'), std::string(14, 'r')});

        for (int effect = 0; effect <= int(effectProperty().range.high); ++effect) {
            Pack pack = fourRows();
            const EffectInfo& info = effectInfo(Effect(effect));
            pack.powerUps = {
                {.effect = Effect(effect), .amount = info.amount.defaultValue, .seconds = 6}};
            pack.levels[0].randomDrops = {{1, 4}};
            QTest::newRow(info.name.key) << pack;
        }

        const Pack towers = loadPack(CAROM_SOURCE_DIR "/levels/towers.carom").value().pack;
        for (const Level& level : towers.levels)
            QTest::newRow(level.name.c_str()) << towers.withOnly(level);
        QTest::newRow("hazards overhead") << lowCeilings();
    }
    void aFlawlessPlayerLosesAlmostNoLife()
    {
        QFETCH(Pack, pack);
        const Summary summary = playedBy(pack, {.skill = Skill{0, 0, 0, 2.2, 0}}, 40);
        QCOMPARE_LE(summary.meanLivesLost, 0.15);
        QCOMPARE_GT(summary.winRate(), 0.8);
    }

    void anExpertLooksUp() { QCOMPARE_GT(playedBy(lowCeilings(), {"expert"}, 200).winRate(), 0.5); }

    void aGeneratedTowersHazardsAreInTheWay()
    {
        const auto rateAt = [](double hazardShare) {
            Pack pack = helixScene("", {"##"});
            return generateTower(pack, 0, {.hazardShare = hazardShare})
                       ? playedBy(pack, {"novice"}, 200).winRate()
                       : 1;
        };
        QCOMPARE_LT(rateAt(0.45), rateAt(0.15) - 0.3);
        QCOMPARE_LT(rateAt(0.7), rateAt(0.15) - 0.3);
    }

    void thePerfectPlayerFetchesADropThatTheLevelNeeds()
    {
        Pack pack = arcadeScene("", {std::string(14, 'r'), std::string(14, '#'), "r............r"});
        pack.bricks[2].pierceable = true;
        pack.powerUps = {{.effect = Effect::Pierce, .seconds = 8}};
        pack.levels[0].setGrid(Layer::Drops,
                               CellGrid(14, 3).painted(std::vector<Cell>{{0, 2}, {13, 2}}, 1));
        QCOMPARE(playedBy(pack, {"perfect"}, 6).won, 6);
    }

    void thePerfectPlayerIsNoWorseThanAnExpert()
    {
        for (int seed = 1; seed <= 12; ++seed) {
            const Pack pack = mixedLevel(seed);
            QVERIFY2(playedBy(pack, {"perfect"}, 2).winRate() >=
                         playedBy(pack, {"expert"}, 10).winRate() - 0.1,
                     qPrintable(QString::number(seed)));
        }
    }
};

CAROM_TEST(BlindSpotTest)

} // namespace carom::test

#include "BlindSpotTest.moc"
