#include "core/edits/drawing/Stamp.h"
#include "editor/grid/stamps/StampDialog.h"
#include "editor/grid/stamps/StampLibrary.h"
#include "editor/widgets/NoticeBar.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QClipboard>
#include <QSpinBox>

using namespace carom;
using test::Editor;

namespace {

/// `rows` has a space after each. The brush is `a`.
void load(Editor& editor, const QString& rows, const QString& more = {})
{
    editor.load(
        QString(
            R"({"format": "carom", "version": 1, "bricks": {"a": {"name": "A"}, "b": {"name": "B"}, "c": {"name": "C", "hits": 2}},
        "powerUps": {"p": {"name": "P", "effect": "points"}}, "levels": [{"layout": ["%1"]%2}, {"layout": ["...", "..."]}]})")
            .arg(rows.split(' ').join("\", \""), more)
            .toStdString());
    editor.run("view.preview");
}

QString rowsOf(Editor& editor, Layer layer = Layer::Bricks)
{
    Pack one = editor.document().pack();
    one.levels = {editor.document().level()};
    return QString::fromStdString(stampText(one, layer)).simplified();
}

void click(Editor& editor, Cell cell, Qt::KeyboardModifiers keys = {})
{
    QTest::mouseClick(&editor.grid(), Qt::LeftButton, keys, editor.pixelOf(cell));
}

void type(Editor& editor, std::initializer_list<Qt::Key> keys)
{
    for (const Qt::Key key : keys)
        QTest::keyClick(editor.windowHandle(), key);
}

