#include "core/scene/Looks.h"
#include "editor/panels/triggers/TriggerRow.h"
#include "editor/widgets/MarkedSlider.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QToolButton>

namespace carom::test {

class TriggersPanelTest : public QObject {
    Q_OBJECT

    static std::string bossFile(const std::string& triggers)
    {
        return R"({"format": "carom", "version": 2, "levels": [{"layout": ["r"], "objects": [{"type": "floater", "x": 22, "y": 8}],)"
               R"("groups": [{"id": "shell", "layout": ["rrr"], "x": 14, "y": 15}, {"id": "core", "layout": ["r"], "x": 14, "y": 18, "shown": false}],)"
               R"("triggers": [)" +
               triggers + "]}]}";
    }
    static QString sentenceOf(const Editor& editor)
    {
        QStringList words;
        for (const QComboBox* box : editor.findChild<TriggerRow*>()->findChildren<QComboBox*>())
            words << box->currentText();
        return words.join(' ');
    }
    static void choose(const Editor& editor, const QString& name, const QString& text)
    {
        auto* box = editor.findChild<QComboBox*>(name);
        box->setCurrentText(text);
        emit box->activated(box->currentIndex());
    }

private slots:
    void aTriggerIsBuiltFromItsDropDownsAndAClickOnItsTarget()
    {
        Editor editor;
        editor.load(bossFile(""));
        editor.document().selectParts({{}, {0}});
        editor.run("trigger.add");
        QCOMPARE(sentenceOf(editor), "nothing is left of shell once show core");

        choose(editor, "trigger.0.event", "something hits");
        editor.findChild<QToolButton*>("trigger.0.pick")->click();
        editor.drag({22, 8}, {22, 8});
        editor.findChild<QToolButton*>("trigger.0.add")->click();
        choose(editor, "trigger.0.do.1.action", "set");
        choose(editor, "trigger.0.do.1.key", "Gravity: Vertical");
        editor.findChild<QDoubleSpinBox*>("trigger.0.do.1.value")->setValue(-3);
        const Trigger wanted{
            {TriggerEvent::Hit, {.object = "floater"}},
            {{ActionType::Show, {.group = "core"}},
             {.type = ActionType::Set, .setting = &setting("gravity.y"), .value = -3}}};
        QVERIFY(editor.document().level().triggers == std::vector{wanted});
        QVERIFY(parseCarom(editor.bytes()).value().pack == editor.document().pack());

        const auto& strokes = editor.workspace().stage().scene().strokes;
        QVERIFY(std::ranges::any_of(strokes, [](const Stroke& line) {
            return line.from == Vec2(22, 8) && line.to == Vec2(14, 18) &&
                   line.color == triggerColor;
        }));
        editor.document().undoStack().setIndex(1);
        QCOMPARE(sentenceOf(editor), "nothing is left of shell once show core");
    }

    void whatIsTypedAfterAddingASayingIsItsText()
    {
        Editor editor;
        editor.load(R"({"format": "carom", "version": 2, "levels": [{"layout": ["r"]}]})");
        editor.run("trigger.add");
        QTest::keyClicks(editor.focusWidget(), "One");
        editor.findChild<QToolButton*>("trigger.0.add")->click();
        QTest::keyClicks(editor.focusWidget(), "Two");
        const auto& actions = editor.document().level().triggers.at(0).actions;
        QCOMPARE(actions.at(0).text, "One");
        QCOMPARE(actions.at(1).text, "Two");
    }

    void itFollowsAGroupThatIsRenamedOrDeleted()
    {
        Editor editor;
        editor.load(bossFile(
            R"({"when": {"event": "cleared", "group": "shell"}, "do": [{"action": "show", "group": "core"}]})"));
        editor.document().selectParts({{}, {1}});
        auto* name = editor.findChild<QLineEdit*>("group.id");
        name->selectAll();
        QTest::keyClicks(name, "<b>heart");
        QTest::keyClick(name, Qt::Key_Return);
        QCOMPARE(sentenceOf(editor), "nothing is left of shell once show <b>heart");
        editor.run("object.delete");
        QVERIFY(editor.document().level().triggers.empty());
        QVERIFY(!editor.findChild<TriggerRow*>());
    }

    void itLightsUpInPlayAndTheTimelineAndTheHudTell()
    {
        Editor editor;
        editor.load(bossFile(
            R"({"when": {"event": "time", "seconds": 0.1}, "do": [{"action": "say", "text": "Boo"}]})"));
        editor.play().start(PlayController::From::Start);
        const auto stepTo = [&](int tick) {
            while (editor.game().tick() < tick)
                editor.play().stepOnce();
        };
        const auto* row = editor.findChild<TriggerRow*>();
        stepTo(11);
        QVERIFY(row->lamp() == TriggerRow::Lamp::Off);
        stepTo(12);
        QVERIFY(row->lamp() == TriggerRow::Lamp::Lit);
        const auto& marks = editor.findChild<MarkedSlider*>()->marks();
        QCOMPARE(marks.size(), 1U);
        QCOMPARE(marks[0].value, 12);
        QCOMPARE(marks[0].text, "Trigger 0 fires");
        QCOMPARE(std::ranges::count(editor.workspace().stage().scene().panels, "Boo",
                                    &OverlayPanel::text),
                 1);
        stepTo(140);
        QVERIFY(row->lamp() == TriggerRow::Lamp::HasFired);
    }

    void aLongListMakesOnlyTheRowsThatAreWanted()
    {
        std::string triggers = R"({"when": {"event": "lifeLost"}, "do": []})";
        for (int more = 1; more < 1000; ++more)
            triggers += R"(, {"when": {"event": "lifeLost"}, "do": []})";
        Editor editor;
        editor.load(bossFile(triggers));
        QVERIFY(editor.findChildren<TriggerRow*>().size() < 50);
        editor.document().setCurrentTrigger(60);
        QVERIFY(editor.findChild<TriggerRow*>("trigger.60"));
    }
};

CAROM_TEST(TriggersPanelTest)

} // namespace carom::test

#include "TriggersPanelTest.moc"
