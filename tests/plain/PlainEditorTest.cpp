#include "editor/exchange/PublishDialog.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"
#include <QLabel>

namespace carom::test {

class PlainEditorTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhatItLacksAndPlaysIn2D()
    {
        Editor editor(probeGl());
        QVERIFY(!editor.workspace().viewport());
        QVERIFY(std::ranges::any_of(editor.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("built without Qt 3D");
        }));
        QVERIFY(std::ranges::any_of(editor.findChildren<QAction*>(), [](const QAction* action) {
            return action->text().startsWith("No Sound");
        }));

        editor.stroke({0, 0}, {3, 0});
        editor.run("play.toggle");
        editor.play().trigger();
        QTRY_VERIFY(!editor.game().balls()[0].held);
    }

    void publishSaysWhatIsMissing()
    {
        Editor editor;
        const PublishDialog dialog(editor.document(), &editor);
        QVERIFY(
            dialog.findChild<QLabel*>("publish.result")->text().contains("without its web player"));
    }
};

CAROM_TEST(PlainEditorTest)

} // namespace carom::test

#include "PlainEditorTest.moc"
