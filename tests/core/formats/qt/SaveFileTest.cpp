#include "core/formats/qt/SaveFile.h"
#include "tests/core/support/Files.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/FullDisk.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QTemporaryDir>

#include <sys/stat.h>

namespace carom::test {

class SaveFileTest : public QObject {
    Q_OBJECT

private slots:
    void replacesTheFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("é %1.carom");
        QVERIFY(writeFile(path, "old"));
        QVERIFY(savePack(path, samplePack()));
        QCOMPARE(contentsOf(path), contentsOf(CAROM_SOURCE_DIR "/levels/samples.carom"));
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("pack.carom");
        QVERIFY(writeFile(path, "old"));
        const auto saved = [&] {
            const FullDisk fullDisk;
            return savePack(path, samplePack());
        }();
        QVERIFY(!saved);
        QCOMPARE(saved.error().english(),
                 path.toStdString() + ": cannot be written: File too large");
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), {"pack.carom"});
    }

    void aMissingFolderIsAnError()
    {
        const QTemporaryDir folder;
        const auto saved = savePack(folder.filePath("gone/pack.carom"), samplePack());
        QVERIFY(!saved);
        QCOMPARE(saved.error().code, "unwritable");
    }

    void aPipeIsWrittenToAndNotReplaced()
    {
        const QTemporaryDir folder;
        QFile pipe(folder.filePath("pipe"));
        QCOMPARE(mkfifo(qPrintable(pipe.fileName()), 0600), 0);
        QVERIFY(pipe.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        QVERIFY(saveBytes(pipe.fileName(), "new"));
        QVERIFY(!QFileInfo(pipe.fileName()).isFile());
        QCOMPARE(pipe.read(3), "new");
    }

    void aPackTooLargeToOpenIsNotWritten()
    {
        const QTemporaryDir folder;
        Pack pack = scene("");
        pack.unknownKeys = {{{"notes"}, '"' + std::string(64 << 20, 'x') + '"'}};
        QVERIFY(!savePack(folder.filePath("pack.carom"), pack));
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

CAROM_TEST(SaveFileTest)

} // namespace carom::test

#include "SaveFileTest.moc"
