#include "core/checks/Checks.h"
#include "core/edits/SettingEdits.h"
#include "core/game/GameList.h"
#include "core/players/Player.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

#include <cmath>

using namespace carom;
using namespace carom::test;

namespace {

/// Plays a little with each player, and says what went wrong.
QString faultIn(const Pack& pack, double seconds = 2)
{
    if (!checkLevel(pack, pack.levels[0]))
        return "no checks";
    for (const char* name : {"idle", "casual", "perfect"}) {
        const auto game = makeGame(pack, pack.levels[0], 1);
        bool finite = true;
        playOut(*game, *makePlayer(name, game->settings().mode, 1), seconds, [&] {
            for (const Ball& ball : game->balls())
                finite = finite && std::isfinite(ball.position.x + ball.position.y +
                                                 ball.velocity.x + ball.velocity.y);
        });
        if (!finite)
            return name;
    }
    return {};
}

} // namespace

class ExtremesTest : public QObject {
    Q_OBJECT

private slots:
    void everySettingAtBothEndsOfItsRange()
    {
        for (const Setting& row : settingsTable()) {
            for (const double end : {row.range.low, row.range.high}) {
                Pack pack = row.onlyFor == GameMode::Helix ? towerScene(5)
                                                           : arcadeScene("", Layout(2, "rxg#"));
                changeSetting(pack, 0, row, end, Scope::Level);
                QVERIFY2(faultIn(pack, 1).isEmpty(), row.key.c_str());
            }
        }
    }

    void aBallWiderThanTheField()
    {
        QCOMPARE(
            faultIn(scene(
                "ball.radius=10 field.width=0.01 field.height=0.01 ball.speed=2000 ball.maxSpeed=2000",
                {"r"})),
            "");
        QCOMPARE(faultIn(helixScene("ball.radius=10 helix.radius=0.01 helix.floorGap=0.01",
                                    {"#.", ".#", "**"})),
                 "");
    }

    void aBallWedgedBetweenBricks()
    {
        Breakout game = shot(
            scene(
                closedBox +
                    "grid.padding=0 grid.brickWidth=0.6 grid.brickHeight=0.6 grid.offsetLeft=0 ball.maxSpeed=2000",
                {"###", "#.#", "###"}),
            {0.9, 21.1}, {1400, 1300});
        collect(game, EventType::Bounce, 240);
        QVERIFY(distance(ballOf(game).position, Vec2(0.9, 21.1)) < 1e-6);
    }

    void topGravityAndSpeed()
    {
        QCOMPARE(
            faultIn(arcadeScene(
                "gravity.x=500 gravity.y=-500 ball.speed=2000 ball.maxSpeed=2000 field.floor=wall",
                Layout(4, "rxg#hrxg#h"))),
            "");
    }

    void theLargestGrid()
    {
        QCOMPARE(faultIn(arcadeScene("grid.brickWidth=0.04 grid.brickHeight=0.02 grid.padding=0.01",
                                     Layout(512, std::string(511, 'x') + 'g')),
                         1),
                 "");
    }

    void aThousandObjectsInOnePlace()
    {
        std::vector<FieldObject> objects(1000, {.x = 14, .y = 3});
        for (size_t index = 0; index < objects.size(); ++index)
            objects[index].type = ObjectType(index % 3);
        QCOMPARE(faultIn(arcadeScene("", {"r"}, objects), 1), "");
    }
};

CAROM_TEST(ExtremesTest)
#include "ExtremesTest.moc"
