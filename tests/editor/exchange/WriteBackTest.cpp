#include "editor/exchange/ImportDialog.h"
#include "editor/exchange/TokenTable.h"
#include "editor/exchange/WriteBackDialog.h"
#include "editor/menus/FileCommands.h"
#include "tests/core/support/Imports.h"
#include "tests/core/support/TiledFolder.h"
#include "tests/support/DropFile.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>

namespace carom::test {
namespace {

/// Runs `act` on the next such dialog, and then presses Enter in it.
template <typename Dialog, typename Act>
void confirm(Editor& editor, Act act)
{
    editor.onNext<Dialog>([act](Dialog* dialog) {
        act(*dialog);
        // From the event loop, so that a question that it raises can be answered.
        QTimer::singleShot(0, dialog, [dialog] {
            QTest::keyClick(dialog, Qt::Key_Return);
            if (dialog->isVisible())
                dialog->reject();
        });
        return true;
    });
}

template <typename Dialog>
void confirm(Editor& editor)
{
    confirm<Dialog>(editor, [](Dialog&) {});
}

} // namespace

/// From a game's folder into the editor, and back.
class WriteBackTest : public QObject {
    Q_OBJECT

    void openGame(Editor& editor)
    {
        confirm<ImportDialog>(editor);
        QVERIFY(editor.files().open(m_folder->pathOf("game")));
    }

    std::unique_ptr<TiledFolder> m_folder;

private slots:
    void init()
    {
        m_folder = std::make_unique<TiledFolder>();
        QVERIFY(QDir().mkpath(m_folder->pathOf("game")));
        m_folder->write("game/level1.txt", "1 0 2 9\n0 1 0 9\n");
        m_folder->write("game/level2.txt", "2 2 0 9\n0 2 2 9\n");
    }

    void theGuessCanBePutRight()
    {
        Editor editor;
        QStringList seen;
        confirm<ImportDialog>(editor, [&](ImportDialog& dialog) {
            auto& table = *dialog.findChild<TokenTable*>();
            const auto picture = [&] {
                return dialog.findChild<QLabel*>("import.picture")->pixmap().toImage();
            };
            for (int row = 0; row < table.rowCount(); ++row)
                seen << table.item(row, 0)->text() + ':' + table.item(row, 1)->text();
            static_cast<QSpinBox*>(table.cellWidget(2, TokenTable::HitsColumn))->setValue(3);
            static_cast<QCheckBox*>(table.cellWidget(1, TokenTable::IndestructibleColumn))->click();
            const QImage before = picture();
            static_cast<QCheckBox*>(table.cellWidget(3, TokenTable::BrickColumn))->click();
            seen << (picture() == before ? "still" : "live");
        });
        QVERIFY(dropFile(editor.windowHandle(), m_folder->pathOf("game")));
        QTRY_COMPARE(cellsOf(editor.document().pack()), "1 . 2 . / . 1 . . || 2 2 . . / . 2 2 .");
        QCOMPARE(seen.join(' '), "0:5 1:2 2:5 9:4 live");
        QVERIFY(editor.document().pack().bricks[0].indestructible);
        QCOMPARE(editor.document().pack().bricks[1].hits, 3);

        // What was made empty stays in the file, and is not what an erased cell gets.
        editor.stroke({0, 0}, {0, 0}, Qt::RightButton);
        confirm<WriteBackDialog>(editor);
        editor.run("file.writeBack");
        QCOMPARE(m_folder->read("game/level1.txt"), "0 0 2 9\n0 1 0 9\n");
    }

    void layersCanBeChosenAndCancellingChangesNothing()
    {
        Editor editor;
        const auto tick = [](int row, Qt::CheckState state) {
            return [=](ImportDialog& dialog) {
                dialog.findChild<QListWidget*>("import.layers")->item(row)->setCheckState(state);
            };
        };
        const std::string before = editor.bytes();
        confirm<ImportDialog>(editor, tick(1, Qt::Unchecked));
        QVERIFY(!editor.files().open(casePath("backdrop.tmx").c_str()));
        QCOMPARE(editor.bytes(), before);
        confirm<ImportDialog>(editor, tick(0, Qt::Checked));
        QVERIFY(editor.files().open(casePath("backdrop.tmx").c_str()));
        QCOMPARE(countBricks(editor.document().pack(), editor.document().level()).all, 48);
        QVERIFY(!editor.findChild<QAction*>("file.writeBack")->isEnabled());
    }

