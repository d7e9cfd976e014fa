#include "core/edits/PackEdits.h"
#include "core/edits/PaletteEdits.h"
#include "core/edits/TriggerEdits.h"
#include "core/edits/drawing/Stamp.h"
#include "core/edits/parts/GroupEdits.h"
#include "core/edits/parts/MirroredParts.h"
#include "tests/core/support/Lively.h"
#include "tests/core/support/Near.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class PartsTest : public QObject {
    Q_OBJECT

    static Pack boss()
    {
        return livelyScene(
            "",
            R"("groups": [{"id": "shell", "layout": ["rd"], "drops": [".W"], "x": 9, "y": 9}, {"id": "core", "layout": ["o"], "x": 9, "y": 12}],
        "objects": [{"type": "floater", "x": 3, "y": 9, "drop": "W"}, {"type": "portal", "id": "p", "x": 20, "y": 9}, {"type": "portal", "x": 24, "y": 9, "to": "p"}],
        "triggers": [{"when": {"event": "cleared", "group": "shell"}, "do": [{"action": "show", "group": "core"}, {"action": "grant", "powerUp": "W"}]},
                     {"when": {"event": "enter", "object": "p"}, "do": [{"action": "hide", "group": "core"}]}])");
    }

private slots:
    void groupingLeavesEveryBrickInItsPlaceAndUngroupingUndoesIt()
    {
        Pack pack =
            livelyScene("grid.padding=0.3", R"("drops": ["", "..W"])", {"r....", ".rd#.", "..x.r"});
        const Pack before = pack;
        const CellMask cells(pack.levels[0].layout,
                             std::array{Cell{0, 1}, Cell{1, 1}, Cell{2, 1}, Cell{2, 2}});
        QCOMPARE(groupCells(pack, 0, cells).value(), 0);
        QCOMPARE(pack.levels[0].groups[0].layout.columns(), 2);
        QCOMPARE(countBricks(pack, pack.levels[0]).all, 6);
        // Its bottom right cell was column 2 of row 2.
        COMPARE_NEAR(gameOf(pack).placementOfCell(15 + 3, 0).centre,
                     Vec2(2 * 2.3 + 1, 22 - 2 * 1.3 - 0.5));
        QVERIFY(ungroup(pack, 0, 0));
        QVERIFY(pack == before);
    }

    void ungroupingNeverLosesABrick()
    {
        Pack pack = livelyScene(
            "", R"("groups": [{"id": "g", "layout": ["dd"], "x": 2, "y": 21.5}])", {"r."});
        const Pack before = pack;
        QVERIFY(!ungroup(pack, 0, 0));
        QVERIFY(pack == before);
    }

    void aFlippedOrTurnedGroupIsTheImageOfTheFirstAtAllTimes()
    {
        for (int seed = 1; seed <= 24; ++seed) {
            Pack pack = livelyScene("", "");
            addRandomMotion(pack, seed);
            const auto turn = Turn(seed % 4);
            const BrickGroup group = pack.levels[0].groups[0];
            const BrickGroup image = turnedPart(pack, group, turn, {14, 12});
            for (const Vec2 point : {Vec2(9, 9), Vec2(20, 15), group.position() + 0.4}) {
                const Vec2 off = point - Vec2(14, 12);
                const Vec2 other =
                    Vec2(14, 12) + std::array<Vec2, 4>{{{-off.x, off.y},
                                                        {off.x, -off.y},
                                                        {off.y, -off.x},
                                                        {-off.y, off.x}}}[size_t(turn)];
                COMPARE_NEAR(gapToGroup(pack, image, image.layout.tiles(), other, 1.7),
                             gapToGroup(pack, group, group.layout.tiles(), point, 1.7), 1e-4);
            }
        }
    }

    void aTwinFollowsAndGoesWithItsPart()
    {
        Pack pack = livelyScene("", "", {std::string(14, '.')});
        MirroredParts mirrored(pack, 0, {.leftRight = true});
        const std::vector<FieldObject>& objects = pack.levels[0].objects;
        QVERIFY(mirrored.add(
            {.objects = {{.type = ObjectType::Barrier, .x = 5, .y = 9, .angle = 30}}}));
        QVERIFY(mirrored.add({.objects = {{.x = 14, .y = 9}}}));
        QCOMPARE(objects.size(), 3U);
        QCOMPARE(objects[1].x, 23);
        QCOMPARE(objects[1].angle, -30);

        const Level before = pack.levels[0];
        pack.levels[0].objects[1].x = 20;
        mirrored.follow(before, {{1}, {}});
        QCOMPARE(objects[0].x, 8);
        QCOMPARE(mirrored.withTwins({{0, 2}, {}}).objects, (std::vector{0, 2, 1}));
    }

    void aStampTakesItsKindsDropsAndOwnTriggersToAnotherPack()
    {
        const Pack from = boss();
        const Pack stamp = stampOf(from, partsOf(from.levels[0], {{0}, {0, 1}}));
        QCOMPARE(stamp.levels[0].triggers.size(), 1U);
        Pack pack = newPack();
        pack.powerUps = {{.key = U'W', .name = "Other"}};
        for (int times = 0; times < 2; ++times)
            QVERIFY(addParts(pack, 0, adoptParts(pack, stamp).value()));
        const Level& level = pack.levels[0];
        QVERIFY(pack.kind(level.groups[3].layout.at({})).shape == BrickShape::Round);
        QCOMPARE(level.triggers[1].when.target.group, "shell2");
        QCOMPARE(level.triggers[1].actions[0].target.group, "core2");
        QCOMPARE(pack.powerUp(tileWithKey(pack.powerUps, level.objects[1].drop)).name,
                 from.powerUp(tileWithKey(from.powerUps, U'W')).name);
        QCOMPARE(level.triggers[1].actions[1].target.powerUp, level.objects[1].drop);
    }

    void renamingAndDeletingKeepTheTriggersRight()
    {
        Level level = boss().levels[0];
        QVERIFY(!renameGroup(level, 0, "core") && !renameGroup(level, 0, "") &&
                !renameObject(level, 1, ""));
        QVERIFY(renameGroup(level, 1, "heart") && renameObject(level, 1, "gate"));
        QCOMPARE(level.triggers[0].actions[0].target.group, "heart");
        QCOMPARE(level.triggers[1].when.target.object, "gate");
        QCOMPARE(level.objects[2].to, "gate");

        removeGroup(level, 1);
        QCOMPARE(level.triggers.size(), 1U);
        QCOMPARE(level.triggers[0].actions.size(), 1U);
        removeObject(level, 1);
        QCOMPARE(level.objects[1].to, "");
        removeGroup(level, 0);
        QVERIFY(level.triggers.empty());
    }

    void changesToThePalettesReachGroupsFloatersAndTriggers()
    {
        Pack pack = boss();
        const Level& level = pack.levels[0];
        const Tile wide = tileWithKey(pack.powerUps, U'W');
        PowerUp renamed = pack.powerUp(wide);
        renamed.key = U'%';
        QVERIFY(replacePowerUp(pack, wide, renamed));
        QCOMPARE(level.objects[0].drop, U'%');
        QCOMPARE(level.triggers[0].actions[1].target.powerUp, U'%');
        removePowerUp(pack, wide);
        QCOMPARE(level.dropCount(), 0);
        QCOMPARE(level.triggers[0].actions.size(), 1U);
        removeBrickKind(pack, tileWithKey(pack.bricks, U'r'));
        QCOMPARE(level.groups[0].layout.at({0, 0}), noTile);
        QCOMPARE(pack.kind(level.groups[1].layout.at({})).key, U'o');
    }
};

CAROM_TEST(PartsTest)

} // namespace carom::test

#include "PartsTest.moc"
