#include "editor/commands/CommandPalette.h"
#include "editor/commands/FuzzyMatch.h"
#include "editor/commands/ShortcutsDialog.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QTreeWidget>

using namespace carom;
using test::Editor;

namespace {

QAction& action(const QWidget& window, const char* name)
{
    return *window.findChild<QAction*>(name);
}

Shortcuts& shortcutsOf(const QWidget& window)
{
    return *window.findChild<Shortcuts*>();
}

void choose(const ShortcutsDialog& dialog, const QString& search)
{
    dialog.findChild<QLineEdit*>("search")->setText(search);
}

void press(const ShortcutsDialog& dialog, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(dialog.findChild<QLineEdit*>("keys"), key, modifiers);
}

void click(const ShortcutsDialog& dialog, const char* button)
{
    dialog.findChild<QPushButton*>(button)->click();
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void fuzzyMatchesFavourWordStartsAndRuns()
    {
        QVERIFY(fuzzyScore("sa", "Save As") > fuzzyScore("sa", "Disband"));
        QVERIFY(fuzzyScore("fl", "Frame Level") > fuzzyScore("fl", "Fill"));
        QVERIFY(fuzzyScore("level new", "New Level"));
        QVERIFY(fuzzyScore("offnen", "Öffnen"));
        QVERIFY(!fuzzyScore("evas", "Save"));
        QVERIFY(!fuzzyScore("ss", "Save"));
    }

    void thePaletteRunsTheBestMatch()
    {
        Editor editor;
        QTest::keyClick(&editor.grid(), Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        const auto* palette = editor.findChild<CommandPalette*>();
        QVERIFY(palette);
        auto* query = palette->findChild<QLineEdit*>();
        QTest::keyClicks(query, "dbg ovl");
        QCOMPARE(palette->findChild<QTreeWidget*>()->currentItem()->text(2), "F3");
        QTest::keyClick(query, Qt::Key_Return);
        QTRY_VERIFY(action(editor, "view.debug").isChecked());
    }

    void thePaletteGreysWhatCannotRun()
    {
        const Editor editor;
        editor.run("help.palette");
        const auto* palette = editor.findChild<CommandPalette*>();
        auto* query = palette->findChild<QLineEdit*>();
        QTest::keyClicks(query, "undo");
        const QTreeWidgetItem* first = palette->findChild<QTreeWidget*>()->topLevelItem(0);
        QCOMPARE(first->text(0), "Undo");
        QVERIFY(first->isDisabled());
        QTest::keyClick(query, Qt::Key_Return);
        QVERIFY(palette->isVisible());
        QTest::keyClick(query, Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
    }

    void everyKeyCanBeChangedUnderANameOfItsOwn()
    {
        const Editor editor;
        const Shortcuts& shortcuts = shortcutsOf(editor);
        QSet<QString> settings;
        QSet<const QAction*> listed;
        for (const Shortcuts::Entry& entry : shortcuts.entries()) {
            QVERIFY2(!settings.contains(entry.setting), qPrintable(entry.setting));
            settings << entry.setting;
            listed << entry.command.action;
        }
        for (const MenuCommand& command : menuCommands(*editor.menuBar()))
            QVERIFY2(command.action->shortcut().isEmpty() || listed.contains(command.action),
                     qPrintable(command.name));
    }

    void aNewKeyActsAndIsRemembered()
    {
        Editor editor;
        editor.stroke({0, 0}, {3, 0});
        editor.run("selection.all");
        const std::string drawn = editor.bytes();
        const ShortcutsDialog dialog(shortcutsOf(editor), &editor);
        choose(dialog, "debug overlay");
        press(dialog, Qt::Key_J, Qt::ControlModifier);
        QVERIFY(action(editor, "view.debug").toolTip().endsWith("(Ctrl+J)"));
        QTest::keyClick(&editor.grid(), Qt::Key_J, Qt::ControlModifier);
        QTest::keyClick(&editor.grid(), Qt::Key_F3);
        QVERIFY(action(editor, "view.debug").isChecked());

        // One that acts only in the views, on a sign that takes Shift.
        choose(dialog, "edit delete del");
        press(dialog, Qt::Key_Exclam, Qt::ShiftModifier);
        QTest::keyClick(&editor.grid(), Qt::Key_Delete);
        QCOMPARE(editor.bytes(), drawn);
        QTest::keyClick(&editor.grid(), Qt::Key_Exclam, Qt::ShiftModifier);
        QVERIFY(editor.bytes() != drawn);

        choose(dialog, "trajectory");
        click(dialog, "clear");
        const MainWindow next(GlSupport::None);
        QCOMPARE(action(next, "view.debug").shortcut(), QKeySequence("Ctrl+J"));
        QCOMPARE(action(next, "edit.delete").shortcut(), QKeySequence("!"));
        QVERIFY(action(next, "view.preview").shortcuts().isEmpty());
    }

    void aConflictIsShownAndSettled()
    {
        Editor editor;
        const ShortcutsDialog dialog(shortcutsOf(editor), &editor);
        const auto* message = dialog.findChild<QLabel*>("message");
        choose(dialog, "debug overlay");
        press(dialog, Qt::Key_F, Qt::AltModifier);
        QVERIFY(message->text().contains("menus"));
        press(dialog, Qt::Key_B);
        QVERIFY(message->text().contains("Brush"));
        QCOMPARE(action(editor, "view.debug").shortcut(), QKeySequence("F3"));
        click(dialog, "reassign");
        QCOMPARE(action(editor, "view.debug").shortcut(), QKeySequence("B"));
        QVERIFY(action(editor, "tool.brush").shortcut().isEmpty());

        click(dialog, "reset");
        QCOMPARE(action(editor, "view.debug").shortcut(), QKeySequence("F3"));
        editor.answerNext(QMessageBox::Reset);
        click(dialog, "resetAll");
        QCOMPARE(action(editor, "tool.brush").shortcut(), QKeySequence("B"));
        QVERIFY(QSettings().allKeys().filter("shortcuts/").isEmpty());
    }

    void noOneKeyShortcutFiresInAField_data()
    {
        QTest::addColumn<bool>("playing");
        QTest::newRow("editing") << false;
        QTest::newRow("playing") << true;
    }
    void noOneKeyShortcutFiresInAField()
    {
        QFETCH(bool, playing);
        Editor editor;
        editor.stroke({0, 0}, {3, 1});
        editor.run("selection.all");
        if (playing)
            editor.run("play.toggle");
        const CellMask selected = editor.document().selectedCells();
        QVERIFY(!selected.empty());
        Pack expected = editor.document().pack();

        QStringList fired;
        QSet<QKeySequence> keys{Qt::Key_Space, Qt::Key_Delete};
        const QObject listener;
        for (const QAction* each : editor.findChildren<QAction*>()) {
            connect(each, &QAction::triggered, &listener,
                    [&fired, each] { fired << each->text(); });
            for (const QKeySequence& one : each->shortcuts()) {
                // Function keys and Esc type nothing, and are meant to work from anywhere.
                const Qt::Key key = one[0].key();
                const bool global =
                    each->shortcutContext() == Qt::WindowShortcut &&
                    (key == Qt::Key_Escape || (key >= Qt::Key_F1 && key <= Qt::Key_F35));
                if (!global && !(one[0].keyboardModifiers() & ~Qt::ShiftModifier))
                    keys << one;
            }
        }
        QVERIFY(keys.size() > 25);

        auto* field = editor.findChild<QLineEdit*>("name");
        field->setFocus();
        field->selectAll();
        QString typed;
        for (const QKeySequence& one : std::as_const(keys)) {
            QTest::keyClick(field, one[0].key(), one[0].keyboardModifiers());
            if (one[0].key() <= Qt::Key_AsciiTilde)
                typed += QChar(int(one[0].key()));
        }
        QCOMPARE(fired, QStringList());
        QCOMPARE(field->text().toUpper(), typed);
        expected.levels[0].name = editor.document().level().name;
        QVERIFY(editor.document().pack() == expected);
        QVERIFY(editor.document().selectedCells() == selected);
    }
};

CAROM_TEST(CommandsTest)
#include "CommandsTest.moc"
