#include "core/checks/Checks.h"
#include "core/checks/breakout/reach/Climb.h"
#include "tests/core/support/Lively.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {
namespace {

/// `CAROM_SOUNDNESS_LEVELS` asks for a longer run.
int levelCount()
{
    return std::max(qEnvironmentVariableIntValue("CAROM_SOUNDNESS_LEVELS"), 120);
}

class Dice : public Random {
public:
    using Random::Random;

    bool oneIn(int count) { return below(count) == 0; }
    std::string setting(const char* key, double low, double high)
    {
        return key + ('=' + numberText(between(low, high))) + ' ';
    }
    Layout layout(int columns, int rows, std::string_view keys)
    {
        Layout drawn(rows, std::string(columns, '.'));
        for (std::string& row : drawn)
            std::ranges::generate(row, [&] { return keys[below(int(keys.size()))]; });
        return drawn;
    }
};

Pack randomLevel(Dice& dice)
{
    std::string settings = "field.width=14 field.height=14 rules.lives=0 ball.maxSpeed=90 "
                           "bounce.sideWalls.mode=random bounce.bricks.mode=random ";
    settings += dice.setting("ball.radius", 0.03, 0.7);
    settings += dice.setting("grid.brickWidth", 0.5, 1.5);
    settings += dice.setting("grid.brickHeight", 0.2, 1.1);
    settings += dice.setting("grid.padding", 0, dice.oneIn(2) ? 0.6 : 0.05);
    settings += dice.setting("grid.offsetLeft", -1, 1);
    settings += dice.setting("grid.offsetTop", -1, 4);
    settings += dice.setting("ball.speed", 30, 50);
    settings += dice.setting("rules.stallSeconds", 0, dice.oneIn(3) ? 0.5 : 10);
    // Nearly every mechanic can lift a ball, so only sparse levels have bricks too high for good.
    const bool sparse = dice.oneIn(3);
    settings += sparse || dice.oneIn(3) ? dice.setting("gravity.y", -400, -60) : "";
    settings += dice.oneIn(6) ? dice.setting("gravity.x", -10, 10) : "";
    settings += dice.oneIn(8) ? dice.setting("ball.acceleration", 0, 5) : "";
    settings += dice.oneIn(2) ? "field.floor=wall " : "";
    settings += dice.oneIn(8) ? "paddle.enabled=false " : "";

    std::vector<FieldObject> objects(dice.below(sparse ? 2 : 4));
    const auto anywhere = [&] { return Vec2{dice.between(0, 14), dice.between(0, 14)}; };
    for (FieldObject& object : objects) {
        const Vec2 place = anywhere();
        object = {.type = ObjectType(dice.below(3)),
                  .x = place.x,
                  .y = place.y,
                  .radius = dice.between(0.3, 2),
                  .hits = dice.below(2),
                  .length = dice.between(2, 16),
                  .angle = dice.between(-90, 90),
                  .oneSided = dice.oneIn(3),
                  .gravity = {0, dice.between(-50, 200)}};
        if (object.type == ObjectType::Floater && dice.oneIn(2))
            object.path = pathThrough({anywhere()});
    }
    const char* keys = sparse && dice.oneIn(2) ? "......rrrdx" : "#######!...rrrdxghi";
    Pack pack = arcadeScene(settings, dice.layout(11, 10, keys), objects);
    pack.bricks[tileWithKey(pack.bricks, U'g') - 1].grows = dice.oneIn(2) ? U"rxg#" : U"r";
    if (dice.oneIn(4))
        pack.paddlePath = pathThrough({{0, dice.between(1, 4)}, {7, 1}, {14, dice.between(1, 4)}});
    const bool rare = dice.oneIn(2);
    if (rare)
        addRareMechanics(pack);
    if (dice.oneIn(sparse ? 4 : 2)) {
        std::vector<Tile> drops(110);
        const std::array kinds{rare && dice.oneIn(3)
                                   ? tileWithKey(pack.powerUps, U'P')
                                   : Tile(1 + dice.below(int(pack.powerUps.size()))),
                               Tile(1 + dice.below(int(pack.powerUps.size()))), noTile};
        std::ranges::generate(drops, [&] { return kinds.at(dice.below(3)); });
        pack.levels[0].setGrid(Layer::Drops, {11, 10, drops});
    }
    return pack;
}

/// The cells of the findings with that code and severity.
std::vector<Cell> cellsOf(const std::vector<Finding>& findings, const char* code, Severity severity)
{
    std::vector<Cell> cells;
    for (const Finding& finding : findings) {
        if (finding.problem.code == code && finding.problem.severity == severity)
            cells.insert(cells.end(), finding.cells.begin(), finding.cells.end());
    }
    return cells;
}

} // namespace

