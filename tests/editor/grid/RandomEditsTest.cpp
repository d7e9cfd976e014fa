#include "core/base/Random.h"
#include "core/edits/PackEdits.h"
#include "core/edits/drawing/GridEdits.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <set>

using namespace carom;
using test::Editor;

namespace {

/// Works the editor's own tools and commands at random.
class Monkey {
public:
    explicit Monkey(Editor& editor) : m_editor(editor), m_document(editor.document())
    {
        for (QAction* action : editor.findChildren<QAction*>()) {
            static const QRegularExpression edits(
                "^(selection\\.(?!vary)|grid\\.|tower\\.turn|edit\\.(cut|copy|paste|delete))");
            if (action->objectName().startsWith("tool."))
                m_tools << action;
            else if (action->objectName().contains(edits))
                m_commands << action;
        }
    }

    void act()
    {
        // Inserting the rows of a whole selection doubles the grid.
        if (m_document.level().layout.tiles().size() > 900)
            m_document.edit("Resize", [&](Pack& pack) {
                return resizeLevel(pack, m_document.levelIndex(), 13, 9);
            });
        const int choice = below(20);
        if (choice < 12)
            drag();
        else if (choice < 18)
            m_commands[below(m_commands.size())]->trigger();
        else if (choice < 19)
            turnElsewhere();
        else if (below(4) == 0)
            vary();
    }

private:
    int below(size_t count) { return int(m_random.bits() % count); }

    Cell anyCell()
    {
        const CellGrid& layout = m_document.level().layout;
        return {below(layout.columns() + 2) - 1, below(layout.rows() + 2) - 1};
    }

    void drag()
    {
        m_tools[below(m_tools.size())]->trigger();
        Toolbox& tools = m_editor.workspace().tools();
        const Qt::KeyboardModifiers keys = below(5) == 0 ? Qt::ShiftModifier : Qt::NoModifier;
        tools.press({anyCell(), below(4) == 0, keys});
        tools.moveTo(anyCell(), keys);
        if (below(40) == 0)
            m_editor.run("edit.undo");
        if (below(4) == 0)
            tools.moveTo(anyCell(), keys);
        if (below(20) == 0)
            tools.cancel();
        tools.release();
    }

    void turnElsewhere()
    {
        m_document.setLevelIndex(below(m_document.pack().levels.size()));
        m_document.setCursor(anyCell());
        const bool drops = m_document.mode() == GameMode::Breakout && below(3) == 0;
        m_document.choose(Tile(1 + below(9)), drops ? Layer::Drops : Layer::Bricks);
    }

    void vary()
    {
        const int hits = 1 + below(3);
        m_document.edit("Vary", [&](Pack& pack) {
            return varyBricks(pack, m_document.levelIndex(), m_document.selectedCells(),
                              [&](BrickKind& kind) { kind.hits = hits; });
        });
    }

    Editor& m_editor;
    Document& m_document;
    Random m_random{2024};
    QList<QAction*> m_tools;
    QList<QAction*> m_commands;
};

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void twoThousandEditsUndoAndRedoToTheByte()
    {
        Editor editor;
        const std::string first = editor.bytes();
        editor.run("tower.new");
        QUndoStack& history = editor.document().undoStack();
        Monkey monkey(editor);
        while (history.index() < 2000)
            monkey.act();
        const int steps = history.index();
        const std::string last = editor.bytes();
        QCOMPARE(writeCarom(parseCarom(last).value().pack), last);

        std::set<QString> names;
        for (int step = 0; step < steps; ++step)
            names.insert(history.text(step));
        for (const char* name :
             {"Paint Bricks", "Erase Drops", "Draw Line", "Draw Rectangle", "Draw Ellipse", "Fill",
              "Replace Kind", "Place Stamp", "Move Selection", "Flip Selection", "Rotate Selection",
              "Cut", "Paste", "Delete Selection", "Insert Rows Above", "Delete Columns",
              "Turn Floor", "Vary"})
            QVERIFY2(names.contains(name), name);

        history.setIndex(0);
        QCOMPARE(editor.bytes(), first);
        history.setIndex(steps);
        QCOMPARE(editor.bytes(), last);
    }
};

CAROM_TEST(RandomEditsTest)
#include "RandomEditsTest.moc"
