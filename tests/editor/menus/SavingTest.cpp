#include "editor/menus/FileCommands.h"
#include "editor/widgets/NoticeBar.h"
#include "tests/core/support/Files.h"
#include "tests/support/DropFile.h"
#include "tests/support/Editor.h"
#include "tests/support/FullDisk.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractSpinBox>

#include <clocale>

namespace carom::test {
namespace {

constexpr int watcherTime = 700;

QByteArray packNamed(const QByteArray& title)
{
    return R"({"format": "carom", "version": 1, "title": ")" + title +
           R"(", "levels": [{"layout": ["x..."], "mood": "calm"}, {"layout": ["x"]}]})";
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<Editor> m_editor;
    QString m_path;

    Document& document() const { return m_editor->document(); }
    std::string title() const { return document().pack().title; }

    /// As git does.
    void replaceFile(const QByteArray& bytes) const
    {
        QVERIFY(writeFile(m_path + ".new", bytes));
        std::filesystem::rename((m_path + ".new").toStdString(), m_path.toStdString());
    }

private slots:
    void init()
    {
        m_folder.emplace();
        QVERIFY(QDir(m_folder->path()).mkdir("à é"));
        m_path = m_folder->filePath("à é/pack.carom");
        QVERIFY(writeFile(m_path, packNamed("first")));
        m_editor = std::make_unique<Editor>();
        QVERIFY(m_editor->files().open(m_path));
    }
    void cleanup()
    {
        m_editor.reset();
        QLocale::setDefault(QLocale::system());
        std::setlocale(LC_NUMERIC, "C");
    }

    void aFullDiskLeavesTheFileAndTheWork()
    {
        m_editor->stroke({1, 0}, {1, 0});
        m_editor->answerNext(QMessageBox::Ok);
        {
            const FullDisk fullDisk;
            m_editor->run("file.save");
        }
        QVERIFY(m_editor->lastMessage.contains("cannot be written"));
        QCOMPARE(contentsOf(m_path), packNamed("first"));
        QVERIFY(document().isModified());
        QCOMPARE(QFileInfo(m_path).dir().entryList(QDir::Files), {"pack.carom"});
    }

    void aSaveKeepsUnknownKeysAndNamesAndChangesOneLine()
    {
        QTest::keyClicks(m_editor->findChild<QLineEdit*>("name"), "<b>x</b> & %1\r");
        m_editor->run("file.save");
        const QByteArray saved = contentsOf(m_path);
        QVERIFY(saved.contains(R"("mood": "calm")"));
        QVERIFY(saved.contains(R"("name": "<b>x</b> & %1")"));

        QVERIFY(m_editor->files().open(m_path));
        m_editor->run("file.save");
        QCOMPARE(contentsOf(m_path), saved);
        m_editor->stroke({2, 0}, {2, 0});
        m_editor->run("file.save");
        QCOMPARE(contentsOf(m_path), QByteArray(saved).replace("x...", "x.x."));
    }

    void aGermanLocaleSavesTheSameBytes()
    {
        const auto savedAfterTyping = [&](const char* text) {
            m_editor->set("ball.speed", 9);
            auto* field = m_editor->findChild<QAbstractSpinBox*>("ball.speed");
            field->setFocus();
            field->selectAll();
            QTest::keyClicks(field, text);
            m_editor->run("file.save");
            return contentsOf(m_path);
        };
        const QByteArray english = savedAfterTyping("1.5");
        QVERIFY(english.contains(R"("speed": 1.5)"));
        QLocale::setDefault(QLocale("de_DE"));
        std::setlocale(LC_NUMERIC, "de_DE.UTF-8");
        m_editor.reset();
        m_editor = std::make_unique<Editor>();
        QVERIFY(m_editor->files().open(m_path));
        QCOMPARE(savedAfterTyping("1,5"), english);
        QCOMPARE(savedAfterTyping("1.5"), english);
    }

    void thePreviousSaveIsKeptAndCanBeBroughtBack()
    {
        const std::string first = m_editor->bytes();
        m_editor->stroke({1, 0}, {1, 0});
        m_editor->run("file.save");
        m_editor->run("file.save");
        QCOMPARE(contentsOf(m_path + ".bak"), packNamed("first"));
        const QByteArray second = contentsOf(m_path);
        m_editor->run("file.revertToBackup");
        QCOMPARE(m_editor->bytes(), first);
        m_editor->run("file.save");
        QCOMPARE(contentsOf(m_path + ".bak"), second);
    }

    void aCleanPackReloadsEachTime()
    {
        document().setLevelIndex(1);
        for (const char* name : {"second", "third"}) {
            replaceFile(packNamed(name));
            QTRY_COMPARE(title(), name);
            QVERIFY(!document().isModified());
        }
        QVERIFY(writeFile(m_path, packNamed("in place")));
        QTRY_COMPARE(title(), "in place");
        QCOMPARE(document().levelIndex(), 1);
    }

    void aModifiedPackAsksEachTime()
    {
        m_editor->stroke({1, 0}, {1, 0});
        const std::string mine = m_editor->bytes();
        m_editor->answerNext(QMessageBox::No);
        replaceFile(packNamed("second"));
        QTRY_VERIFY(m_editor->lastMessage.contains("pack.carom"));
        QCOMPARE(m_editor->bytes(), mine);

        m_editor->answerNext(QMessageBox::Yes);
        replaceFile(packNamed("third"));
        QTRY_VERIFY(m_editor->bytes() == writeCarom(parseCarom(packNamed("third").data())->pack));
        m_editor->run("edit.undo");
        QCOMPARE(m_editor->bytes(), mine);
    }

    void ownSavesAreNoOutsideChange()
    {
        m_editor->stroke({1, 0}, {1, 0});
        m_editor->run("file.save");
        m_editor->stroke({2, 0}, {2, 0});
        m_editor->answerNext(QMessageBox::Yes);
        QTest::qWait(watcherTime);
        QCOMPARE(m_editor->lastMessage, "");
        QCOMPARE(document().undoStack().count(), 2);
        replaceFile(packNamed("second"));
        QTRY_COMPARE(title(), "second");
    }

    void aReloadWaitsForTheEndOfADrag()
    {
        document().beginGesture();
        replaceFile(packNamed("second"));
        QTest::qWait(watcherTime);
        QCOMPARE(title(), "first");
        document().endGesture();
        QTRY_COMPARE(title(), "second");
    }

    void aBrokenOrMissingFileLosesNothing_data()
    {
        QTest::addColumn<bool>("missing");
        QTest::newRow("broken") << false;
        QTest::newRow("folder gone") << true;
    }
    void aBrokenOrMissingFileLosesNothing()
    {
        QFETCH(bool, missing);
        if (missing)
            QVERIFY(QFileInfo(m_path).dir().removeRecursively());
        else
            replaceFile("<<<<<<< HEAD\n" + packNamed("second"));
        QTRY_VERIFY(document().isModified());
        QVERIFY(m_editor->workspace().notices().text().contains("Another program"));
        QCOMPARE(title(), "first");

        QVERIFY(QDir().mkpath(QFileInfo(m_path).path()));
        replaceFile(packNamed("mended"));
        QTRY_COMPARE(title(), "mended");
        QVERIFY(!document().isModified());
    }

    void aDroppedFileOpensAfterTheQuestion()
    {
        const QString other = m_folder->filePath("other #1.carom");
        QVERIFY(writeFile(other, packNamed("other")));
        m_editor->stroke({1, 0}, {1, 0});
        m_editor->answerNext(QMessageBox::Discard);
        QVERIFY(dropFile(m_editor->windowHandle(), other));
        QTRY_COMPARE(title(), "other");
        QVERIFY(m_editor->lastMessage.contains("not saved"));
    }
};

} // namespace carom::test

using carom::test::SavingTest;
CAROM_TEST(SavingTest)
#include "SavingTest.moc"
