#include "core/checks/PackChecker.h"
#include "core/checks/breakout/reach/Climb.h"
#include "core/formats/files/PackFile.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

#include <QDir>

namespace carom::test {
namespace {

/// Such as `error unreachable-brick 1,1 | warning outside-field object 0`.
QString found(const Pack& pack)
{
    QStringList all;
    const std::vector<Finding> findings = checkLevel(pack, pack.levels[0]).value();
    for (const Finding& finding : findings) {
        QString text = finding.problem.severity == Severity::Error ? "error " : "warning ";
        text += finding.problem.code.c_str();
        for (const auto [column, row] : finding.cells)
            text += QString(" %1,%2").arg(column).arg(row);
        all << (finding.object ? text + QString(" object %1").arg(*finding.object) : text);
    }
    return all.join(" | ");
}

Pack fixed(Pack pack)
{
    const Fix fix = checkLevel(pack, pack.levels[0]).value().at(0).fix.value();
    if (!fix.apply(pack, 0))
        throw std::runtime_error("the fix failed");
    return pack;
}

Pack withDrop(Pack pack, Effect effect, Cell cell)
{
    const auto entry = std::ranges::find(pack.powerUps, effect, &PowerUp::effect);
    Level& level = pack.levels[0];
    level.setGrid(
        Layer::Drops,
        level.grid(Layer::Drops).painted({&cell, 1}, Tile(entry - pack.powerUps.begin() + 1)));
    return pack;
}

const Layout vault{"###", "#r#", "###"};
/// Its mouth is one brick and two paddings wide: 2.1.
const Layout shaft{"###.", "#r#.", "#.#.", "#.#.", "#.#r"};

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void aWalledInBrickIsAnError()
    {
        QCOMPARE(found(arcadeScene("", vault)), "error unreachable-brick 1,1");
        QCOMPARE(found(arcadeScene("", {".#.", "#r#", ".#."})), "error unreachable-brick 1,1");
        QCOMPARE(found(arcadeScene("", {"!!!", "!r!", "!!!"})), "error unreachable-brick 1,1");
        QCOMPARE(found(arcadeScene("", {"###", "#r#", "#d#"})), "");
        QCOMPARE(found(fixed(arcadeScene("", {"###.", "#r#.", "###r"}))), "");
    }

    void theBallsRadiusDecides()
    {
        QCOMPARE(found(arcadeScene("ball.radius=1.049", shaft)), "");
        QCOMPARE(found(arcadeScene("ball.radius=1.051", shaft)), "error unreachable-brick 1,1");
        QCOMPARE(found(arcadeScene("ball.radius=0.049", vault)), "");
        QCOMPARE(found(arcadeScene("ball.radius=0.075", vault)), "error unreachable-brick 1,1");
    }

    void aBallReachesIntoAGapThatItCannotPass()
    {
        // Of radius r it sinks r − √(r² − 1.05²) into the mouth, and the brick lies 1 deep.
        const Layout dent{"###", "#r#", "#.#"};
        QCOMPARE(found(arcadeScene("ball.radius=1.0505", dent)), "");
        QCOMPARE(found(arcadeScene("ball.radius=1.1", dent)), "error unreachable-brick 1,1");
    }

    void blastsAndGrowthOpenTheWay()
    {
        QCOMPARE(found(arcadeScene("", {"###", "#r#", "##x"})), "");
        QCOMPARE(found(arcadeScene("", {"####", "#r##", "##x#", "###x"})), "");
        Pack garden = arcadeScene("", {"####", "#r##", "##..", "##.g"});
        QCOMPARE(found(garden), "error unreachable-brick 1,1");
        garden.bricks[tileWithKey(garden.bricks, U'g') - 1].grows = U"x";
        QCOMPARE(found(garden), "");
    }

    void onlyAPowerUpThatCanHelpMakesItAWarning()
    {
        const Pack narrow = arcadeScene("ball.radius=1.2", shaft);
        QCOMPARE(found(withDrop(narrow, Effect::Missile, {3, 4})), "warning unreachable-brick 1,1");
        QCOMPARE(found(withDrop(narrow, Effect::Pierce, {3, 4})), "error unreachable-brick 1,1");
        QCOMPARE(
            found(withDrop(arcadeScene("", {"###.", "#r#.", "###r"}), Effect::Missile, {3, 2})),
            "error unreachable-brick 1,1");
    }

    void goalsCount()
    {
        QCOMPARE(found(arcadeScene("", {"###.", "#r#.", "###*"})), "warning unreachable-brick 1,1");
        QCOMPARE(found(arcadeScene("", {"###", "#*#", "###"})), "error unreachable-goal 1,1");
    }

