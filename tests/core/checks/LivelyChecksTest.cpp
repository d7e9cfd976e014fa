#include "core/checks/Checks.h"
#include "tests/core/support/Lively.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class LivelyChecksTest : public QObject {
    Q_OBJECT

    static QString findingsOf(const Pack& pack)
    {
        QStringList all;
        const auto findings = checkLevel(pack, pack.levels[0], {});
        for (const Finding& finding : findings.value())
            all << QString::fromStdString(
                (finding.problem.severity == Severity::Error ? "error " : "warning ") +
                finding.problem.code);
        return all.join(", ");
    }

private slots:
    void finds_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* name, const QString& members, const char* found) {
            QTest::newRow(name) << members << found;
        };
        const QString core =
            R"("groups": [{"id": "core", "layout": ["r"], "x": 14, "y": 12, "shown": false}])";
        const QString bar = R"("groups": [{"id": "bar", "layout": ["sss"], )";
        const auto trigger = [](const char* when, const char* action) {
            return QString(R"("triggers": [{"when": {"event": %1}, "do": [{"action": %2}]}])")
                .arg(when, action);
        };
        row("no such group", trigger(R"("lifeLost")", R"("show", "group": "x")"),
            "error missing-target");
        row("no such kind", trigger(R"("hit", "brick": "Z")", R"("lose")"), "error missing-target");
        row("no such exit", R"("objects": [{"type": "portal", "x": 9, "y": 9, "to": "x"}])",
            "error missing-target");
        row("never arrives",
            bar + R"("x": 9, "y": 9}], )" + trigger(R"("arrived", "group": "bar")", R"("lose")"),
            "warning idle-trigger");
        row("never shown", core, "error never-shown");
        row("shown by its own end",
            core + ", " + trigger(R"("cleared", "group": "core")", R"("show", "group": "core")"),
            "error never-shown");
        row("shown",
            core + ", " + trigger(R"("bricksLeft", "count": 1)", R"("show", "group": "core")"), "");
        row("won otherwise", core + ", " + trigger(R"("time", "seconds": 9)", R"("win")"),
            "warning never-shown");
        row("unbreakable",
            R"("objects": [{"type": "floater", "x": 9, "y": 9, "hits": 0, "needed": true}])",
            "error unbreakable-floater");
        row("fits", bar + R"("x": 3, "y": 2.3, "path": [{"x": 25, "y": 2.3}]}])", "");
        row("leaves by its path", bar + R"("x": 9, "y": 9, "path": [{"x": 25.1, "y": 9}]}])",
            "warning outside-field");
        row("leaves by its spin", bar + R"("x": 9, "y": 22, "spin": 1}])", "warning outside-field");
        row("sweeps by its path", bar + R"("x": 9, "y": 9, "path": [{"x": 9, "y": 2.2}]}])",
            "warning in-paddles-way");
        row("sweeps by its spin", bar + R"("x": 9, "y": 4.5, "spin": 1}])",
            "warning in-paddles-way");
        row("far outside", R"("groups": [{"id": "g", "layout": ["r"], "x": 50, "y": 9}])",
            "error unreachable-brick, warning outside-field");
    }
    void finds()
    {
        QFETCH(QString, members);
        QFETCH(QString, found);
        QCOMPARE(findingsOf(livelyScene("", members.toStdString(), {"r"})), found);
    }

    void reachAllowsForPortalsDoorsAndMotion()
    {
        const Layout sealed{"r.............", "..............", "..............", "..............",
                            "##############"};
        const auto with = [&](const std::string& members) {
            return findingsOf(livelyScene("", members, sealed));
        };
        const std::string portals =
            R"("objects": [{"type": "portal", "id": "low", "x": 9, "y": 9 %}, {"type": "portal", "id": "high", "x": 9, "y": 20 $}])";
        const auto linked = [&](const char* low, const char* high) {
            return QString::fromStdString(portals)
                .replace('%', low)
                .replace('$', high)
                .toStdString();
        };
        QCOMPARE(with(""), "error unreachable-brick");
        QCOMPARE(with(linked(R"(, "to": "high")", "")), "");
        QCOMPARE(with(linked("", R"(, "to": "low")")), "error unreachable-brick");

        const std::string barrier =
            R"("objects": [{"type": "barrier", "id": "door", "x": 14, "y": 12, "length": 28}])";
        QCOMPARE(findingsOf(livelyScene("", barrier, {"r"})), "error unreachable-brick");
        QCOMPARE(
            findingsOf(livelyScene(
                "",
                barrier +
                    R"(, "triggers": [{"when": {"event": "hit", "object": "door"}, "do": [{"action": "hide", "object": "door"}]}])",
                {"r"})),
            "");

        const std::string group =
            barrier + R"(, "groups": [{"id": "g", "layout": ["r"], "x": 9, "y": 20)";
        QCOMPARE(findingsOf(livelyScene("", group + "}]")), "error unreachable-brick");
        QCOMPARE(findingsOf(livelyScene("", group + R"(, "path": [{"x": 9, "y": 9}]}])")), "");
    }

    void aTriggerThatLiftsTheBallRaisesNoFalseError()
    {
        const std::string heavy = "gravity.y=-30 rules.stallSeconds=0";
        QCOMPARE(findingsOf(livelyScene(heavy, "", {"r"})), "error out-of-reach");
        QCOMPARE(
            findingsOf(livelyScene(
                heavy,
                R"("triggers": [{"when": {"event": "time", "seconds": 5}, "do": [{"action": "set", "key": "gravity.y", "value": 0}]}])",
                {"r"})),
            "");
    }
};

CAROM_TEST(LivelyChecksTest)

} // namespace carom::test

#include "LivelyChecksTest.moc"
