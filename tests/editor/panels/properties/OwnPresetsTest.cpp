#include "core/formats/qt/SaveFile.h"
#include "editor/document/PresetFolder.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QStandardPaths>

using namespace carom;

namespace {

QDir folder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets"};
}

struct Editor : test::Editor {
    QComboBox& presets() const { return *findChild<QComboBox*>("preset"); }
    QLabel& warning() const { return *findChild<QLabel*>("preset.warning"); }
    Settings settings() { return document().pack().settingsOf(document().level()); }

    void savePreset(const QString& name)
    {
        QTimer::singleShot(0, this, [this, name] {
            findChild<QInputDialog*>()->setTextValue(name);
            findChild<QInputDialog*>()->accept();
        });
        run("preset.save");
    }
};

} // namespace

class OwnPresetsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { folder().removeRecursively(); }

    void aPresetIsSavedAppliedAndDeleted()
    {
        const QString name = "../Mond <b>ü</b>";
        {
            Editor first;
            first.set("gravity.y", -1.62);
            first.savePreset(name);
            QCOMPARE(first.presets().currentText(), name);
        }
        Editor editor;
        QVERIFY(!editor.findChild<QAction*>("preset.delete")->isEnabled());
        editor.presets().setCurrentText(name);
        QCOMPARE(editor.settings().gravity.y, -1.62);
        editor.answerNext(QMessageBox::Yes);
        editor.run("preset.delete");
        QCOMPARE(editor.presets().findText(name), -1);
        QCOMPARE(editor.settings().gravity.y, -1.62);
        QVERIFY(folder().isEmpty());
    }

    void aNameIsReplacedOnlyAfterAsking()
    {
        Editor editor;
        editor.savePreset("Moon");
        editor.set("gravity.y", -2);
        for (const auto& [answer, pull] :
             {std::pair(QMessageBox::Cancel, 0), {QMessageBox::Yes, -2}}) {
            editor.answerNext(answer);
            editor.savePreset("moon");
            const PresetFolder saved;
            QCOMPARE(saved.entries().size(), 1);
            QCOMPARE(saved.entries()[0].preset.values.at(&setting("gravity.y")), pull);
        }
    }

    void eachGameHasItsOwn()
    {
        Editor editor;
        editor.set("mode", double(GameMode::Helix));
        editor.set("helix.gravity", 30);
        editor.savePreset("Plunge");
        editor.presets().setCurrentText("Springy");
        QCOMPARE(editor.settings().helix.gravity, 18);
        editor.presets().setCurrentText("Plunge");
        QCOMPARE(editor.settings().helix.gravity, 30);
        editor.set("mode", double(GameMode::Breakout));
        QCOMPARE(editor.presets().findText("Plunge"), -1);
    }

    void aDamagedFileIsAWarningAndIsKept()
    {
        folder().mkpath(".");
        const auto write = [](const char* file, std::string_view text) {
            QVERIFY(saveBytes(folder().filePath(file), text));
        };
        write("cut.json", "{\n\"name\": ");
        write("far.json", R"({"name": "Far", "mode": "breakout", "gravity": {"y": 1e9}})");
        write("fine.json", "\xef\xbb\xbf{\"name\": \"Fine\",\r\n\r\n\"mode\": \"Breakout\"}\r\n");
        Editor editor;
        QVERIFY(editor.warning().isVisible());
        QVERIFY(
            editor.warning().text().startsWith("2 damaged presets are left out.\ncut.json:2: "));
        QVERIFY(editor.warning().toolTip().contains("gravity.y"));
        QVERIFY(editor.presets().findText("Fine") >= 0);
        editor.savePreset("Cut");
        QCOMPARE(PresetFolder().warnings().size(), 2);
        QCOMPARE(PresetFolder().entries().size(), 2);
    }
};

CAROM_TEST(OwnPresetsTest)
#include "OwnPresetsTest.moc"
