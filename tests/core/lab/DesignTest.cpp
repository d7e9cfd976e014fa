#include "core/checks/Checks.h"
#include "core/formats/carom/PackText.h"
#include "core/formats/kbreakout/KBreakoutPack.h"
#include "core/lab/balance/Balance.h"
#include "core/lab/balance/Smoothing.h"
#include "core/lab/design/Drift.h"
#include "core/lab/design/Importance.h"
#include "core/lab/generate/Generate.h"
#include "core/lab/generate/Look.h"
#include "core/lab/generate/Maker.h"
#include "core/lab/suggest/Differences.h"
#include "core/lab/suggest/Suggest.h"
#include "core/lab/suggest/Tweaks.h"
#include "core/lab/suggest/breakout/ObjectTweaks.h"
#include "core/physics/Lattice.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class DesignTest : public QObject {
    Q_OBJECT

    static constexpr const char* wall =
        "[\"rrrrrrrrrrrrrr\", \"gggggggggggggg\", \"bbbbbbbbbbbbbb\"]";

    static Pack packOf(const std::string& layout, const std::string& more = {})
    {
        return parseCarom("{\"format\": \"carom\", \"version\": 1, \"levels\": [{\"layout\": " +
                          layout + more + "}]}")
            .value()
            .pack;
    }

    static Pack kbreakoutWall()
    {
        Pack pack = kbreakoutPack();
        pack.levels.resize(1);
        pack.levels[0].layout = CellGrid::made(20, 3, [](Cell) { return Tile(1); });
        return pack;
    }

    static SearchOptions quick(const Pack& pack, int jobs)
    {
        SearchOptions options{Trial::of(pack, pack.levels[0]), Difficulty::Normal, {.jobs = jobs}};
        options.trial.games = 4;
        return options;
    }

