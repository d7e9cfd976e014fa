#include "editor/common/Languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace carom {
namespace {

constexpr auto settingsKey = "options/language";
constexpr auto folder = ":/translations";
constexpr auto english = "en";

QStringList codes()
{
    QStringList found{english};
    for (const QFileInfo& file : QDir(folder).entryInfoList())
        found << file.baseName().section('_', 1);
    found.removeDuplicates();
    return found;
}

void install(const QString& file, const QString& place)
{
    auto* translator = new QTranslator(qApp);
    translator->setObjectName(settingsKey);
    if (translator->load(file, place))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QList<Language> languages()
{
    //: The name of the language that this file translates into, in that language.
    const char* const ownName = QT_TRANSLATE_NOOP("carom::Language", "English");
    QList<Language> all;
    for (const QString& code : codes()) {
        QTranslator translator;
        const QString name = translator.load("carom_" + code, folder)
                                 ? translator.translate("carom::Language", ownName)
                                 : QString();
        all.append({code, code == english ? ownName : name.isEmpty() ? code : name});
    }
    return all;
}

QString chosenLanguage()
{
    return QSettings().value(settingsKey).toString();
}

void chooseLanguage(const QString& code)
{
    QSettings().setValue(settingsKey, code);
}

QString languageToUse(const QString& chosen, const QStringList& systemLanguages)
{
    const QStringList spoken = codes();
    for (QString wanted : QStringList(chosen) + systemLanguages) {
        wanted.replace('-', '_');
        for (const QString& code : {wanted, wanted.section('_', 0, 0)}) {
            if (spoken.contains(code))
                return code;
        }
    }
    return english;
}

void speak(const QString& code)
{
    // Numbers follow the language, in the system's own variety of it if there is one.
    const QLocale spoken(code);
    QLocale::setDefault(QLocale::system().language() == spoken.language() ? QLocale::system()
                                                                          : spoken);
    qDeleteAll(qApp->findChildren<QTranslator*>(settingsKey));
    // The English plurals are asked last, for whatever a translation lacks.
    install(QString("carom_") + english, folder);
    if (code == english)
        return;
    install("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("carom_" + code, folder);
}

void speakChosenLanguage()
{
    speak(languageToUse(chosenLanguage(), QLocale::system().uiLanguages()));
}

} // namespace carom
