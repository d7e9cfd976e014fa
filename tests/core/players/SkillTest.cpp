#include "core/formats/files/PackFile.h"
#include "core/game/GameList.h"
#include "core/lab/Runner.h"
#include "tests/core/support/Allocations.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {
namespace {

const Layout plainWall(4, std::string(14, 'r'));

/// At the defaults, but for `settings`.
Pack wall(const std::string& settings = {}, const Layout& layout = plainWall)
{
    return arcadeScene("bounce.sideWalls.mode=random bounce.ceiling.mode=random " + settings,
                       layout);
}

/// Each floor is the one above, turned by five sectors.
Pack tower(std::string floor)
{
    Layout layout;
    for (int row = 0; row < 12; ++row) {
        layout.push_back(floor);
        std::ranges::rotate(floor, floor.end() - 5);
    }
    layout.emplace_back(floor.size(), '*');
    return helixScene("rules.lives=1", layout);
}

const std::string safeFloor = "######..####";
const std::string riskyFloor = "###!##..!###";
const std::string deadlyFloor = "##!!#!..!!##";

Summary play(const Pack& pack, const Contestant& player = {}, int games = 200, size_t level = 0)
{
    Trial trial = Trial::of(pack, pack.levels[level]);
    trial.player = player;
    trial.games = games;
    return playtest(trial, {}).value();
}

bool clearlyAbove(const Summary& higher, const Summary& lower)
{
    return higher.interval().low > lower.interval().high;
}

QByteArray shown(const Summary& first, const Summary& second)
{
    return QString("%1 against %2").arg(first.winRate()).arg(second.winRate()).toUtf8();
}

#define VERIFY_WINS_MORE(higher, lower) QVERIFY2(clearlyAbove(higher, lower), shown(higher, lower))

/// How many ticks two players with one seed give the same input, each in its own game.
int ticksAlike(Game& first, Game& second, const Skill& skill, int most)
{
    const Contestant contestant{.skill = skill};
    const auto one = contestant.make(first.settings().mode, 7);
    const auto other = contestant.make(first.settings().mode, 7);
    for (int tick = 0; tick < most; ++tick) {
        const Input input = one->decide(first);
        const Input otherInput = other->decide(second);
        if (input.target != otherInput.target || input.launch != otherInput.launch)
            return tick;
        first.step(input);
        second.step(otherInput);
    }
    return most;
}

/// The share of drops that `casual` catches, if each brick holds one that changes nothing much.
double shareCaught(double widthFactor)
{
    Pack pack = wall();
    pack.powerUps = {{.effect = Effect::PaddleWidth, .amount = widthFactor, .seconds = 1}};
    Level& level = pack.levels[0];
    level.drops = level.layout; // Its one kind of brick is tile 1, as is the power-up.
    int dropped = 0;
    int caught = 0;
    for (uint64_t seed = 1; seed <= 20; ++seed) {
        Breakout game = gameOf(pack, seed);
        playOut(game, *makePlayer("casual", GameMode::Breakout, seed), 60, [&] {
            dropped += int(std::ranges::count(game.events(), EventType::Drop, &Event::type));
            caught += int(std::ranges::count(game.events(), EventType::Catch, &Event::type));
        });
    }
    return double(caught) / dropped;
}

} // namespace

class SkillTest : public QObject {
    Q_OBJECT

private slots:
    void winRatesOnAPlainWallAreAsCalibrated()
    {
        const auto rateOf = [](const char* name) { return play(wall(), {name}, 500).winRate(); };
        QCOMPARE_LT(std::abs(rateOf("novice") - 1.0 / 3), 0.07);
        QCOMPARE_LT(std::abs(rateOf("casual") - 0.75), 0.07);
        QCOMPARE_GT(rateOf("expert"), 0.95);
    }

    void betterPlayersWinMore()
    {
        for (const Pack& pack : {wall(), tower(deadlyFloor)}) {
            const Summary novice = play(pack, {"novice"}, 400);
            const Summary casual = play(pack, {"casual"}, 400);
            const Summary expert = play(pack, {"expert"}, 400);
            VERIFY_WINS_MORE(casual, novice);
            VERIFY_WINS_MORE(expert, casual);
        }
    }

    void eachPartOfASkillCounts()
    {
        const Skill casual = standardSkills()[1].skill;
        const Summary usual = play(wall());
        QCOMPARE(skillProperties().size(), sizeof(Skill) / sizeof(double));
        for (const Property<Skill>& property : skillProperties()) {
            Skill skill = casual;
            const double factor = property.key == "handSpeed" ? 0.2 : 5;
            property.set(skill, property.nearest(property.get(casual) * factor));
            const Summary worse = play(wall(), {.skill = skill});
            QVERIFY2(clearlyAbove(usual, worse), property.key.c_str());
        }
    }