    void itWorksFromASavedPackThatMovedWithItsGame()
    {
        Editor editor;
        openGame(editor);
        QVERIFY(editor.document().save(m_folder->pathOf("pack.carom")));
        const TiledFolder moved;
        QVERIFY(m_folder->run("cp", {"-r", ".", moved.pathOf("")}));
        QVERIFY(editor.files().open(moved.pathOf("pack.carom")));
        editor.stroke({1, 0}, {1, 0});
        confirm<WriteBackDialog>(editor);
        editor.run("file.writeBack");
        QCOMPARE(moved.read("game/level1.txt"), "1 1 2 9\n0 1 0 9\n");
        QCOMPARE(m_folder->read("game/level1.txt"), "1 0 2 9\n0 1 0 9\n");

        // Its own writing is no change by another program, even once it is undone.
        editor.run("edit.undo");
        editor.run("edit.undo");
        confirm<WriteBackDialog>(editor);
        editor.run("file.writeBack");
        QCOMPARE(moved.read("game/level1.txt"), "1 0 2 9\n0 1 0 9\n");
    }

    void itAsksBeforeReplacingWhatOthersChanged()
    {
        Editor editor;
        openGame(editor);
        m_folder->write("game/level2.txt", "# made harder\n2 2 2 9\n0 2 2 9\n");
        for (const auto& [answer, cells] :
             {std::pair{QMessageBox::No, "2 2 2"}, {QMessageBox::Yes, "2 2 0"}}) {
            confirm<WriteBackDialog>(editor);
            editor.answerNext(answer);
            editor.run("file.writeBack");
            QVERIFY(editor.lastMessage.endsWith("level2.txt"));
            QCOMPARE(m_folder->read("game/level2.txt"),
                     "# made harder\n" + QByteArray(cells) + " 9\n0 2 2 9\n");
        }
    }

    void aKindWithNoTokenIsAskedFor()
    {
        Editor editor;
        openGame(editor);
        editor.document().edit("", [](Pack& pack) {
            pack.bricks.push_back({.key = U'z', .name = "Zinc"});
            pack.levels[0].layout = pack.levels[0].layout.painted(std::vector<Cell>{{1, 0}}, 4);
        });
        confirm<WriteBackDialog>(editor);
        editor.run("file.writeBack");
        QCOMPARE(m_folder->read("game/level1.txt"), "1 0 2 9\n0 1 0 9\n");
        confirm<WriteBackDialog>(editor, [](WriteBackDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("writeBack.token.4"), "12");
        });
        editor.run("file.writeBack");
        QCOMPARE(m_folder->read("game/level1.txt"), "1 12 2 9\n0 1 0 9\n");
        QCOMPARE(editor.document().pack().bricks[3].token, "12");
    }

    void levelsAddedFromAnotherFolderGoBackThere()
    {
        Editor editor;
        openGame(editor);
        QVERIFY(QDir().mkpath(m_folder->pathOf("extra")));
        m_folder->write("extra/level1.txt", "1,0\n0,2\n");
        editor.chooseNextFile(m_folder->pathOf("extra/level1.txt"));
        confirm<ImportDialog>(editor);
        editor.run("file.importLevels");
        QCOMPARE(editor.document().pack().bricks.size(), 3U);
        editor.stroke({1, 0}, {1, 0});
        confirm<WriteBackDialog>(editor);
        editor.run("file.writeBack");
        QCOMPARE(m_folder->read("extra/level1.txt"), "1,1\n0,2\n");
        QCOMPARE(m_folder->read("game/level1.txt"), "1 0 2 9\n0 1 0 9\n");
    }
};

CAROM_TEST(WriteBackTest)

} // namespace carom::test

#include "WriteBackTest.moc"
