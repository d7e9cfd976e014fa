#include "tests/core/support/Allocations.h"
#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"

namespace carom::test {
namespace {

/// Sends the ball up at the brick in a column of row 0, and steps through the hit.
void hitTopRow(Breakout& game, int column)
{
    game.placeBall({{1 + 2 * column, 20.8}, {0, 1}});
    game.step({});
}

std::string rowOf(const Breakout& game, int row)
{
    const BrickWall& wall = game.bricks();
    std::string keys;
    for (int column = 0; column < wall.lattice().columns(); ++column) {
        const Tile tile = wall.tiles()[wall.lattice().indexOf({column, row})];
        keys += tile == noTile ? '.' : char(wall.kind(tile).key);
    }
    return keys;
}

} // namespace

class SpecialBrickTest : public QObject {
    Q_OBJECT

private slots:
    void aBlastBreaksItsBreakableNeighbours()
    {
        Breakout game = gameOf(arcadeScene("", {"dx#rrr", "!.xdrr", "rrr*rr"}));
        game.placeBall({{3, 20.6}, {0, 1}});
        QCOMPARE(collect(game, EventType::Explode, 30).size(), 2U);
        QCOMPARE(rowOf(game, 0), "..#.rr");
        QCOMPARE(rowOf(game, 1), "!...rr");
        QCOMPARE(rowOf(game, 2), "r..*rr");
        QCOMPARE(game.score(), 100);
    }

    void theLongestChainGoesOffInOneTickWithoutAllocating()
    {
        const Breakout start = shot(
            arcadeScene("field.width=1024 field.height=520", Layout(512, std::string(512, 'x'))),
            {1, 5.8}, {0, 1});
        Breakout game = start;
        const int64_t before = allocationCount();
        game.step({});
        QCOMPARE(allocationCount() - before, 0);
        QCOMPARE(game.outcome(), Outcome::Won);
        QCOMPARE(game.score(), 10 * 512 * 512);
        QCOMPARE_LE(game.events().size(), EventLog::mostRoom);
    }

    void aBrickHealsAHitAtATime()
    {
        Breakout game = gameOf(arcadeScene("", {"h"}));
        hitTopRow(game, 0);
        hitTopRow(game, 0);
        for (const int healed : {1, 2}) {
            const uint64_t version = game.bricks().version();
            COMPARE_NEAR(next(game, EventType::Heal).time, tickSeconds + 2 * healed);
            QCOMPARE(game.bricks().damage()[0], 2 - healed);
            QCOMPARE_NE(game.bricks().version(), version);
        }
        QVERIFY(collect(game, EventType::Heal, 5 * ticksPerSecond).empty());
    }

    void bricksGrowWhereThereIsRoom()
    {
        Breakout game = gameOf(arcadeScene("", {"#g.", "..."}));
        hitTopRow(game, 1);
        QCOMPARE(rowOf(game, 0), "#.r");
        QCOMPARE(rowOf(game, 1), "r.r");
        QCOMPARE(game.bricks().breakableLeft(), 3);
        QCOMPARE(game.outcome(), Outcome::Running);

        // The paddle lies in the first column, and the third is outside the field.
        game = gameOf(arcadeScene("field.width=4 paddle.width=1 paddle.y=21.5", {".g.", "..."}));
        game.step({1});
        hitTopRow(game, 1);
        QCOMPARE(rowOf(game, 0), "...");
        QCOMPARE(rowOf(game, 1), "r..");
    }

    void anInvisibleBrickShowsOnceHit()
    {
        Breakout game = gameOf(arcadeScene("", {"iir"}));
        hitTopRow(game, 1);
        QVERIFY(game.bricks().hidden(0));
        QVERIFY(!game.bricks().hidden(1));
        QVERIFY(!game.bricks().hidden(2));
    }

    void aDeadlyBrickTakesTheBall()
    {
        Breakout game = shot(arcadeScene("", {"!r"}), {1, 20}, {0, 10});
        COMPARE_NEAR(next(game, EventType::Lost).position, {1, 20.8});
        QCOMPARE(game.lives(), 2);
        QCOMPARE(rowOf(game, 0), "!r");
    }

    void aGoalWinsByBallAndNotByMissile()
    {
        Breakout game = gameOf(arcadeScene("grid.offsetLeft=13", {"*r"}));
        grantKey(game, U'M');
        next(game, EventType::MissileHit);
        QCOMPARE(game.outcome(), Outcome::Running);
        game.placeBall({{14, 20}, {0, 10}});
        next(game, EventType::Bounce);
        QCOMPARE(game.outcome(), Outcome::Won);
    }
};

CAROM_TEST(SpecialBrickTest)

} // namespace carom::test

#include "SpecialBrickTest.moc"