    void harderWallsAreWonLess_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::newRow("a faster ball") << "ball.speed=18";
        QTest::newRow("a narrower paddle") << "paddle.width=3";
        QTest::newRow("a slow paddle") << "paddle.maxSpeed=6";
    }
    void harderWallsAreWonLess()
    {
        QFETCH(QString, settings);
        const Summary usual = play(wall());
        const Summary harder = play(wall(settings.toStdString()));
        VERIFY_WINS_MORE(usual, harder);
    }

    void moreHazardsAreWonLess()
    {
        Layout mined = plainWall;
        mined[0][4] = mined[0][9] = '!';
        const Summary plain = play(wall());
        const Summary deadly = play(wall({}, mined));
        VERIFY_WINS_MORE(plain, deadly);

        const Summary none = play(tower(safeFloor), {}, 400);
        const Summary some = play(tower(riskyFloor), {}, 400);
        const Summary many = play(tower(deadlyFloor), {}, 400);
        QCOMPARE(none.won, none.games);
        VERIFY_WINS_MORE(none, some);
        VERIFY_WINS_MORE(some, many);
    }

    void anExpertCopesWithTheLevelsPhysics_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::newRow("gravity") << "gravity.y=-3 ball.speed=16";
        QTest::newRow("wind") << "gravity.x=3";
        QTest::newRow("a heavy paddle") << "paddle.maxSpeed=30 paddle.acceleration=200";
    }
    void anExpertCopesWithTheLevelsPhysics()
    {
        QFETCH(QString, settings);
        QCOMPARE_GT(play(wall(settings.toStdString()), {"expert"}, 50).winRate(), 0.7);
    }

    void anExpertKeepsAGhostPaddleSolid()
    {
        Pack pack = wall();
        pack.powerUps = {{.effect = Effect::Ghost, .amount = 0.2}};
        Breakout game = gameOf(pack);
        game.grant(1);
        int vanished = 0;
        playOut(game, *makePlayer("expert", GameMode::Breakout, 1), 20,
                [&] { vanished += game.tick() > ticksPerSecond && !game.paddleIsSolid() ? 1 : 0; });
        QVERIFY(game.has(Effect::Ghost));
        QCOMPARE(vanished, 0);
    }

    void chanceIsUnknownUntilAReactionTimeAfterItShows()
    {
        // The ball meets a random side wall after one second.
        for (const double reaction : {0.1, 0.29, 0.6}) {
            Breakout first = shot(wall(), {17.7, 15}, {10, -4}, 1);
            Breakout second = shot(wall(), {17.7, 15}, {10, -4}, 2);
            const int alike = ticksAlike(first, second, {.reaction = reaction}, 600);
            QCOMPARE_GT(alike * tickSeconds, 1 + reaction - 0.06);
            QCOMPARE_LT(alike, 600);
        }
    }

    void invisibleBricksAreNotAimedAt()
    {
        const Pack left = wall("bounce.paddle.max=10", {"i............."});
        const Pack right = wall("bounce.paddle.max=10", {".............i"});
        Breakout first = shot(left, {10, 15}, {2, -10});
        Breakout second = shot(right, {10, 15}, {2, -10});
        QCOMPARE(ticksAlike(first, second, {}, 240), 240);

        first = shot(wall({}, {"r............."}), {10, 15}, {2, -10});
        second = shot(wall({}, {".............r"}), {10, 15}, {2, -10});
        QCOMPARE_LT(ticksAlike(first, second, {}, 240), 240);
    }

    void goodDropsAreCaughtMoreOftenThanBad()
    {
        QCOMPARE_GT(shareCaught(1.01), 2 * shareCaught(0.99));
    }

    void missilesAreFiredFromUnderBricks()
    {
        // The ball is too slow to get anywhere.
        Pack pack = wall("ball.speed=0.1 rules.stallSeconds=0", {"r......r.....r"});
        pack.powerUps = {{.effect = Effect::Missile, .amount = 3}};
        Breakout game = shot(pack, {14, 10}, {0, 0.1});
        game.grant(1);
        playOut(game, *makePlayer("casual", GameMode::Breakout, 1), 20, [] {});
        QCOMPARE(game.outcome(), Outcome::Won);
    }

    void decidingAllocatesNothing()
    {
        for (const Pack& pack : {wall(), tower(riskyFloor)}) {
            const auto game = makeGame(pack, pack.levels[0], 1);
            const auto player = makePlayer("casual", game->settings().mode, 1);
            const int64_t before = allocationCount();
            playOut(*game, *player, 30, [] {});
            QCOMPARE(allocationCount(), before);
        }
    }

    void ourPacksGetSteadilyHarder_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("campaign") << CAROM_SOURCE_DIR "/levels/campaign.carom";
        QTest::newRow("towers") << CAROM_SOURCE_DIR "/levels/towers.carom";
    }
    void ourPacksGetSteadilyHarder()
    {
        QFETCH(QString, path);
        const Pack pack = loadPack(path.toStdString()).value().pack;
        std::vector<double> rates;
        for (size_t level = 0; level < pack.levels.size(); ++level) {
            const Summary summary = play(pack, {}, 400, level);
            QCOMPARE_LE(summary.timedOut, 4);
            // So few games can put two neighbours level by chance.
            if (level > 0)
                QCOMPARE_LT(summary.winRate(), rates[level - 1] + 0.02);
            if (level > 1)
                QCOMPARE_LT(summary.winRate(), rates[level - 2] - 0.03);
            rates.push_back(summary.winRate());
        }
        QCOMPARE_GT(rates.front(), 0.93);
        QCOMPARE_LT(std::abs(rates.back() - 0.45), 0.08);
    }
};

CAROM_TEST(SkillTest)

} // namespace carom::test

#include "SkillTest.moc"