    void barriersShutOff()
    {
        FieldObject barrier{.type = ObjectType::Barrier, .x = 14, .y = 10, .length = 27};
        QCOMPARE(found(arcadeScene("", {"r"}, {barrier})), "error unreachable-brick 0,0");
        QCOMPARE(found(arcadeScene("ball.radius=0.24", {"r"}, {barrier})), "");
        barrier.oneSided = true;
        QCOMPARE(found(arcadeScene("", {"r"}, {barrier})), "");
    }

    void gravityLimitsTheClimb()
    {
        // From 1.5 + 0.25 + 0.3 it rises by 14² / (2 × 20). The brick's underside is at 21.1.
        const Pack heavy = arcadeScene("gravity.y=-20", {"r"});
        QCOMPARE(climbLimit(heavy, heavy.levels[0]).value(), 2.05 + 4.9);
        QCOMPARE(found(heavy), "error out-of-reach 0,0");
        QCOMPARE(found(fixed(heavy)), "");
        // It takes 98 / 18.75 = 5.227 to keep the ball from it; on hard, 1.25² times as much.
        QCOMPARE(found(arcadeScene("gravity.y=-5.22", {"r"})), "");
        QCOMPARE(found(arcadeScene("gravity.y=-5.23", {"r"})), "warning out-of-reach 0,0");
        QCOMPARE(found(arcadeScene("gravity.y=-8.2", {"r"})), "error out-of-reach 0,0");
    }

    void whatFeedsTheBallLiftsTheLimit()
    {
        QCOMPARE(found(arcadeScene("gravity.y=-20 ball.acceleration=1", {"r"})), "");
        FieldObject lift{.type = ObjectType::Zone, .x = 5, .y = 7, .radius = 2, .gravity = {0, 90}};
        QCOMPARE(found(arcadeScene("gravity.y=-20", {"r"}, {lift})), "");
        lift.y = 18;
        QCOMPARE(found(arcadeScene("gravity.y=-20", {"r"}, {lift})), "error out-of-reach 0,0");
        QCOMPARE(found(withDrop(arcadeScene("gravity.y=-20", {"r"}), Effect::BallSpeed, {0, 0})),
                 "warning out-of-reach 0,0");
        const FieldObject ledge{.type = ObjectType::Barrier, .x = 5, .y = 5};
        QCOMPARE(found(arcadeScene("gravity.y=-20", {"r"}, {ledge})), "warning out-of-reach 0,0");
    }

    void outsideTheField()
    {
        const Pack wide = arcadeScene("", {"r.............r"});
        QCOMPARE(found(wide), "error outside-field 14,0");
        QCOMPARE(found(fixed(wide)), "");
        QCOMPARE(fixed(wide).levels[0].layout, wide.levels[0].layout);
        QCOMPARE(found(arcadeScene("grid.offsetLeft=-1", {"rr"})), "warning outside-field 0,0");
        const Pack stray = arcadeScene("", {"r"}, {{.x = 28.5, .y = 9}, {.x = 29.5, .y = 9}});
        QCOMPARE(found(stray), "warning outside-field object 1");
        QCOMPARE(found(fixed(stray)), "");
    }

    void inThePaddlesWay()
    {
        // The paddle's top is at 1.75.
        QCOMPARE(found(arcadeScene("grid.offsetTop=21.35", {"r"})), "");
        QCOMPARE(found(arcadeScene("grid.offsetTop=21.4", {"r"})), "warning in-paddles-way 0,0");
        QCOMPARE(found(arcadeScene("grid.offsetTop=21.4 paddle.enabled=false", {"r"})), "");
        QCOMPARE(found(arcadeScene("", {"r"}, {{.x = 5, .y = 9, .path = pathThrough({{5, 2.7}})}})),
                 "warning in-paddles-way object 0");
        Pack slope = arcadeScene("grid.offsetTop=16", {"r......r.....r"});
        slope.paddlePath = pathThrough({{0, 0.5}, {28, 14.5}});
        QCOMPARE(found(slope), "warning in-paddles-way 7,0");
    }

    void strandedDrops()
    {
        const Pack pack = arcadeScene("", {"#.g..r"});
        QCOMPARE(found(withDrop(pack, Effect::Life, {0, 0})), "warning stranded-drop 0,0");
        QCOMPARE(found(withDrop(pack, Effect::Life, {3, 0})), "");
        QCOMPARE(found(withDrop(pack, Effect::Life, {4, 0})), "warning stranded-drop 4,0");
        QCOMPARE(fixed(withDrop(pack, Effect::Life, {4, 0})), pack);
        Pack crowded = pack;
        crowded.levels[0].randomDrops[1] = 2;
        QCOMPARE(found(crowded), "");
        crowded.levels[0].randomDrops[2] = 1;
        QCOMPARE(found(crowded), "warning stranded-drop");
    }