int steps(Editor& editor)
{
    return editor.document().undoStack().count();
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aShapeFollowsTheDragAndEscapeCancelsIt()
    {
        Editor editor;
        load(editor, "..... ..b.. .....");
        editor.run("tool.rectangle");
        QTest::mousePress(&editor.grid(), Qt::LeftButton, {}, editor.pixelOf({0, 0}));
        QTest::mouseMove(&editor.grid(), editor.pixelOf({2, 2}));
        QCOMPARE(rowsOf(editor), "aaa.. a.a.. aaa..");
        QTest::mouseMove(&editor.grid(), editor.pixelOf({4, 2}));
        QCOMPARE(rowsOf(editor), "aaaaa a.b.a aaaaa");
        QTest::keyClick(&editor.grid(), Qt::Key_Escape);
        QTest::mouseRelease(&editor.grid(), Qt::LeftButton);
        QCOMPARE(rowsOf(editor), "..... ..b.. .....");
        QCOMPARE(steps(editor), 0);
    }

    void bucketReplaceAndPicker()
    {
        Editor editor;
        load(editor, "..b. .b.b b...");
        editor.run("tool.bucket");
        editor.workspace().tools().moveTo({0, 0}, {});
        QCOMPARE(editor.workspace().tools().tool()->preview({0, 0}).size(), 3U);
        click(editor, {0, 0});
        QCOMPARE(rowsOf(editor), "aab. ab.b b...");
        editor.run("tool.replace");
        click(editor, {1, 1}, Qt::ControlModifier);
        QCOMPARE(editor.document().brush(), 2);
        click(editor, {0, 0});
        QCOMPARE(rowsOf(editor), "bbb. bb.b b...");
    }

    void mirrorPaintingAtAnOddWidth()
    {
        Editor editor;
        load(editor, ".............");
        editor.run("tool.mirrorLeftRight");
        click(editor, {2, 0});
        QCOMPARE(rowsOf(editor), "..a.......a..");
        click(editor, {6, 0});
        QCOMPARE(rowsOf(editor), "..a...a...a..");
        QCOMPARE(steps(editor), 2);
    }

    void theRandomBrushMixesLikeKindsAndKeepsTheMirror()
    {
        Editor editor;
        load(editor, ".............. ..............");
        for (const char* action : {"tool.random", "tool.mirrorLeftRight", "tool.mirrorTopBottom"})
            editor.run(action);
        editor.stroke({0, 0}, {13, 0});
        const QString rows = rowsOf(editor);
        QVERIFY(rows.contains('a') && rows.contains('b') && !rows.contains('c') &&
                !rows.contains('.'));
        QVERIFY(std::equal(rows.begin(), rows.end(), rows.rbegin()));
    }

    void toolsWorkOnTheDrops()
    {
        Editor editor;
        load(editor, "aaa aaa");
        editor.document().setLayer(Layer::Drops);
        editor.run("tool.line");
        editor.stroke({0, 0}, {2, 0});
        editor.run("selection.all");
        editor.run("selection.flipTopBottom");
        QCOMPARE(rowsOf(editor, Layer::Drops), "... ppp");
        editor.run("edit.delete");
        QCOMPARE(rowsOf(editor, Layer::Drops), "... ...");
        QCOMPARE(rowsOf(editor), "aaa aaa");
    }

    void selectionsAddAndSubtract()
    {
        Editor editor;
        load(editor, "aa.a bb.a");
        const auto count = [&] { return editor.document().selectedCells().count(); };
        editor.run("tool.wand");
        click(editor, {0, 0});
        QCOMPARE(count(), 2);
        editor.run("tool.sameKind");
        click(editor, {3, 0}, Qt::ShiftModifier);
        QCOMPARE(count(), 4);
        editor.run("tool.select");
        editor.stroke({1, 0}, {3, 0}, Qt::RightButton);
        QCOMPARE(count(), 2);
        editor.run("selection.invert");
        QCOMPARE(count(), 6);
        QCOMPARE(steps(editor), 0);
    }

    void aMovedSelectionHarmsNothingOnItsWay()
    {
        Editor editor;
        load(editor, "ac.b... .......", R"(, "drops": [".p"])");
        editor.run("tool.select");
        editor.stroke({0, 0}, {1, 0});
        const CellMask selected = editor.document().selectedCells();
        editor.run("selection.left");
        for (int nudge = 0; nudge < 5; ++nudge)
            editor.run("selection.right");
        QCOMPARE(rowsOf(editor), "...bac. .......");
        editor.stroke({4, 0}, {5, 1});
        editor.run("selection.flipLeftRight");
        QCOMPARE(rowsOf(editor), "...b... .....ca");
        QCOMPARE(rowsOf(editor, Layer::Drops), "....... .....p.");
        for (int turn = 0; turn < 4; ++turn)
            editor.run("selection.clockwise");
        QCOMPARE(rowsOf(editor), "...b... .....ca");
        editor.document().undoStack().setIndex(0);
        QVERIFY(editor.document().selectedCells() == selected);
    }

    void theClipboardGoesBetweenLevelsAndPacks()
    {
        Editor editor;
        load(editor, ".ac ...", R"(, "drops": ["..p"])");
        editor.run("tool.select");
        editor.stroke({1, 0}, {2, 0});
        editor.run("edit.cut");
        QCOMPARE(rowsOf(editor), "... ...");
        QCOMPARE(QGuiApplication::clipboard()->text(), "ac\n");

        editor.document().setLevelIndex(1);
        editor.run("edit.paste");
        type(editor, {Qt::Key_X});
        click(editor, {0, 1});
        editor.run("edit.pasteInPlace");
        QCOMPARE(rowsOf(editor), ".ac ca.");
        QCOMPARE(rowsOf(editor, Layer::Drops), "..p p..");

        Editor other;
        other.run("edit.pasteInPlace");
        const Pack& pack = other.document().pack();
        QCOMPARE(pack.kind(pack.levels[0].layout.at({2, 0})).name, "C");
        QCOMPARE(pack.powerUp(pack.levels[0].drops.at({2, 0})).name, "P");
    }

    void pastingTextThatIsNoGridSaysWhy()
    {
        Editor editor;
        QGuiApplication::clipboard()->setText(QString(600, 'r'));
        editor.run("edit.paste");
        QVERIFY(editor.workspace().notices().text().contains("512 columns"));
    }

    void savedStampsKeepAnyName()
    {
        Editor editor;
        load(editor, "ab");
        const Pack stamp = stampOf(editor.document().pack(), patchOf(editor.document().pack()));
        const QString name = "../<b>ä</b> & %41";
        QVERIFY(saveStamp(name, stamp, {}));
        QCOMPARE(savedStamps(), QStringList(name));
        QVERIFY(loadStamp(name, {}).value() == stamp);
        deleteStamp(name);
        QVERIFY(savedStamps().isEmpty());
    }

    void theGridWorksByKeysAlone()
    {
        Editor editor;
        load(editor, ".... .... ....");
        type(editor,
             {Qt::Key_R, Qt::Key_Return, Qt::Key_End, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(rowsOf(editor), "aaaa a..a aaaa");
        type(editor, {Qt::Key_B, Qt::Key_Backspace, Qt::Key_Left, Qt::Key_Up, Qt::Key_Space});
        QCOMPARE(rowsOf(editor), "aaaa a.aa aaa.");
        type(editor, {Qt::Key_S, Qt::Key_Return, Qt::Key_Up, Qt::Key_Return, Qt::Key_Delete});
        QCOMPARE(rowsOf(editor), "aa.a a..a aaa.");
    }

    void selectedBricksGetAKindOfTheirOwn()
    {
        Editor editor;
        load(editor, "aab");
        editor.run("tool.select");
        editor.stroke({1, 0}, {2, 0});
        editor.onNext<QDialog>([](QDialog* dialog) {
            for (const int hits : {3, 5})
                dialog->findChild<QSpinBox*>("variant.hits")->setValue(hits);
            dialog->accept();
            return true;
        });
        editor.run("selection.vary");
        QCOMPARE(rowsOf(editor), "ade");
        QCOMPARE(editor.document().pack().bricks.size(), 5U);
        QCOMPARE(editor.document().pack().bricks[4].hits, 5);
        QCOMPARE(steps(editor), 1);
    }

    void aWordBecomesBricksInAGridThatFitsIt()
    {
        Editor editor;
        load(editor, "... ...");
        editor.onNext<QDialog>([](QDialog* dialog) {
            dialog->findChild<QLineEdit*>("word.text")->setText("l!");
            dialog->accept();
            return true;
        });
        editor.run("stamp.word");
        click(editor, {1, 1});
        QCOMPARE(rowsOf(editor), "a...a a...a a...a a.... aaa.a");
    }

    void aPictureBecomesBricks()
    {
        const QTemporaryDir folder;
        QImage picture(4, 1, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        picture.setPixel(0, 0, 0xff123456);
        picture.setPixel(3, 0, 0xffabcdef);
        QVERIFY(picture.save(folder.filePath("two.png")));
        Editor editor;
        load(editor, "....", R"(, "grid": {"brickWidth": 0.9})");
        editor.chooseNextFile(folder.filePath("two.png"));
        editor.onNext<StampDialog>([](StampDialog* dialog) {
            dialog->accept();
            return true;
        });
        editor.run("stamp.picture");
        click(editor, {1, 0});
        QCOMPARE(rowsOf(editor), "A..B");
        QCOMPARE(editor.document().pack().bricks.back().color.rgb, 0xabcdefU);
    }
};

CAROM_TEST(ToolsTest)
#include "ToolsTest.moc"
