#include "editor/document/RecoveryCopy.h"
#include "editor/exchange/RecoveryDialog.h"
#include "editor/menus/FileCommands.h"
#include "editor/widgets/NoticeBar.h"
#include "tests/core/support/Files.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QPushButton>

namespace carom::test {
namespace {

constexpr int patience = 30'000;
constexpr auto victimVariable = "CAROM_TEST_VICTIM";
constexpr auto small = R"({"format": "carom", "version": 1,
    "levels": [{"layout": ["x."]}, {"layout": ["x..."]}]})";

QStringList copies()
{
    return QDir(RecoveryCopy::folder()).entryList({"*.carom"}, QDir::Files);
}

bool isKept(const std::string& bytes)
{
    return std::ranges::any_of(copies(), [&](const QString& name) {
        return contentsOf(RecoveryCopy::folder() + '/' + name).toStdString() == bytes;
    });
}

void makeFiveEdits(const Editor& editor)
{
    for (int row = 0; row < 5; ++row)
        editor.stroke({0, row}, {row, row});
}

bool recover(Editor& editor)
{
    editor.onNext<RecoveryDialog>([](RecoveryDialog* dialog) {
        dialog->accept();
        return true;
    });
    return editor.files().offerRecovery();
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path() const { return m_folder->filePath("mine.carom"); }

    /// Leaves a copy of an edit to the second level of the file.
    void abandonAnEdit(std::string& edited) const
    {
        QVERIFY(writeFile(path(), small));
        Editor editor;
        QVERIFY(editor.files().open(path()));
        editor.document().setLevelIndex(1);
        editor.stroke({1, 0}, {3, 0});
        edited = editor.bytes();
        QTRY_VERIFY_WITH_TIMEOUT(isKept(edited), patience);
    }

private slots:
    void init()
    {
        m_folder.emplace();
        qputenv("XDG_DATA_HOME", qEnvironmentVariable(victimVariable, m_folder->path()).toUtf8());
    }

    void aFileThatHasChangedSinceIsKeptBesideTheRecoveredWork()
    {
        std::string edited;
        abandonAnEdit(edited);
        const QByteArray newer = QByteArray(small).replace("x...", "xxxxx");
        QVERIFY(writeFile(path(), newer));
        // As a sync or a checkout may leave it.
        QFile file(path());
        QVERIFY(file.open(QIODevice::ReadWrite) &&
                file.setFileTime(QDateTime::currentDateTime().addDays(-1),
                                 QFile::FileModificationTime));

        Editor editor;
        QVERIFY(recover(editor));
        QVERIFY(editor.workspace().notices().text().contains("“mine.carom” has been changed"));
        editor.run("file.save");
        QCOMPARE(contentsOf(m_folder->filePath("mine-recovered.carom")).toStdString(), edited);
        editor.stroke({0, 0}, {0, 0}, Qt::RightButton);
        editor.run("file.save");
        QCOMPARE(contentsOf(path()), newer);
    }

    void fiveEditsOutliveAKill()
    {
        Editor editor;
        makeFiveEdits(editor);
        // The second process runs this same test, and gets no further than here.
        if (qEnvironmentVariableIsSet(victimVariable)) {
            QTest::qWait(2 * patience);
            return;
        }
        const std::string edited = editor.bytes();
        editor.document().reset(parseCarom(small)->pack);

        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimVariable, m_folder->path());
        environment.insert("TMPDIR", m_folder->path());
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(),
                     {"RecoveryTest", "fiveEditsOutliveAKill"});
        QTRY_VERIFY_WITH_TIMEOUT(isKept(edited), patience);
        QVERIFY2(RecoveryCopy::abandoned().empty(), "The copy of a running window was taken");
        victim.kill();
        QVERIFY(victim.waitForFinished());
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);

        QVERIFY(recover(editor));
        QCOMPARE(editor.bytes(), edited);
        QCOMPARE(countBricks(editor.document().pack(), editor.document().level()).all, 15);
        QVERIFY(editor.document().isModified());
        QVERIFY(editor.document().path().isEmpty());
        // It stays safe from another crash, and is not offered twice.
        QVERIFY(isKept(edited));
        QVERIFY(RecoveryCopy::abandoned().empty());
    }

    void theOwnFileWaitsForASave()
    {
        std::string edited;
        abandonAnEdit(edited);
        Editor editor;
        QVERIFY(recover(editor));
        QCOMPARE(editor.document().path(), path());
        QCOMPARE(editor.document().levelIndex(), 1);
        QCOMPARE(contentsOf(path()), small);
        editor.run("edit.undo");
        QVERIFY(editor.document().pack() == parseCarom(small)->pack);
        editor.run("edit.redo");
        editor.run("file.save");
        QCOMPARE(contentsOf(path()).toStdString(), edited);
        QTRY_VERIFY(QDir(RecoveryCopy::folder()).isEmpty());
    }

    void workComesBackWithoutItsFile()
    {
        std::string edited;
        abandonAnEdit(edited);
        QVERIFY(QFile::remove(path()));
        Editor editor;
        QVERIFY(recover(editor));
        QCOMPARE(editor.bytes(), edited);
        QVERIFY(editor.document().isModified());
    }

    void givingUpTheWorkRemovesTheCopy_data()
    {
        QTest::addColumn<QString>("action");
        for (const char* action : {"file.new", "file.quit", "edit.undo"})
            QTest::newRow(action) << action;
    }
    void givingUpTheWorkRemovesTheCopy()
    {
        QFETCH(QString, action);
        Editor editor;
        editor.stroke({0, 0}, {3, 0});
        QTRY_VERIFY_WITH_TIMEOUT(isKept(editor.bytes()), patience);
        editor.answerNext(QMessageBox::Discard);
        editor.run(qPrintable(action));
        QTRY_VERIFY(QDir(RecoveryCopy::folder()).isEmpty());
    }

    void aDamagedCopyIsToldAndStaysUntilDiscarded()
    {
        QVERIFY(QDir().mkpath(RecoveryCopy::folder()));
        QVERIFY(writeFile(RecoveryCopy::folder() + "/cut.carom", "{"));
        Editor editor;
        editor.answerNext(QMessageBox::Ok);
        QVERIFY(recover(editor));
        QVERIFY(editor.lastMessage.contains("cut.carom"));
        QCOMPARE(copies().size(), 1);

        editor.answerNext(QMessageBox::Discard);
        editor.onNext<RecoveryDialog>([](RecoveryDialog* dialog) {
            dialog->findChild<QPushButton*>("discard")->click();
            return true;
        });
        QVERIFY(editor.files().offerRecovery());
        QVERIFY(!editor.files().offerRecovery());
    }

    void aPackThatCannotOpenLeavesTheLastCopy()
    {
        Pack pack = parseCarom(small)->pack;
        RecoveryCopy copy;
        QVERIFY(copy.write(pack, {}));
        const std::string good = writeCarom(pack);
        pack.levels.clear();
        QVERIFY(!copy.write(pack, {}));
        QVERIFY(isKept(good));
    }

    void aFolderThatCannotBeMadeIsTold()
    {
        QVERIFY(writeFile(m_folder->filePath("carom"), "in the way"));
        const Editor editor;
        editor.stroke({0, 0}, {3, 0});
        QTRY_VERIFY_WITH_TIMEOUT(editor.workspace().notices().text().contains("recovery copy"),
                                 patience);
    }
};

} // namespace carom::test

using carom::test::RecoveryTest;
CAROM_TEST(RecoveryTest)
#include "RecoveryTest.moc"
