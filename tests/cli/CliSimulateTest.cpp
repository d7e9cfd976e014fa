#include "tests/cli/Shell.h"
#include "tests/core/support/Near.h"

#include <numbers>

namespace carom::test {
namespace {

/// Empty if `line` has every member of `expected`, else the keys that differ.
QString differences(const QJsonObject& line, const QJsonObject& expected)
{
    QString text;
    for (const QString& key : expected.keys()) {
        const bool same =
            expected[key].isDouble()
                ? mismatch(line[key].toDouble(qQNaN()), expected[key].toDouble()).isEmpty()
                : line[key] == expected[key];
        if (!same)
            text += key + " in " + QJsonDocument(line).toJson(QJsonDocument::Compact);
    }
    return text;
}

constexpr const char* arcadeFile = R"({"format": "carom", "version": 1,
    "powerUps": {"\\": {"effect": "points", "amount": 5}},
    "levels": [{"layout": ["r.....r"], "drops": ["......\\"],
        "objects": [{"type": "floater", "x": 3, "y": 10, "respawnSeconds": 0.5}]}]})";

constexpr const char* livelyFile = R"({"format": "carom", "version": 2, "levels": [{"layout": ["r"],
    "groups": [{"id": "a\\b", "layout": [".r"], "x": 19, "y": 20.45}],
    "objects": [{"type": "portal", "x": 5, "y": 10, "to": "out"},
                {"type": "portal", "id": "out", "x": 20, "y": 15}],
    "triggers": [{"when": {"event": "cleared", "group": "a\\b"}, "do": [{"action": "lose"}]}]}]})";

} // namespace

class CliSimulateTest : public QObject {
    Q_OBJECT

    QList<QJsonObject> simulate(const QString& arguments) const
    {
        return m_shell.cli("simulate " + arguments).jsonLines();
    }

    Shell m_shell;

private slots:
    void tracesGroupsPortalsAndTriggers()
    {
        m_shell.write("lively.carom", livelyFile);
        const auto lines = simulate("lively.carom --ball 5,5,0,8 --trace events");
        QCOMPARE(lines.size(), 5);
        QCOMPARE(differences(lines[0], {{"event", "teleport"},
                                        {"t", 0.5},
                                        {"object", 0},
                                        {"fromY", 9},
                                        {"x", 20},
                                        {"y", 15},
                                        {"vy", 8}}),
                 "");
        QCOMPARE(differences(lines[2], {{"event", "break"},
                                        {"t", 0.5 + 4.7 / 8},
                                        {"group", "a\\b"},
                                        {"column", 1},
                                        {"row", 0}}),
                 "");
        QCOMPARE(differences(lines[3], {{"event", "trigger"}, {"trigger", 0}}), "");
        QCOMPARE(differences(lines[4], {{"outcome", "lost"}, {"lives", 3}, {"bricksLeft", 1}}), "");
    }

    /// The red brick of level 1 spans x from 6.05 to 7.95, and y from 20.1 to 21.
    void tracesABreakAndAWin()
    {
        const auto lines = simulate("small.carom --ball 7,10,0,8 --trace events");
        QCOMPARE(lines.size(), 3);
        QCOMPARE(differences(lines[0], {{"event", "bounce"},
                                        {"t", 1.225},
                                        {"ball", 0},
                                        {"surface", "bricks"},
                                        {"x", 7},
                                        {"y", 19.8},
                                        {"nx", 0},
                                        {"ny", -1},
                                        {"vx", 0},
                                        {"vy", -8},
                                        {"column", 3},
                                        {"row", 1}}),
                 "");
        QCOMPARE(
            differences(lines[1], {{"event", "break"}, {"t", 1.225}, {"column", 3}, {"row", 1}}),
            "");
        QCOMPARE(differences(lines[2], {{"event", "end"},
                                        {"t", 1.225},
                                        {"outcome", "won"},
                                        {"score", 7},
                                        {"lives", 3},
                                        {"bricksLeft", 0}}),
                 "");
        QCOMPARE(lines[2]["hash"].toString().size(), 16);
    }

