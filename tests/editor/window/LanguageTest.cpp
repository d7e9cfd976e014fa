#include "editor/common/Languages.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QMenuBar>

using namespace carom;
using test::Editor;

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { speak("en"); }

    void theChoiceComesBeforeTheSystem()
    {
        QCOMPARE(languageToUse("es", {"de-DE"}), "es");
        QCOMPARE(languageToUse("", {"tlh", "de-AT", "en"}), "de");
        QCOMPARE(languageToUse("", {"en-GB", "de"}), "en");
        QCOMPARE(languageToUse("gone", {"C"}), "en");
    }

    void theGermanWindowShowsGerman()
    {
        {
            const Editor english;
            QCOMPARE(english.findChild<QAction*>("language.es")->text(), "Español");
            english.run("language.de");
            QCOMPARE(english.menuBar()->actions().first()->text(), "&File");
        }
        speakChosenLanguage();
        const Editor german;
        // A text of the editor's, one of the core's, and one of Qt's own.
        QCOMPARE(german.menuBar()->actions().first()->text(), "&Datei");
        QVERIFY(
            german.findChild<QWidget*>("gravity.y")->accessibleName().startsWith("Schwerkraft"));
        QCOMPARE(QMessageBox({}, {}, {}, QMessageBox::Cancel).button(QMessageBox::Cancel)->text(),
                 "Abbrechen");
    }

    void englishHasItsSingulars()
    {
        const auto bricks = [](int count) {
            return QCoreApplication::translate("carom::LevelsModel", "%Ln bricks", nullptr, count);
        };
        QCOMPARE(bricks(1), "1 brick");
        QCOMPARE(bricks(2), "2 bricks");
    }
};

CAROM_TEST(LanguageTest)
#include "LanguageTest.moc"