private slots:
    void curvesHaveTheirShapes()
    {
        QCOMPARE(*parseCurve("0.9:0.5", 3), Curve({0.9, 0.7, 0.5}));
        QCOMPARE(*parseCurve(" 0.2, 0.8", 2), Curve({0.2, 0.8}));
        for (const char* bad : {"", "0.9:", "95:40", "0.9,0.5", "0.9:0.7:0.5", "a:b"})
            QVERIFY2(!parseCurve(bad, 3), bad);
        const Curve bosses = curveOf(CurveShape::Bosses, 0.9, 0.5, 11);
        const Curve teeth = curveOf(CurveShape::SawTooth, 0.9, 0.5, 11);
        for (size_t level = 1; level + 1 < bosses.size(); ++level) {
            QCOMPARE(bosses[level] < bosses[level + 1], level % 5 == 4);
            QCOMPARE(teeth[level] < teeth[level + 1], level % 3 == 2);
        }
    }

    void aZigzagIsSmoothedAndALineIsNot()
    {
        const std::vector<double> alike(6, 1);
        const std::vector<double> smooth =
            smoothed(std::vector{14.8, 13.5, 16.8, 15.0, 15.8, 14.0}, alike);
        for (size_t level = 1; level < smooth.size(); ++level)
            QVERIFY(std::abs(smooth[level] - smooth[level - 1]) < 0.7);
        const std::vector<double> line = smoothed(std::vector{1.0, 2.0, 3.0, 4.0, 5.0, 6.0}, alike);
        QVERIFY(std::abs(line[2] - 3) < 0.2 && std::ranges::is_sorted(line));
    }

    void looksAreCountedAsDefined()
    {
        const Pack pack = packOf("[\"rr.g\", \"r...\"]");
        const CellGrid& layout = pack.levels[0].layout;
        const Look look(layout);
        QCOMPARE(look.likeNeighbours, 1.0);
        QCOMPARE(look.loneBricks, 0.25);
        QVERIFY(!look.mirrored);
        QCOMPARE(similarity(layout, packOf("[\"rg.g\", \"rr..\"]").levels[0].layout), 0.6);
    }

    void variantsKeepLocksMirrorAndMostBricks()
    {
        Pack pack = packOf(wall, ", \"locked\": [\"\", \"\", \"xxxxx....xxxxx\"]");
        QCOMPARE(parseCarom(writeCarom(pack))->pack, pack);
        const Level& level = pack.levels[0];
        QCOMPARE(level.locked.filledCells().size(), 10U);
        const auto variantsOn = [&](int jobs) {
            return suggest(pack, level, {SuggestRequest::Wish::Shorter, 0, 3}, quick(pack, jobs));
        };
        const std::vector<Proposal> variants = variantsOn(1);
        QVERIFY(variants.size() >= 2);
        size_t changed = 0;
        for (const Proposal& variant : variants) {
            const std::vector<Cell> cells = changedCells(level, variant.level);
            changed += cells.size();
            QVERIFY(cells.size() <= 42 / 4 && !variant.changes().empty());
            for (const Cell cell : cells) {
                QCOMPARE(level.locked.at(cell), noTile);
                QCOMPARE(variant.level.layout.at(cell),
                         variant.level.layout.at({13 - cell.column, cell.row}));
            }
            QVERIFY(variant.level.overrides == level.overrides &&
                    checkLevel(pack, variant.level)->empty());
        }
        QVERIFY(changed > 0);
        QVERIFY(
            std::ranges::equal(variantsOn(3), variants, {}, &Proposal::level, &Proposal::level));
    }

    void addedBricksKeepToThePicturesOutline()
    {
        const Pack pack = packOf(R"(["..............", "..............", "..............",
                                     "rrrrrrrrrrrrrr", "gggggggggggggg", "bbbbbbbbbbbbbb"])");
        const Level& level = pack.levels[0];
        const KindRoles kinds(pack);
        int added = 0;
        for (const Tweak theme : tweaksOf(GameMode::Breakout).harder.themes) {
            Draft draft(
                pack, kinds, level, level, [](Cell cell) { return cell.row; }, 1);
            while (theme(draft)) {
            }
            for (const Cell cell : changedCells(level, draft.level)) {
                QVERIFY(cell.row >= 2);
                added += cell.row == 2 ? 1 : 0;
            }
        }
        QVERIFY(added > 0);
    }

    void guardsAreMirroredAndKeepClearOfBricksLocksAndObjects()
    {
        // The locked row lies across the heights at which guards go.
        Pack pack = packOf(wall, R"(, "objects": [{"type": "floater", "x": 14, "y": 4.5}])");
        Level& level = pack.levels[0];
        level.layout = level.layout.resized(14, 15);
        level.locked = CellGrid(14, 15).painted(std::vector<Dab>{{{6, 14}, 1}});
        const Lattice lattice(pack.settingsOf(level), 14, 15);
        const Box lock = lattice.brickBox({6, 14});
        QVERIFY(lock.centre().y > 0.17 * 24 && lock.centre().y < 0.4 * 24);
        const KindRoles kinds(pack);
        size_t added = 0;
        for (uint64_t seed = 0; seed < 20; ++seed) {
            Draft draft(
                pack, kinds, level, level, [](Cell) { return 0.0; }, seed);
            while (tightenGuard(draft)) {
            }
            QCOMPARE(draft.level.objects.front(), level.objects.front());
            double offCentre = 0;
            for (const FieldObject& guard : objectsOnlyIn(draft.level, level)) {
                const Box reach = reachOf(guard);
                QVERIFY(!reach.overlaps(lock) && !reach.overlaps(reachOf(level.objects.front())));
                offCentre += reach.centre().x - 14;
                ++added;
            }
            QVERIFY(std::abs(offCentre) < 1e-9);
        }
        QVERIFY(added >= 20);
    }

    void aGuardComesBackEverSoonerUntilItCannotBeBroken()
    {
        const Pack pack = packOf(wall);
        const KindRoles kinds(pack);
        Draft draft(
            pack, kinds, pack.levels[0], pack.levels[0], [](Cell) { return 0.0; }, 1);
        QVERIFY(tightenGuard(draft));
        QCOMPARE(draft.level.objects.at(0).hits, 1);
        QCOMPARE(draft.level.objects.at(0).respawnSeconds, 0.0);
        std::vector<double> waits;
        while (tightenGuard(draft) && draft.level.objects.at(0).hits > 0)
            waits.push_back(draft.level.objects.at(0).respawnSeconds);
        QCOMPARE(draft.level.objects.size(), 1U);
        QVERIFY(waits.size() > 1 && waits.back() > 0 &&
                std::ranges::adjacent_find(waits, std::less_equal()) == waits.end());
    }

    void generatedLevelsAreSoundDifferentAndTheSameOnAnyThreads_data()
    {
        QTest::addColumn<int>("mode");
        QTest::newRow("walls") << int(GameMode::Breakout);
        QTest::newRow("towers") << int(GameMode::Helix);
    }
    void generatedLevelsAreSoundDifferentAndTheSameOnAnyThreads()
    {
        QFETCH(const int, mode);
        const Pack style = packOf(wall);
        const GenerateRequest request{{0.8, 0.6}, GameMode(mode)};
        const Generated made = generate(style, request, quick(style, 1)).value();
        QCOMPARE(made.pack.levels.size(), 2U);
        for (const Level& level : made.pack.levels) {
            QCOMPARE(made.pack.settingsOf(level).mode, request.mode);
            QVERIFY(checkLevel(made.pack, level)->empty() &&
                    countBricks(made.pack, level).winnable());
        }
        QVERIFY(similarity(made.pack.levels[0].layout, made.pack.levels[1].layout) <= 0.8);
        QCOMPARE(generate(style, request, quick(style, 3))->pack, made.pack);
    }

    void aLevelForAnotherGameHasNoProblemEvenOffItsTarget()
    {
        const Pack style = kbreakoutWall();
        SearchOptions options = quick(style, 2);
        options.trial.player = {"perfect"};
        const Generated made = generate(style, {{0.1}}, options).value();
        QVERIFY(!made.levels.at(0).reached);
        QVERIFY(!made.pack.levels[0].targetWinRate);
        QVERIFY(checkLevel(made.pack, made.pack.levels[0])->empty());
    }

    void dropsMakeTheHardnessOnlyWhereLevelsHaveNoSettings()
    {
        Pack style = kbreakoutWall();
        const auto tileNamed = [&](const char* name) {
            return Tile(std::ranges::find(style.powerUps, name, &PowerUp::name) -
                        style.powerUps.begin() + 1);
        };
        const Tile wide = tileNamed("Wide");
        const Tile narrow = tileNamed("Narrow");
        style.levels[0].randomDrops[wide] = 6;
        const auto countAt = [&](double hardness, Tile drop) {
            Random random(1);
            const auto maker = makeMaker(GameMode::Breakout, style, {}, 1).value();
            return maker->draw(0, hardness, random).value().level.tileCounts(Layer::Drops)[drop];
        };
        QVERIFY(countAt(0, wide) > 0 && countAt(0, narrow) == 0);
        QVERIFY(countAt(1, wide) == 0 && countAt(1, narrow) > 0);
        style.target.clear();
        QVERIFY(countAt(1, wide) > 0 && countAt(1, narrow) == 0);
    }

    void stoppedSearchesOfferNothing()
    {
        const Pack pack = packOf(wall);
        const std::stop_source source;
        source.request_stop();
        SearchOptions options = quick(pack, 2);
        options.effort.stop = source.get_token();
        QVERIFY(!balance(pack, {{0.5}, *axesToBalance(pack, {})}, options));
        QVERIFY(suggest(pack, pack.levels[0], {}, options).empty());
        QVERIFY(!generate(pack, {{0.5}}, options));
    }

    void theBrickThatBarsEveryWinMattersMost()
    {
        // Thirty seconds are too few for the brick with many hits, and no game is won while it is
        // there.
        Pack pack = packOf("[\"rg\"]");
        pack.bricks[pack.levels[0].layout.at({1, 0}) - 1].hits = 99;
        pack.bricks[pack.levels[0].layout.at({0, 0}) - 1].hits = 1;
        Trial trial = Trial::of(pack, pack.levels[0]);
        trial.player = {"perfect"};
        trial.games = 5;
        trial.seconds = 30;
        HeatMap map;
        weighBricks(trial, {}, [&](const HeatMap& sharper) { map = sharper; });
        QVERIFY(*map.values[1] > 0.5);
        QCOMPARE(map.unsure, std::vector{0});
    }

    void onlyALevelOffItsTargetHasDrifted()
    {
        Pack pack = packOf("[\"r\"]", ", \"targetWinRate\": 0.5, \"targetPlayer\": \"perfect\"");
        DriftChecker checker;
        QVERIFY(checker.known(pack).empty());
        const std::vector<Finding> findings = *checker.check(pack, {});
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].problem.code, "off-target");
        QCOMPARE(checker.known(pack).size(), 1U);
        pack.levels[0].targetWinRate = 0.99;
        QVERIFY(checker.check(pack, {})->empty());
    }
};

CAROM_TEST(DesignTest)

} // namespace carom::test

#include "DesignTest.moc"