    /// The floater's underside is at y = 9, and the brick's at 21.1.
    void tracesObjectsAndPowerUps()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("arcade.carom"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(arcadeFile);
        file.close();

        auto lines = simulate(file.fileName() + " --ball 3,7.7,0,4 --trace events --seconds 1");
        QCOMPARE(lines.size(), 4);
        QCOMPARE(differences(lines[0], {{"surface", "objects"}, {"object", 0}, {"y", 8.7}}), "");
        QCOMPARE(differences(lines[1], {{"event", "break"}, {"object", 0}, {"t", 0.25}}), "");
        QVERIFY(!lines[1].contains("column"));
        QCOMPARE(differences(lines[2], {{"event", "respawn"}, {"object", 0}, {"t", 0.75}}), "");

        lines = simulate(file.fileName() + " --ball 13,20,0,1 --trace events --seconds 5");
        QCOMPARE(lines.size(), 5);
        QCOMPARE(differences(lines[2], {{"event", "drop"}, {"powerUp", "\\"}, {"column", 6}}), "");
        QCOMPARE(differences(lines[3], {{"event", "catch"}, {"effect", "points"}}), "");
        QCOMPARE(differences(lines[4], {{"score", 15}}), "");
    }

    /// A drop of 1 under a gravity of 18 takes a third of a second, and ends at the top speed of 6.
    void tracesATower()
    {
        m_shell.write("tower.carom", R"({"format": "carom", "version": 1,
            "bricks": {"p": {"indestructible": true}, "G": {"goal": true}},
            "levels": [{"mode": "helix", "layout": [".ppp", "GGGG"]}]})");
        const double x = 2.5 * std::numbers::pi / 4;
        auto lines = simulate("tower.carom --trace events");
        QCOMPARE(lines.size(), 3);
        QCOMPARE(differences(lines[0],
                             {{"event", "pass"}, {"t", 1.0 / 3}, {"row", 0}, {"x", x}, {"vy", -6}}),
                 "");
        QCOMPARE(differences(lines[1], {{"event", "bounce"},
                                        {"surface", "bricks"},
                                        {"y", -1.7},
                                        {"ny", 1},
                                        {"column", 0},
                                        {"row", 1}}),
                 "");
        QCOMPARE(differences(lines[2], {{"outcome", "won"}, {"t", 2.0 / 3}, {"score", 10}}), "");

        lines = simulate("tower.carom --trace ticks --seconds 0.005");
        QCOMPARE(differences(lines[0], {{"event", "tick"}, {"turn", 45}}), "");
        QVERIFY(!lines[0].contains("paddleX"));

