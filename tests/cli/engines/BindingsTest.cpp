#include "core/api/carom.h"
#include "tests/cli/Shell.h"
#include "tests/core/support/Files.h"
#include "tests/support/TestRegistry.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace carom::test {

class BindingsTest : public QObject {
    Q_OBJECT

    const QString m_api = CAROM_SOURCE_DIR "/core/api/";
    const QString m_here = CAROM_SOURCE_DIR "/tests/cli/engines/";
    Shell m_shell;
    QStringList m_replays;
    QString m_hashes;

    QString declarations() const
    {
        QString header = contentsOf(m_api + "carom.h");
        header.remove(QRegularExpression("(?s)/\\*.*?\\*/")).remove("CAROM_API ");
        return header.section("extern \"C\" {\n#endif", 1).section("#ifdef", 0, 0);
    }

    static QStringList matches(const char* pattern, const QString& text)
    {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
            found << match.captured();
        return found.empty() ? QStringList("nothing matches") : found;
    }

private slots:
    void initTestCase()
    {
        qputenv("LD_LIBRARY_PATH", QFileInfo(CAROM_LIBRARY).path().toUtf8());
        qputenv("LUA_PATH", (m_api + "lua/?.lua").toUtf8());
        for (const QString pack : {"campaign", "towers", "clockwork"}) {
            m_replays << pack + ".replay";
            const Finished played = m_shell.run(
                CAROM_CLI, {"simulate", CAROM_SOURCE_DIR "/levels/" + pack + ".carom", "--level=3",
                            "--player=casual", "--record", m_replays.back()});
            m_hashes += played.json()["hash"].toString() + '\n';
        }
        QCOMPARE(m_hashes.size(), 3 * 17);
    }

    void cSharpPlaysReplaysToTheSameHashes()
    {
        const Finished built =
            m_shell.run("mcs", {"-warn:4", "-warnaserror", "-out:test.exe",
                                m_api + "csharp/Carom.cs", m_here + "BindingTest.cs"});
        QVERIFY2(built.status == 0, qPrintable(built.out + built.err));
        const Finished ran =
            m_shell.run("mono", QStringList{"test.exe", m_here + "tiny.carom"} + m_replays);
        QCOMPARE(ran.err, "");
        QStringList sizes;
        for (const size_t size : {sizeof(CaromState), sizeof(CaromEffect), sizeof(CaromEvent),
                                  sizeof(CaromPiece), sizeof(CaromView), sizeof(CaromCue)})
            sizes << QString::number(size);
        QCOMPARE(ran.out, m_hashes + sizes.join(' ') + '\n');
    }

    void luaPlaysReplaysToTheSameHashes()
    {
        const Finished ran = m_shell.run(
            "luajit", QStringList{m_here + "binding_test.lua", m_here + "tiny.carom"} + m_replays);
        QCOMPARE(ran.err, "");
        QCOMPARE(ran.out, m_hashes);
    }

    void luaDeclaresWhatTheHeaderDoes()
    {
        const QString lua = contentsOf(m_api + "lua/carom.lua");
        QCOMPARE(lua.section("[[", 1).section("]]", 0, 0).remove(QRegularExpression("\\s")),
                 declarations().remove(QRegularExpression("\\s")));
    }

    void cSharpNamesAllThatTheHeaderDoes()
    {
        const QString cSharp = contentsOf(m_api + "csharp/Carom.cs");
        for (const QString& call : matches("carom_\\w+\\(", declarations()))
            QVERIFY2(cSharp.contains(' ' + call), qPrintable(call));
        const QString words =
            QString(cSharp).remove(QRegularExpression("public \\w+ |[\\s,;]")).toUpper();
        for (QString list :
             matches("(?<=enum \\{)[^}=]*(?=\\})|(?<=\\w \\{)[^}]*;", declarations())) {
            list.remove(
                QRegularExpression("CAROM_[A-Z]+_|\\b(u?int\\d+_t|double|float)\\b|[\\s,;_]"));
            QVERIFY2(words.contains('{' + list.toUpper()), qPrintable(list));
        }
    }

    void theLibraryShowsOnlyItsOwnNames()
    {
        QStringList declared = matches("carom_\\w+(?=\\()", declarations());
        declared.sort();
        QStringList exported =
            m_shell.run("nm", {"--dynamic", "--defined-only", "--just-symbols", CAROM_LIBRARY})
                .out.split('\n', Qt::SkipEmptyParts);
        exported.sort();
        QCOMPARE(exported, declared);
    }

    void theLibraryIsSmallAndNeedsOnlyTheRuntimes()
    {
#ifndef NDEBUG
        QSKIP("Only of a release build");
#endif
        QStringList needed = matches("(?<=Shared library: \\[)[^.]+",
                                     m_shell.run("readelf", {"--dynamic", CAROM_LIBRARY}).out);
        needed.removeIf([](const QString& name) { return name.startsWith("ld-linux"); });
        QCOMPARE(needed, QStringList({"libstdc++", "libm", "libgcc_s", "libc"}));
        QCOMPARE(m_shell.run("strip", {"-o", "stripped.so", CAROM_LIBRARY}).status, 0);
        const qsizetype size = m_shell.read("stripped.so").size();
        QVERIFY2(size <= 1'000'000, qPrintable(QString::number(size)));
    }
};

CAROM_TEST(BindingsTest)

} // namespace carom::test

#include "BindingsTest.moc"
