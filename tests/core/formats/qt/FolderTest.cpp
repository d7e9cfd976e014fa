#include "core/edits/PackEdits.h"
#include "core/formats/files/PackFile.h"
#include "core/formats/grid/writing/WriteLike.h"
#include "tests/core/support/Exchange.h"
#include "tests/core/support/Imports.h"
#include "tests/core/support/TiledFolder.h"
#include "tests/support/TestRegistry.h"

#include <QImage>

namespace carom::test {

/// Several files, in and out.
class FolderTest : public QObject {
    Q_OBJECT

private slots:
    void levelsComeInOrderWithOnePalette()
    {
        const TiledFolder folder;
        folder.write("level10.csv", "0,0\n7,7\n");
        folder.write("Level2.csv", "-1,0\n7,-1\n");
        folder.write("level1.txt", "0 7\n7 0\n");
        folder.write("package.json", "{\"name\": \"game\"}");
        QVERIFY(QImage(2, 2, QImage::Format_RGB32).save(folder.pathOf("brick.png")));
        QVERIFY(folder.save(newPack(), "saved.carom"));
        const OpenedPack opened = folder.open("").value();
        // Level 10 is full, as the -1 in its fellow shows.
        QCOMPARE(cellsOf(opened.pack), ". 7 / 7 . || . 0 / 7 . || 0 0 / 7 7");
        QCOMPARE(opened.pack.bricks.size(), 2U);
        QVERIFY(opened.warnings.empty());
        QVERIFY(textsOf(opened.notes).contains("passed over: 3"));

        std::vector<std::filesystem::path> paths;
        for (const char* name : {"level10.csv", "level1.txt", "Level2.csv"})
            paths.emplace_back(folder.pathOf(name).toStdString());
        QCOMPARE(cellsOrError(openPacks(paths)), ". 0 / 7 . || . 7 / 7 . || 0 0 / 7 7");
    }

    void aBrokenLevelIsALoss()
    {
        const TiledFolder folder;
        folder.write("1.json", "[[1, 0], [0, 1]]");
        folder.write("2.json", "[[1, 0],\n[0, 1]");
        const OpenedPack opened = folder.open("").value();
        QCOMPARE(codesOf(opened.warnings), "syntax@2 import-file");
        QVERIFY(opened.warnings[0].file.ends_with("2.json"));
    }

    void aFolderKeepsToTheLimitsOfAPack()
    {
        const TiledFolder folder;
        QCOMPARE(folder.open("").error().code, "no-levels");
        for (const char* name : {"a.txt", "b.txt"})
            folder.write(name, QByteArray("Level\n1 0 1\n0 1 0\n").repeated(1001));
        QVERIFY(folder.errorOf("").endsWith("more than the limit of 2,000 levels"));
    }

    void ourMapsOpenAsTheirPack()
    {
        const TiledFolder folder;
        const Pack pack = loadPack(CAROM_SOURCE_DIR "/levels/campaign.carom").value().pack;
        QVERIFY(folder.save(pack, "pack.tmx"));
        QVERIFY(folder.open("").value().pack == pack);
    }

    void onlyTheGridsOfAMixedFolderGoBack()
    {
        const TiledFolder folder;
        folder.write("1.txt", "101\n010\n");
        QVERIFY(folder.save(newPack(), "2.tmx"));
        folder.write("3.txt", "110\n011\n");
        const Pack pack = folder.open("").value().pack;
        QCOMPARE(pack.levels.at(1).layout.columns(), 14);
        const LikeExport planned = writeLike(pack, folder.pathOf("").toStdString(), "/out").value();
        QCOMPARE(planned.files.size(), 2U);
        QCOMPARE(planned.losses.at(0).level, 2);
    }

    void severalFilesAreSavedAsOneIs()
    {
        const TiledFolder folder;
        const auto path = [&](const char* name) { return folder.pathOf(name).toStdString(); };
        folder.write("real.tmx", "old");
        const auto mode = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser |
                          QFile::WriteUser | QFile::WriteGroup;
        QVERIFY(QFile::setPermissions(folder.pathOf("real.tmx"), mode));
        std::filesystem::create_symlink("real.tmx", path("link.tmx"));
        QVERIFY(folder.save(newPack(), "link.tmx"));
        QVERIFY(QFileInfo(folder.pathOf("link.tmx")).isSymLink());
        QVERIFY(folder.read("real.tmx").contains("<map"));
        QCOMPARE(QFile::permissions(folder.pathOf("real.tmx")), mode);

        QVERIFY(!writeExport({.files = {{path("link.tmx"), "a"}, {path("real.tmx"), "b"}}}));
        std::filesystem::create_symlink("loop", path("loop"));
        QVERIFY(!writeExport({.files = {{path("real.tmx"), "a"}, {path("loop"), "b"}}}));
        QVERIFY(folder.read("real.tmx").contains("<map"));
    }
};

CAROM_TEST(FolderTest)

} // namespace carom::test

#include "FolderTest.moc"