        lines = simulate("tower.carom --ball 6,3.3,0,-6 --trace events --seconds 0.6");
        QCOMPARE(differences(lines[0], {{"event", "bounce"}, {"t", 0.5}, {"column", 1}}), "");
        QCOMPARE(simulate("tower.carom --ball 6,3.3,0,-6 --player perfect").last()["outcome"],
                 "won");
        QCOMPARE(m_shell.cli("simulate tower.carom --ball 16,1,0,0").status, 2);
        QVERIFY(m_shell.cli("simulate tower.carom --ball 6,0,0,0 --seconds 1")
                    .err.contains("inside a brick"));
    }

    void hardIsFasterAndHasALifeLess()
    {
        const auto lines = simulate("small.carom --difficulty hard --trace events --seconds 0.01");
        COMPARE_NEAR(std::hypot(lines[0]["vx"].toDouble(), lines[0]["vy"].toDouble()), 14 * 1.25);
        QCOMPARE(differences(lines.last(), {{"lives", 2}}), "");
    }

    void namesEachSurface()
    {
        for (const auto& [surface, ball] : {std::pair{"sideWalls", "20,9,9,0"},
                                            {"ceiling", "20,20,0,9"},
                                            {"floor", "20,9,0,-9"},
                                            {"paddle", "14,9,0,-9"}}) {
            const auto lines = simulate(
                QString("small.carom --seconds 1 --trace events --set field.floor=wall --ball ") +
                ball);
            QCOMPARE(lines.value(0).value("surface"), surface);
        }
    }

    void tracesALossAndTheNextLaunch()
    {
        const auto lines = simulate("small.carom --ball 3,1,0,-10 --seconds 0.5 --trace events");
        QCOMPARE(lines.size(), 4);
        QCOMPARE(differences(lines[0], {{"event", "lost"}, {"t", 0.13}, {"ball", 0}}), "");
        QCOMPARE(differences(lines[1], {{"event", "lifeLost"}, {"t", 0.13}}), "");
        QCOMPARE(differences(lines[2], {{"event", "launch"}, {"ball", 0}, {"x", 14}, {"y", 2.05}}),
                 "");
        COMPARE_NEAR(std::hypot(lines[2]["vx"].toDouble(), lines[2]["vy"].toDouble()), 14, 1e-14);
        QCOMPARE(differences(lines[3],
                             {{"t", 0.5}, {"outcome", "timeout"}, {"lives", 2}, {"bricksLeft", 1}}),
                 "");

        const auto last = simulate("small.carom --ball 3,1,0,-10 --set rules.lives=1");
        QCOMPARE(last.size(), 1);
        QCOMPARE(differences(last[0], {{"t", 0.13}, {"outcome", "lost"}, {"lives", 0}}), "");
    }

    void tracesANudge()
    {
        const auto lines = simulate(
            "small.carom --ball 9,9,1,0 --seconds 3 --trace events --set rules.stallSeconds=2");
        QCOMPARE(differences(lines.value(0), {{"event", "nudge"}, {"t", 2}, {"ball", 0}}), "");
    }

    void ticksFollowTheLevelsGravityUnlessItIsSet()
    {
        for (const auto& [option, gravity] : {std::pair{"", -2.0}, {"--set gravity.y=3", 3.0}}) {
            const auto lines = simulate(
                QString("small.carom --level 2 --ball 5,10,1,0 --seconds 1 --trace ticks ") +
                option);
            QCOMPARE(lines.size(), 121);
            for (int tick = 1; tick <= 120; ++tick) {
                const double t = tick / 120.0;
                QCOMPARE(differences(lines[tick - 1], {{"event", "tick"},
                                                       {"t", t},
                                                       {"ball", 0},
                                                       {"x", 5 + t},
                                                       {"y", 10 + gravity * t * t / 2},
                                                       {"vx", 1},
                                                       {"vy", gravity * t},
                                                       {"paddleX", 14},
                                                       {"paddleY", 1.5}}),
                         "");
            }
        }
    }

    void ticksComeWithTheEventsInOrder()
    {
        auto lines = simulate("samples.carom --seconds 9 --trace ticks");
        QVERIFY(std::ranges::is_sorted(
            lines, {}, [](const QJsonObject& line) { return line["t"].toDouble(); }));
        QCOMPARE_GT(lines.removeIf([](const QJsonObject& line) { return line["event"] == "tick"; }),
                    0);
        QCOMPARE(lines, simulate("samples.carom --seconds 9 --trace events"));
    }

    void stopsAfterTenMinutes()
    {
        const auto lines = simulate("small.carom --set grid.offsetTop=-9 --set rules.lives=0");
        QCOMPARE(differences(lines.value(0), {{"t", 600}, {"outcome", "timeout"}}), "");
    }

    void theSeedFixesTheGame()
    {
        const auto game = simulate("samples.carom --player perfect --level 3 --seed 5");
        QCOMPARE(game.value(0).value("outcome"), "won");
        QCOMPARE(simulate("samples.carom --player perfect --level 3 --seed 5"), game);
        QCOMPARE_NE(simulate("samples.carom --player perfect --level 3 --seed 6"), game);
    }

    void warnsOfAStartInsideABrick()
    {
        QVERIFY(
            m_shell.cli("simulate small.carom --ball 7,20.5,0,1").err.contains("inside a brick"));
    }
};

CAROM_TEST(CliSimulateTest)

} // namespace carom::test

#include "CliSimulateTest.moc"