    void nothingToWin()
    {
        QCOMPARE(found(arcadeScene("", {})), "warning no-breakable-bricks");
        QCOMPARE(found(arcadeScene("", {"#!"})), "warning no-breakable-bricks");
        QCOMPARE(found(helixScene("", {})), "warning no-goal");
        QCOMPARE(found(helixScene("", {"#.", "##"})), "warning no-goal");
        QCOMPARE(found(fixed(helixScene("", {"#.", "##"}))), "");
    }

    void blockedFloors()
    {
        const Layout shut{"#.#", "#!#", "***", "###"};
        QCOMPARE(found(helixScene("", shut)), "error blocked-floor 0,1 1,1 2,1");
        QCOMPARE(found(fixed(helixScene("", shut))), "");
        QCOMPARE(found(helixScene("helix.smashAfter=1", shut)), "");
        QCOMPARE(found(helixScene("helix.smashAfter=2", shut)), "error blocked-floor 0,1 1,1 2,1");
        // Two cells round the seam are a tenth of 2π × 2.5: 1.571.
        const Layout seam{"." + std::string(18, '#') + "d", std::string(20, '*')};
        QCOMPARE(found(helixScene("ball.radius=0.78", seam)), "");
        QVERIFY(found(helixScene("ball.radius=0.79", seam)).startsWith("error blocked-floor 0,0"));
        QCOMPARE(found(fixed(helixScene("ball.radius=0.79", seam))), "");
    }

    void onlyChangedLevelsAreCheckedAgain()
    {
        Pack pack = arcadeScene("", vault);
        pack.levels.push_back(arcadeScene("", {"r"}).levels[0]);
        PackChecker checker;
        QCOMPARE(checker.check(pack)->at(0).problem.level, 1);
        std::swap(pack.levels[0], pack.levels[1]);
        QCOMPARE(checker.check(pack)->at(0).problem.level, 2);
        QCOMPARE(checker.levelsChecked(), 2);

        pack.levels[0].overrides[&setting("gravity.y")] = -20;
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!checker.check(pack, stop.get_token()));
        QCOMPARE(checker.check(pack)->size(), 2U);
        QCOMPARE(checker.levelsChecked(), 3);
        pack.bricks[tileWithKey(pack.bricks, U'#') - 1].indestructible = false;
        QCOMPARE(checker.check(pack)->size(), 1U);
    }

    void theShippedPacksHaveNoErrors()
    {
        const QFileInfoList files = QDir(CAROM_SOURCE_DIR "/levels").entryInfoList({"*.carom"});
        QVERIFY(files.size() >= 3);
        for (const QFileInfo& file : files) {
            const auto findings =
                PackChecker().check(loadPack(file.filePath().toStdString()).value().pack);
            for (const Finding& finding : findings.value()) {
                QVERIFY2(finding.problem.severity != Severity::Error,
                         finding.problem.english().c_str());
            }
        }
    }

    void aPocketBehindAOneSidedBarrier()
    {
        // It cuts off the top left corner, and lets a ball in from below.
        FieldObject gate{.type = ObjectType::Barrier,
                         .x = 1,
                         .y = 23,
                         .length = 4,
                         .angle = 45,
                         .oneSided = true};
        QCOMPARE(found(arcadeScene("", {"....r"}, {gate})), "warning pocket object 0");
        QCOMPARE(found(fixed(arcadeScene("", {"....r"}, {gate}))), "");
        QCOMPARE(found(arcadeScene("grid.offsetTop=0 grid.offsetLeft=-1.5", {"*...r"}, {gate}))
                     .contains("pocket"),
                 false);
        FieldObject exit = gate;
        exit.angle = -135;
        QCOMPARE(found(arcadeScene("", {"....r"}, {exit})), "");
        // Its ends leave the walls 0.64 free, and the ball is 0.6 wide.
        gate.length = 1;
        QCOMPARE(found(arcadeScene("", {"....r"}, {gate})), "");
    }

    void theBallAndThePaddleHaveToSuitTheField()
    {
        // From 1.5 up, at 14 a second for 15 s.
        QCOMPARE(found(scene("field.height=211", {"r"})), "");
        QCOMPARE(found(scene("field.height=212", {"r"})), "warning slow-crossing");
        QCOMPARE(found(scene("field.height=212 rules.stallSeconds=0", {"r"})), "");
        QCOMPARE(found(scene("paddle.y=100", {"r"})), "warning paddle-outside");
        QCOMPARE(found(scene("ball.speed=0", {"r"})), "error ball-cannot-move");
        for (const char* settings : {"field.height=212", "paddle.y=100", "ball.speed=0"})
            QCOMPARE(found(fixed(scene(settings, {"r"}))), "");
        Pack pack = scene("", {"r"});
        pack.paddlePath = pathThrough({{0, 2}, {14, 2}, {28, 40}});
        QVERIFY(found(pack).contains("paddle-outside"));
    }
};

CAROM_TEST(ChecksTest)

} // namespace carom::test

#include "ChecksTest.moc"
