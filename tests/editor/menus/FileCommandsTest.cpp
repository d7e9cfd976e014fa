#include "editor/menus/FileCommands.h"
#include "core/formats/files/PackFile.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractSpinBox>
#include <QMenu>
#include <QWindow>

using namespace carom;
using test::Editor;

class FileCommandsTest : public QObject {
    Q_OBJECT

    QString write(const QString& name, const QByteArray& bytes)
    {
        QFile file(m_folder.filePath(name));
        QDir().mkpath(QFileInfo(file).path());
        return file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 ? file.fileName()
                                                                         : QString();
    }

    QTemporaryDir m_folder;
    const QByteArray m_small =
        R"({"format": "carom", "version": 1, "levels": [{"layout": ["x."]}]})";

private slots:
    void asksBeforeDroppingWork_data()
    {
        QTest::addColumn<QString>("action");
        for (const char* action : {"file.new", "file.samples", "file.campaign", "file.quit"})
            QTest::newRow(action) << action;
    }
    void asksBeforeDroppingWork()
    {
        QFETCH(QString, action);
        Editor editor;
        editor.stroke({0, 0}, {4, 0});
        const std::string drawn = editor.bytes();
        editor.answerNext(QMessageBox::Cancel);
        editor.run(qPrintable(action));
        QVERIFY(editor.isVisible());
        QCOMPARE(editor.bytes(), drawn);

        editor.answerNext(QMessageBox::Discard);
        editor.run(qPrintable(action));
        QVERIFY(!editor.isVisible() || editor.bytes() != drawn);
    }

    void anExampleOpensAsACopy()
    {
        Editor editor;
        QVERIFY(editor.files().open(write("mine.carom", m_small)));
        editor.run("file.campaign");
        QCOMPARE(editor.document().pack().levels.size(), size_t{10});
        QVERIFY(editor.document().path().isEmpty());
        QVERIFY(!editor.document().isModified());
    }

    void aBrokenFileLeavesTheDocumentAlone()
    {
        Editor editor;
        editor.stroke({0, 0}, {4, 0});
        const std::string drawn = editor.bytes();
        editor.answerNext(QMessageBox::Ok);
        QVERIFY(!editor.files().open(write("broken.carom", R"({"format": "carom", "version": 1,
            "levels": [{"layout": ["x"], "gravity": {"y": -900}}]})")));
        for (const char* part : {"broken.carom:2", "gravity.y", "500"})
            QVERIFY2(editor.lastMessage.contains(part), qPrintable(editor.lastMessage));
        QCOMPARE(editor.bytes(), drawn);
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void aFailedSaveSaysWhyAndKeepsTheWork()
    {
        Editor editor;
        QVERIFY(editor.files().open(write("gone/pack.carom", m_small)));
        editor.stroke({1, 0}, {1, 0});
        QVERIFY(QDir(m_folder.filePath("gone")).removeRecursively());
        editor.answerNext(QMessageBox::Save);
        editor.answerNext(QMessageBox::Ok);
        QVERIFY(!editor.close());
        QVERIFY2(editor.lastMessage.contains("pack.carom"), qPrintable(editor.lastMessage));
        QVERIFY(editor.document().isModified());
    }

    void savingTakesAHalfTypedNumber()
    {
        Editor editor;
        const QString path = write("typed.carom", m_small);
        QVERIFY(editor.files().open(path));
        auto* field = editor.findChild<QAbstractSpinBox*>("gravity.y");
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, "-7");
        QTest::keyClick(field, Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadPack(path.toStdString())->pack.packValue(setting("gravity.y")), -7.0);
    }

    void recentFilesOpenUnderAnyName()
    {
        Editor editor;
        const QString path = write("à b/<b>x & %1 [*].carom", m_small);
        QVERIFY(editor.files().open(path));
        QVERIFY(editor.windowHandle()->title().startsWith("<b>x & %1 [*].carom"));
        editor.run("file.new");

        auto* recent = editor.findChild<QMenu*>("file.recent");
        emit recent->aboutToShow();
        QVERIFY(recent->actions().front()->text().endsWith("<b>x && %1 [*].carom"));
        recent->actions().front()->trigger();
        QCOMPARE(editor.document().path(), path);
    }

    void everyCommandHasAMenuEntryAndAShortcutOfItsOwn()
    {
        const Editor editor;
        QSet<QKeySequence> taken;
        for (const QAction* action :
             editor.findChildren<QAction*>(QRegularExpression(R"(^\w+\.)"))) {
            const auto places = action->associatedObjects();
            QVERIFY2(std::ranges::any_of(places,
                                         [](QObject* place) { return place->inherits("QMenu"); }),
                     qPrintable(action->objectName()));
            if (action->shortcutContext() != Qt::WindowShortcut)
                continue;
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(action->objectName()));
                taken << keys;
            }
        }
        QVERIFY(taken.contains(Qt::Key_F5));
    }
};

CAROM_TEST(FileCommandsTest)
#include "FileCommandsTest.moc"
