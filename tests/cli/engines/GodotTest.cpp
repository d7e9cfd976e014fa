#include "tests/cli/Shell.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSet>

namespace carom::test {

class GodotTest : public QObject {
    Q_OBJECT

    Shell m_shell;
    QTemporaryDir m_home;

    Finished exported(const QString& format) const
    {
        const QString pack = CAROM_SOURCE_DIR "/tests/cli/engines/godot.carom";
        return m_shell.run(CAROM_CLI,
                           {"convert", pack, "out.tscn", "--force", "--strict", "--to", format});
    }

    /// Has Godot's own physics say which body is at each point.
    QJsonObject ask(int level, const QString& vector, QString points) const
    {
        const QString script =
            "extends SceneTree\n"
            "var level = load('res://out-0%1.tscn').instance()\n"
            "func _init():\n"
            "  root.call_deferred('add_child', level)\n"
            "  for _frame in range(3): yield(self, 'physics_frame')\n"
            "  var found = {names = [], metadata = [], root = metadata(level)}\n"
            "  for point in [%2]:\n"
            "    var bodies = bodies_at(point)\n"
            "    found.names.append(bodies[0].collider.name if bodies else '')\n"
            "    found.metadata.append(metadata(bodies[0].collider) if bodies else {})\n"
            "  print('FOUND', to_json(found))\n"
            "  quit()\n"
            "func bodies_at(point):\n"
            "  var flat = typeof(point) == TYPE_VECTOR2\n"
            "  var query = Physics2DShapeQueryParameters.new() if flat else PhysicsShapeQueryParameters.new()\n"
            "  var ball = CircleShape2D.new() if flat else SphereShape.new()\n"
            "  ball.radius = 1 if flat else 0.05\n"
            "  query.set_shape(ball)\n"
            "  query.collide_with_areas = true\n"
            "  query.transform = Transform2D(0, point) if flat else Transform(Basis(), point)\n"
            "  return (root.world_2d if flat else root.world).direct_space_state.intersect_shape(query)\n"
            "func metadata(node):\n"
            "  var all = {}\n"
            "  for key in node.get_meta_list(): all[key] = node.get_meta(key)\n"
            "  return all\n";
        points = vector + '(' + points.replace("; ", "), " + vector + '(') + ')';
        m_shell.write("project.godot", "config_version=4\n");
        m_shell.write("ask.gd", script.arg(level).arg(points).toUtf8());
        const Finished ran = m_shell.run("env", {"HOME=" + m_home.path(), "timeout", "60",
                                                 "godot3-server", "--path", ".", "-s", "ask.gd"});
        if (!ran.out.contains("FOUND"))
            qWarning().noquote() << ran.out << ran.err;
        return QJsonDocument::fromJson(ran.out.section("FOUND", 1).section('\n', 0, 0).toUtf8())
            .object();
    }

    static bool fitsGodot4(const QString& line, QSet<QString>& resources, QSet<QString>& paths)
    {
        const auto match = [&](const char* pattern) {
            return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(line);
        };
        const auto isNew = [](QSet<QString>& known, const QString& name) {
            return !known.contains(name) && known.insert(name) != known.end();
        };
        if (const auto heading = match("\\[sub_resource type=\"\\w+Shape[23]D\" id=\"(\\w+)\"\\]");
            heading.hasMatch())
            return paths.empty() && isNew(resources, heading.captured(1));
        if (const auto heading =
                match("\\[node name=\"(\\w+)\" type=\"\\w+[23]D\"(?: parent=\"([\\w/.]+)\")?\\]");
            heading.hasMatch()) {
            const QString parent = heading.captured(2);
            if (parent.isEmpty())
                return isNew(paths, ".");
            return paths.contains(parent) &&
                   isNew(paths, (parent == "." ? "" : parent + '/') + heading.captured(1));
        }
        if (const auto entry = match("metadata/[A-Za-z_]\\w* = (.+)"); entry.hasMatch())
            return !QJsonDocument::fromJson(('[' + entry.captured(1) + ']').toUtf8()).isNull();
        if (const auto entry = match("shape = SubResource\\(\"(\\w+)\"\\)"); entry.hasMatch())
            return resources.contains(entry.captured(1));
        return match(
                   "\\w+ = (true|false|[-.\\de]+|(Vector2|Color|Transform3D|PackedVector[23]Array)\\([-.\\de, ]+\\))")
            .hasMatch();
    }

private slots:
    void godot3FindsEachBodyInItsPlace()
    {
        QCOMPARE(exported("godot3").err, "");
        // In pixels from the top left, at 32 to a unit; the field is 24 high.
        const QJsonObject found = ask(
            1, "Vector2",
            "64, 80; 165, 68; 220, 92; 192, 112; 165, 112; 544, 410; 448, 288; 448, 384; 640, 128; 160, 512; -5, 300; 735, 481; 735, 543");
        QCOMPARE(found["names"].toArray(),
                 QJsonArray({"Brick_0_0", "Brick_2_0", "", "Brick_2_1", "", "Brick_0_0",
                             "Brick_1_0", "", "Floater_1", "Zone_3", "Left", "Barrier_2", ""}));
        const QJsonArray metadata = found["metadata"].toArray();
        QCOMPARE(metadata[0]["kind"], "r");
        QCOMPARE(metadata[0]["properties"]["loot"], "a \"gem\"\\\n[node] é");
        QCOMPARE(metadata[0]["properties"]["2 odd"], QJsonArray({1, QJsonValue(), true}));
        QCOMPARE(metadata[8]["kind"], "floater");
        QCOMPARE(metadata[8]["properties"]["boss"], true);
        QCOMPARE(found["root"]["properties"]["parTime"], 60);
        QCOMPARE(found["root"]["level"]["groups"][0]["spin"], 40);
    }

    void godot3FindsATowersPlatforms()
    {
        QCOMPARE(exported("godot3").err, "");
        // Column 0 starts at the front, which is +z, and the columns go round toward +x.
        const QJsonObject found =
            ask(2, "Vector3",
                "1.4, -0.1, 1.4; -1.4, -0.1, 1.4; 1.4, -3.1, -1.4; 1.4, -3.1, 1.4; 1.4, -1.5, 1.4");
        QCOMPARE(found["names"].toArray(), QJsonArray({"Brick_0_0", "", "Brick_1_1", "", ""}));
    }

    /// By the page "TSCN file format" of Godot's manual.
    void theGodot4FormKeepsToItsFormat()
    {
        QCOMPARE(exported("godot").err, "");
        for (const char* file : {"out-01.tscn", "out-02.tscn"}) {
            const QString text = m_shell.read(file);
            QStringList lines = text.split('\n', Qt::SkipEmptyParts);
            QCOMPARE(lines.takeFirst(), QString("[gd_scene load_steps=%1 format=3]")
                                            .arg(text.count("\n[sub_resource ") + 1));
            QSet<QString> resources;
            QSet<QString> paths;
            for (const QString& line : lines)
                QVERIFY2(fitsGodot4(line, resources, paths), qPrintable(line));
            QVERIFY(paths.size() > 4);
        }
        QVERIFY(m_shell.read("out-01.tscn").contains("size = Vector2(64, 32)"));
    }
};

CAROM_TEST(GodotTest)

} // namespace carom::test

#include "GodotTest.moc"