/// A false alarm is a fault, so play must never do what a check has called impossible.
class CheckSoundnessTest : public QObject {
    Q_OBJECT

private slots:
    void noBrickCalledUnreachableEverBreaks()
    {
        std::map<std::string, size_t> called;
        int broken = 0;
        for (int seed = 0; seed < levelCount(); ++seed) {
            Dice dice(seed);
            Pack pack = randomLevel(dice);
            if (seed % 4 == 3)
                addRandomMotion(pack, seed);
            const Level& level = pack.levels[0];
            const std::vector<Finding> findings = checkLevel(pack, level).value();
            std::vector<Cell> never;
            for (const auto& [code, severity] : {std::pair{"unreachable-brick", Severity::Error},
                                                 {"out-of-reach", Severity::Error},
                                                 {"stranded-drop", Severity::Warning}}) {
                const std::vector<Cell> cells = cellsOf(findings, code, severity);
                never.insert(never.end(), cells.begin(), cells.end());
                called[code] += cells.size();
            }

            const bool hard = dice.oneIn(2);
            Breakout game(pack, atDifficulty(pack, level, Difficulty(hard)), seed);
            // Until something helps it, the ball keeps under the line that the editor draws.
            std::optional<double> limit = hard ? std::nullopt : climbLimit(pack, level);
            for (int tick = 0; tick < 20 * ticksPerSecond; ++tick) {
                const double aim = ballOf(game).position.x + dice.between(-1.5, 1.5);
                game.step({.target = dice.oneIn(8) ? dice.between(0, 14) : aim, .launch = true});
                for (const Event& event : game.events()) {
                    if (event.type == EventType::Catch || event.type == EventType::Nudge)
                        limit.reset();
                    if (event.type != EventType::Break || event.object >= 0 || event.group >= 0)
                        continue;
                    ++broken;
                    QVERIFY2(std::ranges::count(never, event.cell) == 0,
                             qPrintable(QString("seed %1").arg(seed)));
                }
                QVERIFY2(!limit || ballOf(game).position.y <= *limit + 1e-6,
                         qPrintable(QString("seed %1 climbs too high").arg(seed)));
            }
        }
        qInfo("%d bricks broke; called: %zu unreachable, %zu out of reach, %zu stranded", broken,
              called["unreachable-brick"], called["out-of-reach"], called["stranded-drop"]);
        QVERIFY(broken > 5 * levelCount());
        for (const auto& [code, count] : called)
            QVERIFY2(count > 100, code.c_str());
    }

    void noFloorCalledBlockedIsEverPassed()
    {
        size_t called = 0;
        int passed = 0;
        for (int seed = 0; seed < levelCount(); ++seed) {
            Dice dice(seed);
            std::string settings = "rules.lives=0 helix.gravity=200 helix.maxFallSpeed=30 "
                                   "helix.turnSpeed=2000 helix.smashAfter=";
            settings += std::to_string(dice.below(4)) + ' ';
            settings += dice.setting("ball.radius", 0.2, 2.6);
            settings += dice.setting("helix.floorGap", 1, 6);
            Layout layout = dice.layout(12, 6, "####!...rdh");
            layout.emplace_back(12, '*');
            Pack pack = helixScene(settings, layout);
            pack.spin[dice.below(6)] = 90;
            const std::vector<Cell> blocked =
                cellsOf(checkLevel(pack, pack.levels[0]).value(), "blocked-floor", Severity::Error);
            called += blocked.size() / 12;

            Helix game(pack, atDifficulty(pack, pack.levels[0], Difficulty(seed % 2)), seed);
            double target = 0;
            for (int tick = 0; tick < 20 * ticksPerSecond; ++tick) {
                target = dice.oneIn(20) ? dice.between(0, 360) : target;
                game.step({.target = target});
                for (const Event& event : game.events()) {
                    if (event.type != EventType::Pass)
                        continue;
                    ++passed;
                    QVERIFY2(std::ranges::count(blocked, event.cell.row, &Cell::row) == 0,
                             qPrintable(QString("seed %1").arg(seed)));
                }
            }
        }
        qInfo("%d floors passed; %zu called blocked", passed, called);
        QVERIFY(passed > levelCount() && called > 30);
    }
};

CAROM_TEST(CheckSoundnessTest)

} // namespace carom::test

#include "CheckSoundnessTest.moc"
