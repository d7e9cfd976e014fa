#include "editor/exchange/ExportDialog.h"
#include "editor/menus/FileCommands.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QTreeWidget>

using namespace carom;
using test::Editor;

namespace {

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void store(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

/// Answers the next export dialog, and keeps the losses that it has listed.
void answerExport(Editor& editor, const QString& path, QStringList& losses)
{
    editor.onNext<ExportDialog>([path, &losses](ExportDialog* dialog) {
        const auto* list = dialog->findChild<QTreeWidget*>("export.losses");
        for (int row = 0; row < list->topLevelItemCount(); ++row)
            losses << list->topLevelItem(row)->text(1);
        dialog->findChild<QLineEdit*>("export.path")->setText(path);
        path.isEmpty() ? dialog->reject() : dialog->accept();
        return true;
    });
}

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void exportAgainIsOneKeyUntilSomethingNewIsLost()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("grid.csv");
        Editor editor;
        editor.load(R"({"format": "carom", "version": 1, "levels": [{"layout": ["x.."]}]})");
        QStringList losses;
        answerExport(editor, file, losses);
        editor.run("file.export.csv");
        QCOMPARE(contentOf(file), "x,.,.\r\n");

        // No window manager does this here when a dialog closes.
        editor.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&editor));
        editor.stroke({2, 0}, {2, 0});
        QTest::keyClick(editor.windowHandle(), Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(contentOf(file), "x,.,x\r\n");

        editor.stroke({1, 0}, {1, 0});
        editor.set("gravity.y", -3);
        answerExport(editor, {}, losses);
        editor.run("file.exportAgain");
        QCOMPARE(losses.filter("gravity.y").size(), 1);
        QCOMPARE(contentOf(file), "x,.,x\r\n");
    }

    void anImportIsNeverSavedOver()
    {
        const QTemporaryDir folder;
        store(folder.filePath("wall.txt"), "r;b\nb;r\n");
        Editor editor;
        editor.onNext<QDialog>([](QDialog* dialog) {
            dialog->accept();
            return true;
        });
        QVERIFY(editor.files().open(folder.filePath("wall.txt")));
        QVERIFY(editor.document().path().isEmpty());
        QCOMPARE(editor.files().documentName(), "wall");
        QCOMPARE(editor.document().level().layout.tiles().size(), 4U);
    }

    void importedLevelsPlayAsTheyDidInTheirOwnPack()
    {
        const QTemporaryDir folder;
        store(
            folder.filePath("other.carom"),
            R"({"format": "carom", "version": 1, "defaults": {"gravity": {"y": -4}}, "bricks": {"r": {"hits": 7}}, "levels": [{"layout": ["r"]}]})");
        Editor editor;
        const std::string before = editor.bytes();
        editor.chooseNextFile(folder.filePath("other.carom"));
        editor.run("file.importLevels");
        const Pack& pack = editor.document().pack();
        QCOMPARE(editor.document().levelIndex(), 1);
        QCOMPARE(pack.settingsOf(pack.levels[1]).gravity.y, -4.0);
        QCOMPARE(pack.settingsOf(pack.levels[0]).gravity.y, 0.0);
        QCOMPARE(pack.kind(pack.levels[1].layout.at({0, 0})).hits, 7);
        editor.run("edit.undo");
        QCOMPARE(editor.bytes(), before);
    }
};

CAROM_TEST(ExchangeTest)
#include "ExchangeTest.moc"
